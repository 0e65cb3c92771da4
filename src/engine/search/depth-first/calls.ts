// Runs minimax or alpha-beta on a tree, keeps its trace as nested calls, and follows what each call
// knows as its moves return. Values are Max's.
import { INFINITE } from '../../game/score';
import type { GameNode, GameTree } from '../../textbook/game-tree';
import type { StorySettings } from '../../textbook/story';
import { type SearchedNode, TextbookGame, textbookRoot } from '../../textbook/textbook-game';
import { Ending, type Tracer } from '../../trace/events';
import { type Aids, type TableEntry, TextbookSearch, TextbookTable } from './textbook';

const SHOWN_ENTRIES = 4;

export interface DepthFirstSettings extends StorySettings {
  cutoffs: boolean;
  /** How many entries the table holds. */
  slots?: number;
}

/** One visit to a node. Its window and score are Max's. */
export interface Call {
  node: GameNode;
  window: [number, number];
  depth: number;
  notes: number;
  score: number;
  ending: Ending;
  calls: Call[];
  /** The table's entry for the position, once the visit is over. */
  entry?: TableEntry;
  /** The table's newest entries then, by key. */
  table?: [number, TableEntry][];
}

/** One call for the root; or with iterative deepening, one for each depth. */
export function traceCalls(
  tree: GameTree,
  search: DepthFirstSettings,
  start = (game: TextbookGame, aids: Aids) => new TextbookSearch(game, aids),
): Call[] {
  const { cutoffs, aids, slots } = search;
  const game = new TextbookGame(textbookRoot(tree));
  const current = (): GameNode => (game.current as SearchedNode).node;
  const keyOf = (): number => current().key;
  const table = aids.includes('table') ? new TextbookTable(keyOf, slots) : undefined;

  // A chance node is scored for the root's player.
  const isForMax = ({ sign }: GameNode): boolean => (sign || tree.root.sign) >= 0;
  const roots: Call[] = [];
  const open: Call[] = [];
  const tracer: Tracer = {
    enter(_, alpha, beta, depth, notes) {
      const node = current();
      const window: Call['window'] = isForMax(node) ? [alpha, beta] : [0 - beta, 0 - alpha];
      const call = { node, window, depth, notes, score: 0, ending: Ending.Open, calls: [] };
      (open.at(-1)?.calls ?? roots).push(call);
      open.push(call);
    },
    leave(score, ending) {
      const call = open.pop() as Call;
      call.score = isForMax(call.node) ? score : 0 - score;
      call.ending = ending === Ending.GameOver ? Ending.Horizon : ending;
      call.entry = table?.entries.get(call.node.key);
      call.table = table && [...table.entries].slice(-SHOWN_ENTRIES);
    },
  };
  const searcher = start(game, {
    cutoffs,
    strict: cutoffs && search.cut === 'strict',
    failHard: cutoffs && search.fail === 'hard',
    scout: cutoffs && aids.includes('scout'),
    isCapture: aids.includes('quiescence')
      ? (move) => current().children[move - 1].capture
      : undefined,
    bestMoves: aids.includes('deepening') ? { keyOf, known: new Map() } : undefined,
    table,
    tracer,
  });
  const last = Math.min(search.depth ?? Infinity, tree.height);
  for (let depth = aids.includes('deepening') ? 1 : last; depth <= last; depth++)
    searcher.search(depth);
  return roots;
}

/** The evaluations that the calls made. Standing pat is one. */
export const leavesRead = (calls: Call[]): number =>
  calls.reduce(
    (sum, { calls: below, ending, depth }) =>
      sum +
      leavesRead(below) +
      Number(ending === Ending.Horizon || (depth === 0 && ending !== Ending.TableHit)),
    0,
  );

/** Where a value lies. */
export interface ValueBounds {
  low: number;
  high: number;
}

/** 1 for a lower bound, -1 for an upper bound, and 0 for an exact value or for nothing. */
export function boundSign({ low, high }: ValueBounds): number {
  return low === high ? 0 : Number(low > -INFINITE) - Number(high < INFINITE);
}

export function entryBounds({ score, bound }: TableEntry, sign: number): ValueBounds {
  const value = Math.imul(sign, score);
  const side = bound === 'exact' ? 0 : bound === 'lower' ? sign : -sign;
  return { low: side < 0 ? -INFINITE : value, high: side > 0 ? INFINITE : value };
}

/** What a move's result did to its parent. */
export interface Effect {
  improved: boolean;
  movedWindow: boolean;
}

export class Visit implements ValueBounds {
  low = -INFINITE;
  high = INFINITE;
  readonly node: GameNode;
  readonly window: [number, number];
  /** The nodes whose values α and β are. A scout's invented end has none. */
  readonly sources: (GameNode | null)[];
  bestChild: GameNode | null = null;
  /** The best result so far for the side to move, and the best that any move so far might be. */
  best: number;
  private hope: number;

  constructor(
    readonly call: Call,
    readonly parent: Visit | null,
  ) {
    this.node = call.node;
    this.window = [...call.window];
    this.sources = this.window.map((end, i) =>
      parent?.node.sign && parent.window[i] === end ? parent.sources[i] : null,
    );
    this.best = this.hope = -this.node.sign * INFINITE;
    if (call.ending === Ending.Horizon) this.low = this.high = call.score;
    if (call.ending === Ending.TableHit && call.entry)
      Object.assign(this, entryBounds(call.entry, this.node.sign));
  }

  /** Whether it returned without looking at any move. */
  get isTip(): boolean {
    return this.call.ending === Ending.Horizon || this.call.ending === Ending.TableHit;
  }

  /** The index in the window of the end that the side to move pushes. */
  get ownEnd(): number {
    return this.node.sign > 0 ? 0 : 1;
  }

  /** What the side to move is sure of here. */
  get secured(): number {
    return this.node.sign > 0 ? this.low : this.high;
  }

  standPat(value: number): void {
    this.take({ low: value, high: value }, value, this.node, true);
    this.bestChild = null;
  }

  accept(child: Visit, movesWindow: boolean): Effect {
    return this.take(child, child.call.score, child.node, movesWindow);
  }

  private take(
    { low, high }: ValueBounds,
    score: number,
    from: GameNode,
    movesWindow: boolean,
  ): Effect {
    const { sign } = this.node;
    const beats = (value: number, other: number): boolean => sign * (value - other) > 0;
    const [worst, most] = sign > 0 ? [low, high] : [high, low];
    const improved = beats(worst, this.secured);
    if (improved) this[sign > 0 ? 'low' : 'high'] = worst;
    if (beats(most, this.hope)) this.hope = most;
    if (beats(score, this.best)) [this.best, this.bestChild] = [score, from];
    const movedWindow = movesWindow && beats(score, this.window[this.ownEnd]);
    if (movedWindow) [this.window[this.ownEnd], this.sources[this.ownEnd]] = [score, from];
    return { improved, movedWindow };
  }

  /** With every move seen, the value has a bound on its other side too. */
  close(cutShort: boolean): void {
    if (!cutShort) this[this.node.sign > 0 ? 'high' : 'low'] = this.hope;
  }

  /** Of all that it knows, the parent is told only the score, as a value or as one bound. */
  report(): void {
    const { score } = this.call;
    if (this.low === score && this.high === score) return;
    [this.low, this.high] = this.low >= score ? [score, INFINITE] : [-INFINITE, score];
  }
}
