import { unlessTableMissing } from '../../engine/databases/endgames/tablebase';
import { Effort, NODES_BETWEEN_CLOCK_CHECKS } from '../../engine/game/effort';
import { mateIn, NO_SCORE } from '../../engine/game/score';
import type { Started } from '../../engine/search/best-first/account';
import type { Conclusion } from '../../engine/search/best-first/best-first';
import { HEIGHT, NONE, ROOT, STATE, STEP } from '../../engine/search/best-first/stored-tree';
import { isSoundProof } from '../../engine/search/proof/checker';
import { longestLine, type Proof } from '../../engine/search/proof/proof';
import { ProofNumberSearch } from '../../engine/search/proof/proof-numbers';
import { withMatingLines } from '../endgames/whole-proof';
import { makeFen } from '../notation/fen';
import { gameOverReason } from '../notation/game-end';
import { makeUci } from '../notation/moves';
import { type Score, whiteScore } from '../notation/score';
import { type BestFirstAlgorithm, type Picture, seeksMate } from './algorithms';
import { BestFirstAttempt, gameOn } from './best-first-attempt';
import { ENGINE_NAMES } from './engines';
import { flatten } from './flat-proof';
import { attackerOf, type Job, SIDES } from './job';
import { boardOf, databasesOf, type Lent } from './job-search';
import { type Batch, type Moment, type Result, shapeOf } from './reports';
import { gameOverResult } from './result';
import type { Budget, Clock } from './slices';

/** Beyond the first steps, a moment is kept when the effort has grown by this factor. */
const MOMENT_SPACING = 1.02;
/** A change of move is kept this much sooner. Some searches change it at every step. */
const CHANGE_SPACING = 1.005;
const CATCH_UP_MS = 20;

export class BestFirstRun {
  readonly fen: string;
  readonly side: number;
  private attempt: BestFirstAttempt;
  /** How often the search has paused. An attempt that has paused less often is catching up. */
  private pauses = 0;
  private cost = { nodes: 0, shape: [] as number[] };
  private ms = 0;
  /** By the clock, for the slice in hand. */
  private deadline = Infinity;
  private lastMoment: Moment | null = null;
  private result: Result | null;
  private proof: Proof | null = null;

  constructor(
    private readonly job: Job,
    private readonly algorithm: BestFirstAlgorithm,
    private readonly clock: Clock,
    private readonly keepHistory: boolean,
    private readonly lent: Lent = {},
  ) {
    const board = boardOf(job);
    this.fen = makeFen(board);
    this.side = board.side;
    this.result = gameOverResult(job, board);
    this.attempt = this.newAttempt();
  }

  private newAttempt(): BestFirstAttempt {
    const { job, algorithm, keepHistory, lent } = this;
    this.deadline = Infinity;
    const isOutOfTime = (): boolean => this.clock() >= this.deadline;
    return new BestFirstAttempt(job, algorithm, keepHistory, lent, isOutOfTime);
  }

  get started(): Started<Picture> {
    return this.attempt.started;
  }

  get hasBegun(): boolean {
    return this.effort.nodes > 0 && this.attempt.pauses >= this.pauses;
  }

  /** Whether a database settles the position after these moves. */
  isDatabaseHit(lineOf: () => string[]): boolean {
    if (!this.job.databases) return false;
    const line = lineOf();
    const board = boardOf({ fen: this.job.fen, moves: [...this.job.moves, ...line] });
    return (
      line.length > 0 &&
      !gameOverReason(board) &&
      (databasesOf(this.job, this.lent)?.scoreOf(board, 0) ?? NO_SCORE) !== NO_SCORE
    );
  }

  private get effort(): Effort {
    return this.attempt.effort;
  }

  /** A missing table ends an attempt for good, so a new one retraces its steps, off the clock. */
  advance(budget: Budget = {}): Batch {
    const moments: Moment[] = [];
    this.started.search.tree.wind(Infinity);
    const wentOn = unlessTableMissing(() => {
      if (this.attempt.pauses < this.pauses) this.catchUp(budget);
      else this.searchOn(budget, moments);
      return true;
    });
    if (!wentOn) this.attempt = this.newAttempt();
    else if (this.attempt.pauses >= this.pauses)
      this.cost = { nodes: this.effort.nodes, shape: shapeOf(this.effort) };
    const { result, proof, ms } = this;
    const batch = { ...this.cost, ms, depths: [], trees: [], moments, result };
    return proof ? { ...batch, proof: flatten(proof) } : batch;
  }

  private catchUp({ ms = CATCH_UP_MS, nodes }: Budget): void {
    const { attempt } = this;
    for (const end = this.clock() + ms; nodes !== 0 && attempt.pauses < this.pauses;) {
      if (attempt.resume() === 'chosen') attempt.started.search.tree.mark();
      if (attempt.pauses % 64 === 0 && this.clock() > end) return;
    }
  }

