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
import { EarlierSearches } from './table-hits';
import {
  childrenOf,
  isOpen,
  NO_NODE,
  type Result,
  type SearchTrace,
  seenBy,
  type Window,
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

const CUT = /^((alpha|beta)[ _-]?)?cut([ _-]?off)?$/i;
const TABLE = /^(table|tt|hash|transposition( table)?)([ _-]?hit)?$/i;

const valueOf = (result: Result | null): number => result?.value ?? -Infinity;

/** A node whose children are being checked. */
interface Parent {
  node: number;
  alpha: number;
  beta: number;
  /** Whether it may stop early, narrow its window and return what it likes. */
  isFree: boolean;
  /** In chess. */
  legal: number[] | null;
  tried: number[];
  /** A declared child's value may or may not count, so the best so far lies between these two. */
  sure: Result | null;
  most: Result | null;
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
  /** Null unless the trace has table hits. */
  private readonly searches: EarlierSearches | null;

  constructor(
    private readonly trace: SearchTrace,
    private readonly isStrict: boolean,
  ) {
    this.kinds = trace.words.map((word) =>
      word === '' ? '' : CUT.test(word) ? 'cut' : TABLE.test(word) ? 'table' : 'declared',
    );
    this.reader = new MoveReader(trace.words);
    const isPlain = (node: number) =>
      trace.span[node] > 1 && this.kinds[trace.leaving[node]] !== 'declared';
    this.searches = this.kinds.includes('table')
      ? new EarlierSearches(trace, isStrict, isPlain)
      : null;
    for (const { node, fen } of trace.roots)
      this.visit(node, fen ? boardOf({ fen, moves: [] }) : null);
  }

  private blame(node: number, finding: Finding): void {
    if (this.blamed.has(node)) return;
    this.blamed.add(node);
    if (this.faultCount++ < MOST_LISTED) this.faults.push(faultAt(this.trace, node, finding));
  }

  private visit(node: number, board: Board | null): void {
    const { trace, searches } = this;
    if (trace.span[node] > 1) this.visitMoves(node, board);
    const key =
      searches && (trace.key[node] || (board && board.keys[0] * 2 ** 21 + (board.keys[1] >>> 11)));
    if (!key || isOpen(trace, node)) return;
    const isHit = trace.span[node] === 1 && this.kinds[trace.leaving[node]] === 'table';
    const source = isHit ? searches.boundBehind(key, node) : undefined;
    if (source !== undefined) this.blame(node, { kind: 'bound-as-exact', source });
    if (!isHit) searches.add(key, node);
  }

  private visitMoves(node: number, board: Board | null): void {
    const { trace } = this;
    const [alpha, beta] = seenBy(this.trace, node, node).window;
    const claim = this.kinds[trace.leaving[node]];
    // Beyond the horizon a node may stand pat, and tries only some moves.
    const isQuiescent = trace.depth[node] <= 0 && !(trace.depth[node + 1] > trace.depth[node]);
    const isFree = isQuiescent || claim === 'declared' || claim === 'table';
    const legal = board && legalMoves(board);
    const at: Parent = { node, alpha, beta, isFree, legal, tried: [], sure: null, most: null };
    const children = childrenOf(trace, node);
    const words = children.map((child) => trace.move[child]);
    let declares = isFree && !isQuiescent;

    for (let i = 0; i < children.length; i++) {
      const [child, word] = [seenBy(this.trace, node, children[i]), words[i]];
      const move = board && legal && word > 0 ? this.reader.read(board, word, legal) : undefined;
      const isAside = move === NULL_MOVE || (board !== null && word === 0);
      const isDeclared = isAside || trace.entering[child.node] > 0;
      const isRepeat = word > 0 && words.indexOf(word) < i;
      declares ||= isDeclared;
      this.checkGoingOn(at, child);
      if (!isDeclared && claim !== 'declared') this.checkWindow(at, child, isRepeat);

      if (move === null) this.blame(child.node, { kind: 'illegal-move' });
      if (typeof move === 'number') board?.play(move);
      this.visit(child.node, move === null ? null : board);
      if (typeof move === 'number') board?.undo();
      if (!isAside && !isRepeat) at.tried.push(move ?? 0);

      // Of several searches of one move, only the last counts.
      if (isOpen(trace, child.node) || (word > 0 && words.includes(word, i + 1))) continue;
      const mayYetRepeat = isOpen(trace, node) && i === children.length - 1;
      if (!isDeclared && !isFree && !mayYetRepeat) this.checkScout(at, child);
      if (!isDeclared && child.value > valueOf(at.sure)) at.sure = child;
      if (!at.most || child.value > at.most.value) at.most = child;
    }
    if (declares) this.trusted++;
    if (isFree || isOpen(trace, node) || !at.most) return;
    this.checkStop(at, at.most, claim === 'cut');
    this.checkValue(at, at.most);
  }

  /** Rule 1. */
  private checkWindow(at: Parent, child: Result, isRepeat: boolean): void {
    const { node, alpha, beta } = at;
    const [low, high] = child.window;
    if (Number.isNaN(low) || Number.isNaN(alpha)) return;
    const due: Window = [Math.max(alpha, valueOf(at.sure)), beta];
    const isLowDue = low >= due[0] && low <= Math.max(alpha, valueOf(at.most));
    if (isLowDue && high === beta) return;
    // What an unfinished node would have declared is not known.
    const mayNarrow = at.isFree || isOpen(this.trace, node) || isRepeat;
    const isScout = isLowDue && high - low <= 1;
    if ((mayNarrow || isScout) && due[0] <= low && low <= high && high <= beta) return;
    if (this.trace.parent[node] === NO_NODE && low === alpha && high === beta)
      this.hasOpenRoot = true;
    else this.blame(node, { kind: 'window', child: child.node, due, best: at.sure?.node });
  }

  /** Rule 1: a scout's yes is only a bound. */
  private checkScout({ node, beta }: Parent, child: Result): void {
    const [{ value }, [, high]] = [child, child.window];
    const saysYes = value > high || (value === high && !this.isStrict);
    if (saysYes && value < beta && !this.isExact(node, child))
      this.blame(node, { kind: 'bound-as-exact', scout: child.node });
  }

  /** Rule 2, before each move. */
  private checkGoingOn({ node, beta, sure }: Parent, child: Result): void {
    if (!sure || !(sure.value >= beta)) return;
    this.passedEquality ||= sure.value === beta;
    if (sure.value > beta || !this.isStrict)
      this.blame(node, { kind: 'missed-cut', best: sure.node, child: child.node });
  }

  /** Rule 2, after the last move. */
  private checkStop({ node, beta, legal, tried }: Parent, best: Result, claimsCut: boolean): void {
    const count = legal?.length ?? this.trace.moves[node];
    if (best.value >= beta || tried.length >= count) return;
    if (Number.isNaN(count) && !claimsCut) {
      this.uncounted++;
      return;
    }
    const untried = legal?.filter((move) => !tried.includes(move)).map(makeUci)[0];
    this.blame(node, { kind: 'early-cut', best: best.node, tried: tried.length, count, untried });
  }

  /** Rule 3. With no window, a comparison with its edge is false. */
  private checkValue({ node, alpha, beta, sure }: Parent, most: Result): void {
    const { value } = seenBy(this.trace, node, node);
    if (sure && value < sure.value && !(value >= beta))
      this.blame(node, { kind: 'wrong-value', best: sure.node });
    if (value > most.value && !(value <= alpha))
      this.blame(node, { kind: 'wrong-value', best: most.node });
  }

  /** A leaf's value is exact in any window, and so is the best of a node's leaves (Reinefeld, 1983). */
  private isExact(parent: number, { node, value }: Result): boolean {
    const { trace } = this;
    if (trace.span[node] === 1) return this.kinds[trace.leaving[node]] !== 'table';
    const leaves = trace.height[node] === 1 ? childrenOf(trace, node) : [];
    return leaves.some((leaf) => seenBy(this.trace, parent, leaf).value === value);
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
      `${trusted === 1 ? 'One node gives' : `${makeCountText(trusted)} nodes give`} a reason for departing from the rules, which was taken on trust.`,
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
