import { ChessGame } from '../../engine/chess/chess-game';
import { Effort, LimitReached } from '../../engine/game/effort';
import type { Probes } from '../../engine/game/probes';
import { mateIn } from '../../engine/game/score';
import { ChessProbes } from '../../engine/search/alphabeta/chess-probes';
import type { Started } from '../../engine/search/best-first/account';
import type { Conclusion, Steps } from '../../engine/search/best-first/best-first';
import { Journal } from '../../engine/search/best-first/journal';
import { HEIGHT, NONE, ROOT, STATE, STEP } from '../../engine/search/best-first/stored-tree';
import { isSoundProof } from '../../engine/search/proof/checker';
import { longestLine, type Proof } from '../../engine/search/proof/proof';
import { ProofNumberSearch } from '../../engine/search/proof/proof-numbers';
import { makeFen } from '../notation/fen';
import { makeUci } from '../notation/moves';
import { type Score, whiteScore } from '../notation/score';
import { BEST_FIRST, type BestFirstAlgorithm, type Picture, seeksMate } from './algorithms';
import { ENGINE_NAMES } from './engines';
import { flatten } from './flat-proof';
import { attackerOf, DEFAULT_MEMORY, type Job, SIDES } from './job';
import { boardOf } from './job-search';
import { type Batch, type Moment, type Result, shapeOf } from './reports';
import { gameOverResult } from './result';
import { type Budget, type Clock, NODES_BETWEEN_CLOCK_CHECKS } from './slices';

/** Beyond the first steps, a moment is kept when the effort has grown by this factor. */
const MOMENT_SPACING = 1.02;
/** A change of move is kept this much sooner. Some searches change it at every step. */
const CHANGE_SPACING = 1.005;

const NO_PROBES: Probes = { value: () => 0, valueAfterPass: () => 0 };

export class BestFirstRun {
  readonly started: Started<Picture>;
  readonly fen: string;
  readonly side: number;
  private readonly effort: Effort;
  private readonly steps: Steps<Conclusion>;
  private ms = 0;
  private lastMoment: Moment | null = null;
  private result: Result | null;
  private proof: Proof | null = null;

  constructor(
    private readonly job: Job,
    algorithm: BestFirstAlgorithm,
    private readonly clock: Clock,
    keepHistory: boolean,
  ) {
    const board = boardOf(job);
    const definition = BEST_FIRST[algorithm];
    this.fen = makeFen(board);
    this.side = board.side;
    this.result = gameOverResult(job, board);
    const effort = (this.effort = new Effort(job.nodes));
    const { probeDepth } = definition;
    const probes =
      probeDepth === undefined
        ? NO_PROBES
        : new ChessProbes(board, effort, job.probe ?? probeDepth);
    this.started = definition.start(
      {
        game: new ChessGame(board),
        probes,
        effort,
        maxBytes: (job.memory ?? DEFAULT_MEMORY) * 2 ** 20,
      },
      {
        grain: job.grain,
        threshold: job.threshold,
        longestLine: job.depth,
        rootAttacks: attackerOf(job, board.side) === board.side,
      },
    );
    if (keepHistory) this.started.search.tree.journal = new Journal();
    this.steps = this.started.search.run();
  }

  get hasBegun(): boolean {
    return this.effort.nodes > 0;
  }

  advance(budget: Budget = {}): Batch {
    const { effort } = this;
    const { tree } = this.started.search;
    tree.wind(Infinity);
    const lastNode = effort.nodes + (budget.nodes ?? Infinity);
    const lastMs = this.ms + (budget.ms ?? Infinity);
    const lastStep = tree.get(STATE, STEP) + (budget.steps ?? Infinity);
    const zero = this.clock() - this.ms;
    const moments: Moment[] = [];

    for (
      let nextCheck = 0, pauses = 0;
      !this.result && effort.nodes < lastNode && this.ms < lastMs;
    ) {
      const pause = this.resume();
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

    const { result, proof, ms } = this;
    const batch = {
      nodes: effort.nodes,
      ms,
      depths: [],
      trees: [],
      moments,
      shape: shapeOf(effort),
      result,
    };
    return proof ? { ...batch, proof: flatten(proof) } : batch;
  }

  private resume() {
    try {
      return this.steps.next().value;
    } catch (error) {
      if (error instanceof LimitReached) return error.limit;
      throw error;
    }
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
    this.noteMoment(moments, true);
    if (ending === 'proved' && search instanceof ProofNumberSearch)
      this.proof = this.checkedProof(search);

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
      nodes: this.effort.nodes,
      ms: Math.round(this.ms),
    };
  }

  private checkedProof(search: ProofNumberSearch): Proof {
    const proof = search.proofOf(ROOT);
    if (isSoundProof(new ChessGame(boardOf(this.job)), proof, search.options.rootAttacks))
      return proof;
    throw new Error('The proof failed its check. This is a fault in Plyscope; please report it.');
  }
}
