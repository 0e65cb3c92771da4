/*
 * Checks a trace against the rules of alpha-beta (Knuth and Moore, 1975). Each node is judged from
 * its own window and its children's values alone, as its mover sees them, so that one set of rules
 * serves both forms. With b the best value so far:
 *
 *   1. A child gets the window (max(α, b), β), or a scout's, and a scout that says yes is repeated.
 *   2. The moves end once b ≥ β, and not before.
 *   3. The node returns b. Beyond the window it may return anything from b to the window's edge.
 *
 * A `reason` declares a departure from these, which is then taken on trust.
 */
import type { Board } from '../../engine/chess/board';
import { NULL_MOVE } from '../../engine/chess/move';
import { legalMoves } from '../../engine/chess/movegen';
import { boardOf } from '../notation/line';
import { makeUci } from '../notation/moves';
import { makeCountText } from '../notation/numbers';
import { type Fault, faultAt, type Finding } from './faults';
import { MoveReader } from './positions';
import {
  childrenOf,
  isOpen,
  NO_NODE,
  type SearchTrace,
  turned,
  viewOf,
  type Window,
  windowOf,
} from './trace';

export interface TraceCheck {
  /** The first ones, in the order in which they show. A node has one at most. */
  faults: Fault[];
  faultCount: number;
  /** Nodes that declare a departure from the rules. */
  trusted: number;
  remarks: string[];
}

const MOST_LISTED = 100;
/** Of a position's earlier searches, so many are looked at. */
const MOST_RECALLED = 50;

const CUT = /^((alpha|beta)[ _-]?)?cut([ _-]?off)?$/i;
const TABLE = /^(table|tt|hash|transposition( table)?)([ _-]?hit)?$/i;

/** A child as its parent sees it. */
interface Result {
  node: number;
  window: Window;
  value: number;
}

class Checker {
  readonly faults: Fault[] = [];
  faultCount = 0;
  trusted = 0;
  /** Whether a node has gone on with b = β, as only a strict search does. */
  passedEquality = false;
  hasOpenRoot = false;
  /** Nodes that stopped short of β, with no way to tell whether they had more moves. */
  uncounted = 0;

  private readonly kinds: ('' | 'cut' | 'table' | 'declared')[];
  private readonly reader: MoveReader;
  private readonly blamed = new Set<number>();
  /** By position, its last search; and by node, the search of its position before that. */
  private readonly lastSearch: Map<number, number> | null;
  private readonly searchBefore: Int32Array;

  constructor(
    private readonly trace: SearchTrace,
    private readonly isStrict: boolean,
  ) {
    this.kinds = trace.words.map((word) =>
      word === '' ? '' : CUT.test(word) ? 'cut' : TABLE.test(word) ? 'table' : 'declared',
    );
    this.reader = new MoveReader(trace.words);
    this.lastSearch = this.kinds.includes('table') ? new Map() : null;
    this.searchBefore = new Int32Array(this.lastSearch ? trace.count : 0);
    for (const { node, fen } of trace.roots)
      this.visit(node, fen ? boardOf({ fen, moves: [] }) : null);
  }

  private blame(node: number, finding: Finding): void {
    if (this.blamed.has(node)) return;
    this.blamed.add(node);
    if (this.faultCount++ < MOST_LISTED) this.faults.push(faultAt(this.trace, node, finding));
  }

  private seenBy(viewer: number, node: number): Result {
    const { trace } = this;
    const view = viewOf(trace, node, trace.sign[viewer]);
    return { node, window: turned(windowOf(trace, node), view), value: view * trace.value[node] };
  }

  private visit(node: number, board: Board | null): void {
    const { trace, lastSearch } = this;
    if (trace.span[node] > 1) this.visitMoves(node, board);
    const key =
      lastSearch &&
      (trace.key[node] || (board && board.keys[0] * 2 ** 21 + (board.keys[1] >>> 11)));
    if (!key || isOpen(trace, node)) return;
    const last = lastSearch.get(key) ?? NO_NODE;
    if (trace.span[node] === 1 && this.kinds[trace.leaving[node]] === 'table')
      this.checkHit(node, last);
    else {
      this.searchBefore[node] = last;
      lastSearch.set(key, node);
    }
  }

