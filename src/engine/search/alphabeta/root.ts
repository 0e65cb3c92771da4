/*
 * The root's moves, depth after depth (Slate and Atkin, 1977). Several may be in hand at once.
 *
 * To find N best lines in one pass, α at the root is the Nth best score so far, not the best.
 * So all lines are searched to the same depth, and every other move gets an upper bound.
 */
import { INFINITE, isMate, NO_SCORE } from '../../game/score';
import { Note, Reason, reasonOf } from '../../trace/events';
import type { Iteration, RootMove } from '../core/search';
import { rankedByScore } from '../depth-first/deepening';
import type { Frame } from './frame';
import type { Switches } from './techniques';

/** Half of an aspiration window, in centipawns. Each failure triples it, and past the last it opens. */
const FIRST_STEP = 20;
const LAST_STEP = 150;

/** A root move in hand. */
export interface Attempt {
  /** With the last depth's result. */
  before: RootMove;
  /** What it must beat. */
  alpha: number;
  /** Its window, which may be narrower than (α, ∞), and what a failure widens that by. */
  low: number;
  high: number;
  step: number;
  notes: number;
  /** Spent on it at this depth. */
  nodes: number;
}

export class Root {
  depth = 0;
  /** The last depth completed. */
  iteration: Iteration | undefined;
  /** Moves that get an exact score however bad they are. */
  pinned: readonly number[] = [];
  /** A score that is known to be available elsewhere. */
  floor = -INFINITE;
  /** In the order of search, with the last depth's results. */
  private queue: RootMove[];
  /** Those of them that this depth has yet to hand out, last first. */
  private waiting: RootMove[] = [];
  private results: RootMove[] = [];
  /** A move that has beaten the best so far, and waits for its exact score. */
  private rising: RootMove | null = null;

  constructor(
    moves: number[],
    private readonly use: Switches,
    private readonly lines = 1,
  ) {
    this.queue = moves.map((move) => ({ move, score: 0, exact: false, line: [move], nodes: 0 }));
  }

  get moves(): number[] {
    return this.queue.map(({ move }) => move);
  }

  /** Whether the first move has its score, and others are still to be handed out. */
  get hasYoungBrothers(): boolean {
    return this.results.length > 0 && this.waiting.length > 0;
  }

  /** The unfinished depth counts as far as it has got, once it has tried the last depth's best. */
  bestSoFar(): RootMove {
    const last = this.iteration?.moves[0];
    if (last && !this.results.some(({ move }) => move === last.move))
      return this.rising?.move === last.move ? this.rising : last;
    return this.rising ?? rankedByScore(this.results).at(0) ?? this.queue[0];
  }

  /** `choose` may leave moves out of this depth, or put them in another order. */
  begin(depth: number, choose = (queue: RootMove[]) => queue): void {
    this.depth = depth;
    this.results = [];
    this.rising = null;
    this.waiting = choose(this.queue).toReversed();
  }

  next(): Attempt | undefined {
    const before = this.waiting.pop();
    if (!before) return undefined;
    const { use, depth } = this;
    const step = use.aspiration && depth >= 5 && !isMate(before.score) ? FIRST_STEP : INFINITE;
    const alpha = this.alphaFor(before.move);
    const attempt = { before, alpha, low: alpha, high: alpha + 1, step, notes: 0, nodes: 0 };
    const reason = use.ordering && depth > 1 ? Reason.LastDepth : Reason.Generated;
    if (use.pvs && alpha > -INFINITE) attempt.notes = reason | Note.Scout;
    else aspire(attempt, before.exact ? before.score : NO_SCORE, reason);
    return attempt;
  }

  /** `reply` is the frame after the move. True if it must be searched again, as `attempt` then says. */
  accept(attempt: Attempt, score: number, reply: Frame): boolean {
    const { move } = attempt.before;
    const exact = score > attempt.alpha;
    const line = [move, ...reply.line.subarray(0, reply.lineLength)];
    const result = { move, score, exact, line, nodes: attempt.nodes };
    if (this.rising?.move === move) this.rising = null;
    if (!exact || (score > attempt.low && score < attempt.high)) {
      this.results.push(result);
      return false;
    }
    const leads = this.results.every((other) => !other.exact || other.score < score);
    if (leads && score >= attempt.high) this.rising = result;
    const again = reasonOf(reply.notes) | Note.Research;
    // Where moves are searched side by side, α may have risen meanwhile.
    const alpha = (attempt.alpha = this.alphaFor(move));
    if (this.use.pvs && score <= alpha)
      Object.assign(attempt, { low: alpha, high: alpha + 1, notes: again | Note.Scout });
    else {
      attempt.step = attempt.step > LAST_STEP ? INFINITE : attempt.step * 3;
      aspire(attempt, score, again);
    }
    return true;
  }

  end(): Iteration {
    const { results, queue } = this;
    // A move that was hard to refute is the likeliest to come good at the next depth.
    const refuted = results.filter(({ exact }) => !exact).sort((a, b) => b.nodes - a.nodes);
    const moves = [...rankedByScore(results), ...refuted];
    const resultOf = (old: RootMove) => results.find(({ move }) => move === old.move);
    this.queue = this.use.ordering
      ? [...moves, ...queue.filter((old) => !resultOf(old))]
      : queue.map((old) => resultOf(old) ?? old);
    return (this.iteration = { depth: this.depth, moves });
  }

  private alphaFor(move: number): number {
    if (!this.use.cutoffs || this.pinned.includes(move)) return -INFINITE;
    return Math.max(this.floor, rankedByScore(this.results).at(this.lines - 1)?.score ?? -INFINITE);
  }
}

/** A narrow window round the expected score cuts more, at the risk of a re-search. */
function aspire(attempt: Attempt, expected: number, notes: number): void {
  const { alpha } = attempt;
  if (expected === NO_SCORE || expected <= alpha || isMate(expected)) attempt.step = INFINITE;
  const { step } = attempt;
  const isOpen = step === INFINITE;
  attempt.low = isOpen ? alpha : Math.max(alpha, expected - step);
  attempt.high = isOpen ? INFINITE : expected + step;
  attempt.notes = isOpen ? notes : notes | Note.Aspiration;
}
