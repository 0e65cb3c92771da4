/*
 * Iterative deepening over the root's moves (Slate and Atkin, 1977).
 *
 * To find N best lines in one pass, α at the root is the Nth best score so far, not the best.
 * So all lines are searched to the same depth, and every other move gets an upper bound.
 */
import type { Board } from '../../chess/board';
import { legalMoves } from '../../chess/movegen';
import type { DatabaseProbe } from '../../databases/endgames/tablebase';
import { Effort } from '../../game/effort';
import { NO_MOVE } from '../../game/game';
import { INFINITE, isMate, NO_SCORE } from '../../game/score';
import { Ending, Note, Reason, reasonOf, type Tracer } from '../../trace/events';
import { NodeSearch, PENDING } from './node-search';
import type { SearchMemory } from './search-memory';
import type { Switches } from './techniques';

export const MAX_DEPTH = 60;
/** Half of an aspiration window, in centipawns. Each failure triples it, and past the last it opens. */
const FIRST_STEP = 20;
const LAST_STEP = 150;

export interface RootMove {
  move: number;
  /** For the side to move at the root. An upper bound unless `exact`. */
  score: number;
  exact: boolean;
  /** Starts with `move`. */
  line: number[];
  nodes: number;
}

export interface Iteration {
  depth: number;
  /** Every legal move: exact scores first, best first. */
  moves: RootMove[];
}

export interface DeepeningOptions {
  use: Switches;
  lines: number;
  /** Moves that get an exact score however bad they are. */
  pinned: readonly number[];
  /** The only root moves to search. At least one must be legal. */
  only?: readonly number[];
  memory?: SearchMemory;
  databases?: DatabaseProbe;
}

export class Deepening {
  /** The depth being searched, or just completed. */
  depth = 0;
  readonly effort = new Effort();
  private readonly search: NodeSearch;
  /** In the order of search, with the last depth's results. */
  private queue: RootMove[];
  private results: RootMove[] = [];
  private rootTracer: Tracer | null = null;
  private searching = false;
  private nodesBeforeMove = 0;
  /** What the move being searched must beat. */
  private alpha = -INFINITE;
  /** Its window, which may be narrower than (α, ∞), and what a failure widens that by. */
  private readonly window = { low: 0, high: 0, step: 0 };
  /** A move that has beaten the best so far, and waits for its exact score. */
  private rising: RootMove | null = null;

  /** The board must have a legal move. It is the search's own until the search is dropped. */
  constructor(
    board: Board,
    private readonly options: DeepeningOptions,
  ) {
    this.search = new NodeSearch(board, options.use, this.effort, options.memory);
    this.search.databases = options.databases ?? null;
    const moves = legalMoves(board).filter((move) => options.only?.includes(move) ?? true);
    this.queue = moves.map((move) => ({
      move,
      score: 0,
      exact: false,
      line: [move],
      nodes: 0,
    }));
    this.search.frames[0].moveCount = this.queue.length;
  }

  get nodes(): number {
    return this.effort.nodes;
  }

  /** The deepest ply reached. */
  get selectiveDepth(): number {
    return Math.max(
      0,
      this.effort.byPly.findLastIndex((nodes) => nodes > 0),
    );
  }

  /** The move to play if the search stops now. The unfinished depth counts as far as it has got. */
  bestSoFar(): RootMove {
    return this.rising ?? rankedByScore(this.results).at(0) ?? this.queue[0];
  }

  /** Reports each depth's whole tree. */
  traceTrees(tracer: Tracer | null): void {
    this.rootTracer = this.search.tracer = tracer;
  }

  /** Reports the nodes from the next one on, and no root. May be changed between calls of `run`. */
  traceNodes(tracer: Tracer | null): void {
    this.search.tracer = tracer;
  }

  /** Searches until a depth is complete, and returns it, or until `nodes` reaches `limit`. */
  run(limit: number): Iteration | null {
    if (!this.searching) this.beginIteration();
    for (let score = this.search.run(limit); score !== PENDING; score = this.search.run(limit)) {
      this.accept(score);
      if (this.results.length === this.queue.length) return this.endIteration();
    }
    return null;
  }

  private beginIteration(): void {
    this.searching = true;
    this.results = [];
    this.search.beginIteration(++this.depth);
    this.rootTracer?.enter(NO_MOVE, -INFINITE, INFINITE, this.depth, Reason.Generated);
    this.planNextMove();
  }

  private planNextMove(): void {
    const { use, lines, pinned } = this.options;
    const { move, line, score, exact } = this.queue[this.results.length];
    const rival = rankedByScore(this.results).at(lines - 1);
    this.alpha = use.cutoffs && rival && !pinned.includes(move) ? rival.score : -INFINITE;
    this.nodesBeforeMove = this.nodes;
    this.search.refutation = line;
    this.window.step = use.aspiration && this.depth >= 5 && !isMate(score) ? FIRST_STEP : INFINITE;
    const reason = use.ordering && this.depth > 1 ? Reason.LastDepth : Reason.Generated;
    if (!use.pvs || this.alpha === -INFINITE) this.aspire(exact ? score : NO_SCORE, reason);
    else this.plan(this.alpha, this.alpha + 1, reason | Note.Scout);
  }

  /** A narrow window round the expected score cuts more, at the risk of a re-search. */
  private aspire(expected: number, notes: number): void {
    if (expected === NO_SCORE || expected <= this.alpha || isMate(expected))
      this.window.step = INFINITE;
    const { step } = this.window;
    if (step === INFINITE) this.plan(this.alpha, INFINITE, notes);
    else this.plan(Math.max(this.alpha, expected - step), expected + step, notes | Note.Aspiration);
  }

  private plan(low: number, high: number, notes: number): void {
    this.window.low = low;
    this.window.high = high;
    const { move } = this.queue[this.results.length];
    this.search.planRootMove(move, low, high, this.depth - 1, notes);
  }

  private accept(score: number): void {
    const { move, notes, line, lineLength } = this.search.frames[1];
    const { window } = this;
    const exact = score > this.alpha;
    const nodes = this.nodes - this.nodesBeforeMove;
    const result = { move, score, exact, line: [move, ...line.subarray(0, lineLength)], nodes };
    const again = reasonOf(notes) | Note.Research;
    this.rising = null;
    if (exact && (score <= window.low || score >= window.high)) {
      const leads = this.results.every((other) => !other.exact || other.score < score);
      if (leads && score >= window.high) this.rising = result;
      window.step = window.step > LAST_STEP ? INFINITE : window.step * 3;
      this.aspire(score, again);
    } else if (this.results.push(result) < this.queue.length) this.planNextMove();
  }

  private endIteration(): Iteration {
    this.searching = false;
    // A move that was hard to refute is the likeliest to come good at the next depth.
    const refuted = this.results.filter(({ exact }) => !exact).sort((a, b) => b.nodes - a.nodes);
    const moves = [...rankedByScore(this.results), ...refuted];
    this.queue = this.options.use.ordering ? moves : this.results;
    this.rootTracer?.leave(moves[0].score, Ending.Exact, Reason.Generated);
    return { depth: this.depth, moves };
  }
}

/** Ties stay in the order of search, so a move must do better to take another's place. */
const rankedByScore = (moves: RootMove[]): RootMove[] =>
  moves.filter(({ exact }) => exact).sort((a, b) => b.score - a.score);