  private visitMoves(node: number, board: Board | null): void {
    const { trace } = this;
    const {
      window: [alpha, beta],
      value,
    } = this.seenBy(node, node);
    const children = childrenOf(trace, node);
    const legal = board ? legalMoves(board) : [];
    const claim = this.kinds[trace.leaving[node]];
    // Beyond the horizon a node may stand pat, and tries only some moves.
    const isQuiescent = trace.depth[node] <= 0 && !(trace.depth[node + 1] > trace.depth[node]);
    const isFree = isQuiescent || claim === 'declared' || claim === 'table';
    // What an unfinished node would have declared is not known.
    const mayNarrow = isFree || isOpen(trace, node);
    const lastTry = new Map(children.map((child) => [trace.move[child], child]));
    const [tried, begun] = [new Set<number>(), new Set<number>()];
    // A declared child's value may or may not count, so the best so far lies between these two.
    let sure: Result | undefined;
    let most: Result | undefined;
    const best = (result?: Result): number => result?.value ?? -Infinity;
    let declares = isFree && !isQuiescent;

    for (const child of children) {
      const result = this.seenBy(node, child);
      const word = trace.move[child];
      const move = board && word > 0 ? this.reader.read(board, word, legal) : undefined;
      const isAside = move === NULL_MOVE || (board !== null && word === 0);
      const isDeclared = isAside || trace.entering[child] > 0;
      declares ||= isDeclared;

      // Rule 2, that the moves end.
      if (sure && sure.value >= beta) {
        if (sure.value > beta || !this.isStrict)
          this.blame(node, { kind: 'missed-cut', best: sure.node, child });
        this.passedEquality ||= sure.value === beta;
      }

      // Rule 1, the window.
      const [low, high] = result.window;
      const due: Window = [Math.max(alpha, best(sure)), beta];
      const isNarrower = low >= due[0] && high <= beta && low <= high;
      const isLowDue = low >= due[0] && low <= Math.max(alpha, best(most));
      const isScout = isLowDue && high < beta && high - low <= 1 && isNarrower;
      const isWhole = trace.parent[node] === NO_NODE && low === alpha && high === beta;
      const isRight =
        (isLowDue && high === beta) ||
        isScout ||
        isWhole ||
        (isNarrower && (mayNarrow || (word > 0 && begun.has(word))));
      this.hasOpenRoot ||= isWhole && !isLowDue && !isFree && !isDeclared;
      if (!isRight && !isDeclared && claim !== 'declared' && ![low, alpha].includes(NaN))
        this.blame(node, { kind: 'window', child, due, best: sure?.node });
      begun.add(word);

      if (move === null) this.blame(child, { kind: 'illegal-move' });
      if (typeof move === 'number') board?.play(move);
      this.visit(child, move === null ? null : board);
      if (typeof move === 'number') board?.undo();
      if (!isAside) tried.add(move ?? (word || -child));
      if (isOpen(trace, child) || (word > 0 && lastTry.get(word) !== child)) continue;

      // Rule 1, that a scout's yes is only a bound.
      const isLast = isOpen(trace, node) && child === children.at(-1);
      const saysYes = result.value > high || (result.value === high && !this.isStrict);
      if (
        high < beta &&
        saysYes &&
        result.value < beta &&
        !isDeclared &&
        !isFree &&
        !isLast &&
        !this.isExact(node, result)
      )
        this.blame(node, { kind: 'bound-as-exact', scout: child });
      if (!isDeclared && result.value > best(sure)) sure = result;
      if (result.value > best(most) || !most) most = result;
    }
    if (declares) this.trusted++;
    if (isFree || isOpen(trace, node) || !most) return;

    // Rule 2, that they end no sooner.
    const count = board ? legal.length : trace.moves[node];
    if (!(most.value >= beta)) {
      const untried = legal.find((move) => !tried.has(move));
      if (tried.size < count || (claim === 'cut' && !(tried.size >= count)))
        this.blame(node, {
          kind: 'early-cut',
          best: most.node,
          tried: tried.size,
          count,
          untried: untried === undefined ? undefined : makeUci(untried),
        });
      else if (Number.isNaN(count)) this.uncounted++;
    }

    // Rule 3. With no window, a comparison with its edge is false.
    const least = best(sure) > beta ? beta : best(sure);
    const greatest = most.value < alpha ? alpha : most.value;
    if (value < least || value > greatest)
      this.blame(node, { kind: 'wrong-value', best: (value < least && sure ? sure : most).node });
  }

