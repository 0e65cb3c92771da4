// Tells a best-first search as steps: choose a leaf, expand it, back the numbers up.
import { Effort } from '../../../engine/game/effort';
import type { BestFirst, Conclusion, Setting } from '../../../engine/search/best-first/best-first';
import { NEXT_LEAF, NONE, ROOT, STATE } from '../../../engine/search/best-first/stored-tree';
import { TextbookGame } from '../../../engine/textbook/textbook-game';
import { type GameNode, type GameTree, sideName, valueText } from '../tree/game-tree';
import { counted, listText } from './phrases';
import type { StepSearch } from './step-search';
import type { SearchedNode } from './textbook-root';
import { type Look, type Step, type Trace, TraceWriter } from './trace';

const MAX_BYTES = 1 << 24;

export const settingOf = (root: SearchedNode): Setting & { game: TextbookGame } => ({
  game: new TextbookGame(root),
  effort: new Effort(),
  maxBytes: MAX_BYTES,
});

/** Reads a search's stored tree aloud. A row is a node of that tree. */
export abstract class BestFirstTeller<Search extends BestFirst> {
  private readonly nodes: GameNode[];

  constructor(
    protected readonly tree: GameTree,
    protected readonly search: Search,
  ) {
    this.nodes = [tree.root];
  }

  /** What a node shows before the search has reached it. */
  protected abstract givenText(node: GameNode): string;
  protected abstract look(row: number): Look;
  protected abstract opening(): string;
  /** Why this leaf is next. */
  protected abstract choice(leaf: number): string;
  /** Why the path to the next leaf goes through this child of its parent. */
  protected abstract reason(row: number): string;
  /** What an expanded leaf now has, and the root with it. */
  protected abstract backUp(leaf: number): string;
  protected abstract ending(conclusion: Conclusion): string;
  protected details(): Partial<Step> {
    return {};
  }

  protected nodeOf(row: number): GameNode {
    const stored = this.search.tree;
    return (this.nodes[row] ??= this.nodeOf(stored.parentOf(row)).children[stored.moveOf(row) - 1]);
  }

  protected title(row: number): string {
    return this.nodeOf(row).title;
  }

  protected side(row: number): string {
    return sideName(this.tree, this.nodeOf(row).sign);
  }

  /** The search's values are for whoever moves first. */
  protected value(value: number): string {
    return valueText(this.tree, Math.imul(this.tree.root.sign, value));
  }

  tell(settings: StepSearch): Trace {
    const { tree, search } = this;
    const stored = search.tree;
    const writer = new TraceWriter(tree, (node) => this.givenText(node));
    let work = 0;
    const say = (kind: Step['kind'], row: number, text: string, more?: Partial<Step>): void =>
      writer.say({ kind, node: this.nodeOf(row), text, lines: [kind], work, ...more });
    const draw = (rows: number[]): void => {
      for (const row of rows) writer.show(this.nodeOf(row), this.look(row));
    };

    const steps = search.run();
    const advance = (): Conclusion | null => {
      for (;;) {
        const next = steps.next();
        if (next.done) return next.value;
        if (next.value === 'chosen') return null;
      }
    };
    let conclusion = advance();
    say('start', ROOT, this.opening());
    while (conclusion === null) {
      const leaf = stored.get(STATE, NEXT_LEAF);
      const path = stored.pathTo(leaf);
      const details = leaf === ROOT ? {} : this.details();
      if (leaf !== ROOT) {
        const reasons = new Map(
          path.slice(1).map((row) => [this.nodeOf(row).id, this.reason(row)]),
        );
        say('select', leaf, this.choice(leaf), { ...details, reasons });
      }
      conclusion = advance();
      work++;
      draw(stored.childrenOf(leaf));
      say('expand', leaf, this.expansion(leaf), details);
      draw(path);
      say('back-up', leaf, this.backUp(leaf), details);
    }

    const unread = tree.nodes.filter((node) => writer.lookOf(node).state === 'unseen');
    writer.blank(unread, 'pruned');
    say('end', ROOT, `${this.ending(conclusion)}, after ${counted(work, 'expansion')}`);
    const { best } = search.standing();
    const { steps: told, history } = writer;
    return {
      tree,
      search: settings,
      steps: told,
      history,
      best: best === NONE ? null : this.nodeOf(best),
    };
  }

  private expansion(leaf: number): string {
    const children = this.search.tree.childrenOf(leaf);
    if (children.length === 0)
      return `${this.title(leaf)} has no moves in this tree, so nothing more can be learnt about it`;
    const found = children.map((row) => `${this.nodeOf(row).name} ${this.found(row)}`);
    return `Expanding ${this.title(leaf)} gives ${listText(found)}`;
  }

  /** What a new child turned out to be. */
  protected found(row: number): string {
    return `= ${this.look(row).text}`;
  }
}
