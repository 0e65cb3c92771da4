/*
 * Iterative deepening over the root's moves (Slate and Atkin, 1977).
 *
 * To find N best lines in one pass, α at the root is the Nth best score so far, not the best.
 * So all lines are searched to the same depth, and every other move gets an upper bound.
 */
import { legalMoves } from '../../chess/movegen';
import { NO_MOVE } from '../../game/game';
import { INFINITE, isMate, NO_SCORE } from '../../game/score';
import { Ending, Note, Reason, reasonOf } from '../../trace/events';
import { MAX_DEPTH } from '../core/definition';
import type { Conclusion, Pause, RootMove, Setting } from '../core/search';
import { Deepening, rankedByScore } from '../depth-first/deepening';
import type { SearchedChess } from './chess';
import { NodeSearch, PENDING } from './node-search';
import type { Switches } from './techniques';

/** Half of an aspiration window, in centipawns. Each failure triples it, and past the last it opens. */
const FIRST_STEP = 20;
const LAST_STEP = 150;

export class ChessDeepening extends Deepening {
  readonly resumable = true;
  private readonly search: NodeSearch;
  /** In the order of search, with the last depth's results. */
  private queue: RootMove[];
  private results: RootMove[] = [];
  private searching = false;
  private nodesBeforeMove = 0;
  /** What the move being searched must beat. */
  private alpha = -INFINITE;
  /** Its window, which may be narrower than (α, ∞), and what a failure widens that by. */
  private readonly window = { low: 0, high: 0, step: 0 };
  /** A move that has beaten the best so far, and waits for its exact score. */
  private rising: RootMove | null = null;

  constructor(
    { board, resources }: SearchedChess,
    private readonly setting: Setting,
    private readonly options: { use: Switches; lines: number; depth?: number },
  ) {
    super(options.depth);
    this.search = new NodeSearch(board, options.use, setting.effort, resources);
    this.search.tracer = setting.tracer ?? null;
    const moves = legalMoves(board).filter((move) => setting.only?.includes(move) ?? true);
    this.queue = moves.map((move) => ({
      move,
      score: 0,
      exact: false,
      line: [move],
      nodes: 0,
    }));
    this.search.frames[0].moveCount = this.queue.length;
  }

  /** The depth being searched. */
  private get depth(): number {
    return this.step + 1;
  }

  /** The unfinished depth counts as far as it has got, once it has tried the last depth's best. */
  bestSoFar(): RootMove {
    const last = this.iteration?.moves[0];
    if (last && !this.results.some(({ move }) => move === last.move))
      return this.rising?.move === last.move ? this.rising : last;
    return this.rising ?? rankedByScore(this.results).at(0) ?? this.queue[0];
  }

  advance(until: number): Pause | Conclusion {
    const limit = Math.min(until, this.setting.effort.allowance());
    if (!this.searching) this.beginIteration();
    for (let score = this.search.run(limit); score !== PENDING; score = this.search.run(limit)) {
      this.accept(score);
      if (this.results.length < this.queue.length) continue;
      this.endIteration();
      return this.step < (this.lastDepth ?? MAX_DEPTH) ? 'step' : 'depth';
    }
    return 'busy';
  }

  private beginIteration(): void {
    this.searching = true;
    this.results = [];
    this.search.beginIteration(this.depth);
    this.setting.tracer?.enter(NO_MOVE, -INFINITE, INFINITE, this.depth, Reason.Generated);
    this.planNextMove();
  }

  private planNextMove(): void {
    const { use, lines } = this.options;
    const { effort, pinned = [] } = this.setting;
    const { move, line, score, exact } = this.queue[this.results.length];
    const rival = rankedByScore(this.results).at(lines - 1);
    this.alpha = use.cutoffs && rival && !pinned.includes(move) ? rival.score : -INFINITE;
    this.nodesBeforeMove = effort.nodes;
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
    const nodes = this.setting.effort.nodes - this.nodesBeforeMove;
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

  private endIteration(): void {
    this.searching = false;
    // A move that was hard to refute is the likeliest to come good at the next depth.
    const refuted = this.results.filter(({ exact }) => !exact).sort((a, b) => b.nodes - a.nodes);
    const moves = [...rankedByScore(this.results), ...refuted];
    this.queue = this.options.use.ordering ? moves : this.results;
    this.setting.tracer?.leave(moves[0].score, Ending.Exact, Reason.Generated);
    this.iteration = { depth: this.depth, moves };
  }
}