  /** A leaf's value is exact in any window, and so is the best of a node's leaves (Reinefeld, 1983). */
  private isExact(parent: number, { node, value }: Result): boolean {
    const { trace } = this;
    if (trace.span[node] === 1) return this.kinds[trace.leaving[node]] !== 'table';
    const leaves = trace.height[node] === 1 ? childrenOf(trace, node) : [];
    return leaves.some((leaf) => this.seenBy(parent, leaf).value === value);
  }

  /** A table hit is wrong if its value was only ever found as a bound, and no bound settles this window. */
  private checkHit(node: number, last: number): void {
    const {
      window: [alpha, beta],
      value,
    } = this.seenBy(node, node);
    let [isAtLeast, isAtMost, source] = [false, false, NO_NODE];
    for (let [at, left] = [last, MOST_RECALLED]; at !== NO_NODE; at = this.searchBefore[at]) {
      if (left-- === 0) return;
      const {
        window: [low, high],
        value: found,
      } = this.seenBy(at, at);
      const isPlain = this.trace.span[at] > 1 && this.kinds[this.trace.leaving[at]] !== 'declared';
      const isUpper = isPlain && (found < low || (found === low && !this.isStrict));
      const isLower = isPlain && (found > high || (found === high && !this.isStrict));
      isAtLeast ||= !isUpper && found >= value;
      isAtMost ||= !isLower && found <= value;
      if (found === value && source === NO_NODE) source = at;
    }
    const isSettled = (isAtLeast || value <= alpha) && (isAtMost || value >= beta);
    if (!isSettled && source !== NO_NODE) this.blame(node, { kind: 'bound-as-exact', source });
  }
}

export function checkTrace(trace: SearchTrace): TraceCheck {
  const first = new Checker(trace, trace.cut === 'strict');
  const isStrict = !trace.cut && first.passedEquality;
  const { faults, faultCount, trusted, hasOpenRoot, uncounted } = isStrict
    ? new Checker(trace, true)
    : first;
  const remarks = [
    isStrict &&
      'It goes on when α = β, so it was checked as a search that cuts only when α > β. If that is a slip, put "cut":"equal" in the header.',
    hasOpenRoot &&
      'The root gives each move its whole window. That scores them all exactly, at the cost of cuts.',
    trusted > 0 &&
      `What ${trusted === 1 ? 'one node declares' : `${makeCountText(trusted)} nodes declare`} by a reason was taken on trust.`,
    uncounted > 0 &&
      'It does not say how many moves its nodes have, so a cut made too soon may go unseen.',
  ];
  return { faults, faultCount, trusted, remarks: remarks.filter((text) => text !== false) };
}

/** The whole check in a sentence. */
export function describeCheck({ count, roots }: SearchTrace, { faultCount }: TraceCheck): string {
  const size = `${makeCountText(count)} ${count === 1 ? 'node' : 'nodes'}${roots.length > 1 ? ` of ${makeCountText(roots.length)} searches` : ''}`;
  if (faultCount === 0) return `No fault was found in ${size}.`;
  return `${makeCountText(faultCount)} of ${size} ${faultCount === 1 ? 'breaks' : 'break'} the rules of alpha-beta.`;
}