  private searchOn(budget: Budget, moments: Moment[]): void {
    const { effort } = this;
    const { tree } = this.started.search;
    const lastNode = effort.nodes + (budget.nodes ?? Infinity);
    const lastMs = this.ms + (budget.ms ?? Infinity);
    const lastStep = tree.get(STATE, STEP) + (budget.steps ?? Infinity);
    const zero = this.clock() - this.ms;
    this.deadline = zero + (this.job.time ?? Infinity);

    for (
      let nextCheck = 0, pauses = 0;
      !this.result && effort.nodes < lastNode && this.ms < lastMs;
    ) {
      const pause = this.attempt.resume();
      if (pause === 'busy' || pause === 'chosen') this.pauses = this.attempt.pauses;
      // Some steps make no new position, so pauses count towards a look at the clock too.
      if (effort.nodes + ++pauses >= nextCheck || (pause !== 'busy' && pause !== 'chosen')) {
        this.ms = this.clock() - zero;
        nextCheck = effort.nodes + pauses + NODES_BETWEEN_CLOCK_CHECKS;
      }
      if (pause === 'chosen') {
        tree.mark();
        this.noteMoment(moments, false);
      }
      if (pause !== 'busy' && pause !== 'chosen') this.finish(pause, moments);
      else if (this.ms >= (this.job.time ?? Infinity)) this.finish('time', moments);
      else if (pause === 'chosen' && tree.get(STATE, STEP) >= lastStep) break;
    }
    this.ms = this.clock() - zero;
  }

  private noteMoment(moments: Moment[], last: boolean): void {
    const { search } = this.started;
    const { nodes } = this.effort;
    const step = search.tree.get(STATE, STEP);
    const growth = nodes / (this.lastMoment?.nodes ?? 0);
    if (step === 0 || (!last && growth < CHANGE_SPACING)) return;
    const { best, value, range, numbers } = search.standing();
    const move = best === NONE ? null : makeUci(search.tree.moveOf(best));
    if (!last && growth < MOMENT_SPACING && move === this.lastMoment?.move) return;
    const score = value === null ? null : this.scoreOf(value);
    const ends = range?.map((end) => this.scoreOf(end));
    const ordered = ends && { range: (this.side === 0 ? ends : ends.reverse()) as [Score, Score] };
    this.lastMoment = {
      step,
      nodes,
      ms: this.ms,
      move,
      score,
      ...ordered,
      ...(numbers && { numbers }),
    };
    moments.push(this.lastMoment);
  }

  /** An infinite value stands for a mate at no stated distance. */
  private scoreOf(value: number): Score {
    return whiteScore(Number.isFinite(value) ? value : Math.sign(value) * mateIn(1), this.side);
  }

  private finish(ending: Conclusion | 'nodes' | 'memory' | 'time', moments: Moment[]): void {
    const { job, side } = this;
    const { search } = this.started;
    const { tree } = search;
    const limit = ending === 'cut-short' ? 'line-length' : ending;
    const limited =
      limit === 'nodes' || limit === 'memory' || limit === 'time' || limit === 'line-length';
    if (!limited || limit === 'line-length') tree.mark();
    if (ending === 'proved' && search instanceof ProofNumberSearch)
      this.proof = this.checkedProof(search);
    this.noteMoment(moments, true);

    const line = this.proof ? longestLine(this.proof) : [];
    // A proof search that has no proof has no move to recommend.
    if (!seeksMate(job.algorithm)) {
      for (let node = search.mainChild(ROOT); node !== NONE; node = search.mainChild(node))
        line.push(tree.moveOf(node));
    }
    this.result = {
      fen: this.fen,
      algorithm: job.algorithm,
      engine: ENGINE_NAMES.builtin,
      outcome: limited ? 'budget' : limit,
      ...(limited && { limit }),
      ...(seeksMate(job.algorithm) && { attacker: SIDES[attackerOf(job, side)] }),
      bestMove: line.length > 0 ? makeUci(line[0]) : null,
      score: this.lastMoment?.score ?? null,
      line: line.map(makeUci),
      depth: tree.get(ROOT, HEIGHT),
      expansions: tree.get(STATE, STEP),
      stored: tree.count,
      ...(job.databases && { databaseHits: this.effort.databaseHits }),
      nodes: this.effort.nodes,
      ms: Math.round(this.ms),
    };
  }

  private checkedProof(search: ProofNumberSearch): Proof {
    const proof = search.proofOf(ROOT);
    const board = boardOf(this.job);
    const databases = databasesOf(this.job, this.lent);
    if (!isSoundProof(gameOn(board, databases, new Effort()), proof, search.options.rootAttacks))
      throw new Error('The proof failed its check. This is a fault in Plyscope; please report it.');
    return databases ? withMatingLines(proof, board, databases.tablebase) : proof;
  }
}
