// Tells a best-first search as steps: choose a leaf, expand it, back the numbers up.
import { Effort } from '../../game/effort';
import {
  type GameNode,
  type GameTree,
  intervalText,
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
  goalIn,
  intervalsIn,
  resultsFor,
  type Telling,
  TextbookGame,
  textbookRoot,
} from '../../textbook/textbook-game';
import type { Definition, Narration } from '../core/definition';
import { Run } from '../core/run';
import type { Setting } from '../core/search';
import type { Account, Words } from './account';
import type { BestFirst } from './best-first';
import { NONE, ROOT } from './stored-tree';

/** A search that would go on for ever is stopped here. */
const MOST_EXPANSIONS = 10_000;

export const settingFor = (tree: GameTree, tell?: Telling): Setting => ({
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

  protected nodeOf(row: number): GameNode {
    const moves = this.search.tree.movesTo(row);
    return moves.reduce((node, move) => node.children[move - 1], this.tree.root);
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

  tell(): Story {
    const { tree, search } = this;
    const stored = search.tree;
    const writer = new StoryWriter(tree, (node) => this.givenText(node));
    let work = 0;
    const say = (kind: Step['kind'], row: number, text: string, more?: Partial<Step>): void =>
      writer.say({ kind, node: this.nodeOf(row), text, lines: [kind], work, ...more });
    const draw = (rows: number[]): void => {
      for (const row of rows) writer.show(this.nodeOf(row), this.look(row));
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
          path.slice(1).map((row) => [this.nodeOf(row).id, this.reason(row)]),
        );
        say('select', leaf, this.choice(leaf), { ...details, reasons });
      }
      run.advance({ steps: 1 });
      work++;
      draw(stored.childrenOf(leaf));
      say('expand', leaf, this.expansion(leaf), details);
      draw(path);
      say('back-up', leaf, this.backUp(leaf), details);
    }

    const unread = tree.nodes.filter((node) => writer.lookOf(node).state === 'unseen');
    writer.blank(unread, 'pruned');
    say(
      'end',
      ROOT,
      `${run.ending ? this.ending() : 'The search is stopped unfinished'}, after ${counted(work, 'expansion')}`,
    );
    const best = search.bestChild();
    const { steps, history } = writer;
    return { steps, history, best: best === NONE ? null : this.nodeOf(best) };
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

const STATES = { open: 'open', final: 'done', won: 'won', lost: 'lost' } as const;
const clause = (sentence: string): string => sentence.replace(/\.$/, '');

/** For a search with no narration of its own. */
class AccountNarrator extends Narrator<BestFirst> {
  private readonly account: Account;

  constructor(
    tree: GameTree,
    search: BestFirst,
    accountFor: (search: BestFirst, words: Words) => Account,
    private readonly question: string,
  ) {
    super(tree, search);
    this.account = accountFor(search, {
      move: (row) => this.title(row),
      value: (value) => this.value(value),
      interval: (low, high) => intervalText(tree, tree.root.sign > 0 ? [low, high] : [-high, -low]),
      side: (row) => this.side(row),
      win: 'a win',
    });
  }

  protected givenText(node: GameNode): string {
    if (node.interval) return intervalText(this.tree, node.interval);
    if (node.parent && node.value !== undefined) return valueText(this.tree, node.value);
    return isLeaf(node) ? '?' : '';
  }

  protected look(row: number): Look {
    return { state: STATES[this.account.stateOf(row)], text: this.account.label(row) };
  }

  protected opening(): string {
    return this.question;
  }

  protected choice(leaf: number): string {
    return `Next is ${this.title(leaf)}. ${clause(this.reason(leaf))}`;
  }

  protected reason(row: number): string {
    return this.account.whyChosen(row);
  }

  protected backUp(): string {
    return `Backed up, the root stands at ${this.look(ROOT).text}`;
  }

  protected ending(): string {
    return clause(this.account.status());
  }
}

export const plainNarration = (
  { name, question, needs }: Pick<Definition, 'name' | 'question' | 'needs'>,
  start: (setting: Setting) => BestFirst,
  accountFor: (search: BestFirst, words: Words) => Account,
): Narration => ({
  pseudocode: () => [
    ['start', 'until the question is answered:'],
    ['select', '  choose a leaf'],
    ['expand', '  expand that leaf'],
    ['back-up', '  back its numbers up'],
    ['end', 'return the answer'],
  ],
  tell(tree) {
    const [goal, intervalAt] = [goalIn(tree), intervalsIn(tree)];
    const tell: Partial<Record<Definition['needs'], Telling>> = {
      intervals: (node) => ({ interval: intervalAt(node) }),
      results: resultsFor(tree, goal),
    };
    const aim =
      goal === null
        ? 'a win'
        : `${atWorst(tree.root.sign)} ${valueText(tree, goal)}, which counts as a win`;
    const asked =
      needs === 'results'
        ? `whether ${sideName(tree, tree.root.sign)} can force ${aim}`
        : `“${question}” and expands one leaf at a time`;
    const search = start(settingFor(tree, tell[needs]));
    return new AccountNarrator(tree, search, accountFor, `${name} asks ${asked}`).tell();
  },
});
