// Tells a best-first search as steps: choose a leaf, expand it, back the numbers up.
import { Effort } from '../../game/effort';
import {
  type GameNode,
  type GameTree,
  isLeaf,
  sideName,
  valueText,
} from '../../textbook/game-tree';
import {
  atWorst,
  counted,
  listText,
  type Look,
  type Step,
  type Story,
  StoryWriter,
} from '../../textbook/story';
import {
  hasResult,
  type NodeValuer,
  TextbookGame,
  textbookRoot,
} from '../../textbook/textbook-game';
import { type StoryOption } from '../core/definition';
import { Run } from '../core/run';
import type { Setting } from '../core/search';
import { BestFirst } from './best-first';
import { NONE, ROOT } from './stored-tree';

/** A search that would go on for ever is stopped here. */
const MOST_EXPANSIONS = 10_000;

export const settingFor = (tree: GameTree, tell?: NodeValuer): Setting => ({
  game: new TextbookGame(textbookRoot(tree, tell)),
  effort: new Effort(),
  side: 0,
});

/** Reads a search's stored tree aloud. A row is a node of that tree. */
export abstract class Narrator<Own extends BestFirst> {
  constructor(
    protected readonly tree: GameTree,
    protected readonly search: Own,
  ) {}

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
  protected abstract ending(): string;
  protected details(): Partial<Step> {
    return {};
  }

  /** The rows off the path whose look an expansion may have changed. */
  protected alsoChanged(): number[] {
    return [];
  }

  protected gameNode(row: number): GameNode {
    const moves = this.search.tree.movesTo(row);
    return moves.reduce((node, move) => node.children[move - 1], this.tree.root);
  }

  protected title(row: number): string {
    return this.gameNode(row).title;
  }

  protected side(row: number): string {
    return sideName(this.tree, this.gameNode(row).sign);
  }

  /** The search's values are for whoever moves first. */
  protected value(value: number): string {
    return valueText(this.tree, this.tree.root.sign * value + 0);
  }

  tell(): Story {
    const { tree, search } = this;
    const stored = search.tree;
    const writer = new StoryWriter(tree, (node) => this.givenText(node));
    let work = 0;
    const say = (kind: Step['kind'], row: number, text: string, more?: Partial<Step>): void =>
      writer.say({ kind, node: this.gameNode(row), text, lines: [kind], work, ...more });
    const draw = (rows: number[]): void => {
      for (const row of rows) writer.show(this.gameNode(row), this.look(row));
    };

    const run = new Run(() => search);
    run.advance({ steps: 0 });
    say('start', ROOT, this.opening());
    while (!run.ending && work < MOST_EXPANSIONS) {
      const leaf = stored.nextLeaf.get();
      const path = stored.pathTo(leaf);
      const details = leaf === ROOT ? {} : this.details();
      if (leaf !== ROOT) {
        const reasons = new Map(
          path.slice(1).map((row) => [this.gameNode(row).id, this.reason(row)]),
        );
        say('select', leaf, this.choice(leaf), { ...details, reasons });
      }
      // df-pn may let go of the new rows at once, but they stay readable until its next step.
      const first = stored.count;
      const children = this.gameNode(leaf).children.map((_, i) => first + i);
      run.advance({ steps: 1 });
      work++;
      draw(children);
      say('expand', leaf, this.expansion(leaf, children), details);
      draw([...path, ...this.alsoChanged()]);
      say('back-up', leaf, this.backUp(leaf), details);
    }

    const unread = tree.nodes.filter((node) => writer.nodeLook(node).state === 'unseen');
    writer.blank(unread, 'pruned');
    const ending = run.ending ? this.ending() : 'The search is stopped unfinished';
    say('end', ROOT, `${ending}, after ${counted(work, 'expansion')}`);
    const best = search.bestChild();
    const { steps, history } = writer;
    return { steps, history, best: best === NONE ? null : this.gameNode(best) };
  }

  private expansion(leaf: number, children: number[]): string {
    if (children.length === 0)
      return `${this.title(leaf)} has no moves in this tree, so nothing more can be learnt about it`;
    const found = children.map((row) => `${this.gameNode(row).name} ${this.found(row)}`);
    return `Expanding ${this.title(leaf)} gives ${listText(found)}`;
  }

  /** What a new child turned out to be. */
  protected found(row: number): string {
    return `= ${this.look(row).text}`;
  }
}

export const GOAL_OPTION: StoryOption = {
  name: 'Goal',
  purpose: 'Prove that the first player can get this value.',
  noun: 'goal',
  placeholder: 'A win, or the middle leaf',
};

/** What a proof search asks the first player to force. */
export function aimText(tree: GameTree, goal: number | null): string {
  if (goal === null) return tree.chess ? 'mate' : 'a win';
  return `${atWorst(tree.root.sign)} ${valueText(tree, goal)}`;
}

/** What a node shows before a proof search has reached it: only a result counts. */
export function resultText(tree: GameTree, goal: number | null, node: GameNode): string {
  if (!isLeaf(node)) return '';
  const { value } = node;
  return value !== undefined && (hasResult(node) || goal !== null) ? valueText(tree, value) : '?';
}
