// A job as a run: any search on any game, reported in the game's notation.
import { unlessTableMissing } from '../../engine/databases/endgames/tablebase';
import { Effort } from '../../engine/game/effort';
import { NO_MOVE } from '../../engine/game/game';
import { isMate, mateIn, negate } from '../../engine/game/score';
import { ALGORITHMS, hasDepths, seeksProof } from '../../engine/search/algorithms';
import { startSearch } from '../../engine/search/core/definition';
import { type Ending, isLimit, Run, type Slice } from '../../engine/search/core/run';
import type { Iteration, Proof, Search, Setting } from '../../engine/search/core/search';
import { attackingSide } from '../../engine/search/proof/definition';
import { GoalGame } from '../../engine/search/proof/goal';
import { isSoundProof, longestLine } from '../../engine/search/proof/proof';
import type { Tracer } from '../../engine/trace/events';
import type { Recorder } from '../../engine/trace/recorder';
import type { Position, Resources } from '../games/game';
import { gameOf } from '../games/all-games';
import { evaluationNamed } from './evaluations';
import { SIDE_IDS } from '../notation/names';
import { unwrap } from '../notation/parsed';
import { type Score, whiteBound, whiteScore } from '../notation/score';
import { ENGINE_NAMES } from './engines';
import { flatten } from './flat-proof';
import type { Helpers } from './helpers';
import type { Job } from './job';
import {
  type Batch,
  branchingFactors,
  type DepthReport,
  type Moment,
  momentOf,
  nodesByDepth,
  type Result,
} from './reports';

/** Beyond the first steps, a moment is kept when the effort has grown by this factor. */
const MOMENT_SPACING = 1.02;
/** A change of move is kept this much sooner. Some searches change it at every step. */
const CHANGE_SPACING = 1.005;

export const positionIn = (job: Job): Position => unwrap(gameOf(job).read(job));

/** Of the host's resources, those that the job is to use. */
function resourcesFor(job: Job, resources: Resources): Resources {
  if (job.databases && !resources.tablebase)
    throw new Error('This job uses the endgame databases, and was given none.');
  return {
    ...resources,
    evaluation: evaluationNamed(job.evaluation) ?? resources.evaluation,
    tablebase: job.databases && resources.tablebase,
    // Probes start afresh, so that a search that is retraced meets the same tables.
    memory: hasDepths(job.algorithm) ? resources.memory : undefined,
  };
}

/** The search that a job describes, not yet begun. */
export function runOf(
  job: Job,
  resources: Resources,
  extras: Partial<Setting> = {},
  position = positionIn(job),
): Run {
  const own = resourcesFor(job, resources);
  const pinned = job.pinned.map((move) => unwrap(position.readMove(move)));
  const setting = { side: position.side, pinned, ...extras };
  return new Run(
    (effort) =>
      startSearch(
        ALGORITHMS[job.algorithm],
        { ...setting, game: position.open(own, effort), effort },
        job,
      ),
    job,
    resources.clock,
  );
}

const namesIn = ({ game, size, algorithm, evaluation }: Job, { text }: Position) => ({
  fen: text,
  ...(game && { game }),
  ...(size && { size }),
  algorithm,
  engine: ENGINE_NAMES.builtin,
  ...(evaluation && { evaluation }),
});

/** `value` is the first player's, and certain. Only other games than chess report it. */
const winnerIn = ({ game }: Job, value: number): Pick<Result, 'winner'> =>
  game ? { winner: value === 0 ? 'draw' : value > 0 ? 'first' : 'second' } : {};

/** The result of a job whose position needs no search, or null. */
export function gameOverResult(job: Job, position = positionIn(job)): Result | null {
  if (!position.ending) return null;
  const value = position.open().terminalScore(0);
  return {
    ...namesIn(job, position),
    outcome: 'game-over',
    reason: position.ending,
    ...winnerIn(job, position.side === 0 ? value : negate(value)),
    bestMove: null,
    score: value === 0 ? { cp: 0 } : { mate: 0 },
    line: [],
    depth: 0,
    nodes: 0,
    ms: 0,
  };
}

const scoreAt = ({ tree, side }: Position, value: number, plies: number): Score =>
  tree?.scoreOf(value, plies) ?? whiteScore(value, side);

export function reportDepth(
  { depth, moves }: Iteration,
  run: Run,
  position: Position,
): DepthReport {
  const { side } = position;
  return {
    depth,
    moves: moves.map(({ score, exact, line: moves }) => {
      const line = position.writeLine(moves);
      const bound = whiteBound(exact ? 'exact' : 'upper', side);
      return { move: line[0], score: scoreAt(position, score, line.length), bound, line };
    }),
    nodes: run.effort.nodes,
    ms: Math.round(run.ms),
  };
}

/** Neither the size of its slices nor recording changes what it finds. */
export class JobRun {
  readonly position: Position;
  readonly resources: Resources;
  private readonly run: Run;
  private readonly recorder: Recorder | undefined;
  private readonly reports: DepthReport[] = [];
  private lastMoment: Moment | null = null;
  private lastMove = NO_MOVE;
  /** It stands still while the search is retraced. */
  private cost = { nodes: 0, shape: [] as number[] };
  private result: Result | null;
  private proof: Proof | undefined;
  private readonly helpers: Helpers | undefined;
  private readonly isHelped: boolean;

  /** A recorder keeps each depth's tree, and by default has a stored tree keep its history. */
  constructor(
    readonly job: Job,
    { helpers, tracer, ...resources }: Resources & { helpers?: Helpers; tracer?: Tracer } = {},
    recorder?: Recorder,
    keepsHistory = recorder !== undefined,
  ) {
    this.position = positionIn(job);
    this.resources = resourcesFor(job, resources);
    this.recorder = hasDepths(job.algorithm) ? recorder : undefined;
    this.recorder?.begin(0);
    this.result = gameOverResult(job, this.position);
    const crew = this.result ? undefined : helpers?.enlist(job, resources.memory);
    const extras = { tracer: this.recorder ?? tracer, keepsHistory, signals: crew?.signals };
    this.run = runOf(job, { ...resources, ...crew }, extras, this.position);
    this.helpers = helpers;
    this.isHelped = crew !== undefined;
  }

  /** Null until it has something to show. */
  get search(): Search | null {
    return this.run.effort.nodes > 0 && !this.run.isRetracing ? this.run.search : null;
  }

  /** From here on it is the job with this depth and no other limit, and finds what that would. */
  deepenTo(depth: number | undefined): void {
    this.run.deepenTo(depth);
    this.result = null;
  }

  advance(slice: Slice = {}): Batch {
    const { run } = this;
    const news: Pick<Batch, 'depths' | 'moments' | 'trees'> = {
      depths: [],
      moments: [],
      trees: [],
    };
    if (!this.result) {
      run.advance(slice, () => this.noteStep(news));
      if (run.effort.nodes > (this.reports.at(-1)?.nodes ?? 0))
        this.noteTree(news, run.search.step + 1);
      if (!run.isRetracing) this.cost = { nodes: run.effort.nodes, shape: run.effort.shape };
      const { ending } = run;
      if (ending) this.result = unlessTableMissing(() => this.conclude(ending, news)) ?? null;
    }
    const remark = this.helpers?.remarks.shift();
    const batch = {
      ...this.cost,
      ms: run.ms,
      ...news,
      result: this.result,
      ...(remark && { remark }),
    };
    return this.proof ? { ...batch, proof: flatten(this.proof) } : batch;
  }

  private noteStep(news: Pick<Batch, 'depths' | 'moments' | 'trees'>): void {
    const { iteration } = this.run.search;
    if (!iteration) {
      if (!this.run.ending) this.noteMoment(news.moments, false);
      return;
    }
    const report = reportDepth(iteration, this.run, this.position);
    const picture = ALGORITHMS[this.job.algorithm].picture?.(this.run.search);
    this.reports.push(report);
    news.depths.push(picture ? { ...report, picture } : report);
    news.moments.push(momentOf(report));
    this.noteTree(news, report.depth);
    const nodes = nodesByDepth(this.reports);
    this.recorder?.begin(
      Math.round(nodes[nodes.length - 1] * (branchingFactors(nodes).at(-1) ?? 1)),
    );
  }

  private noteTree({ trees }: Pick<Batch, 'trees'>, depth: number): void {
    if (this.recorder) trees.push({ depth, update: this.recorder.takeUpdate() });
  }

  /** A search without depths has too many steps to report them all. */
  private noteMoment(moments: Moment[], isLast: boolean): void {
    const { search, effort } = this.run;
    const growth = effort.nodes / (this.lastMoment?.nodes ?? 0);
    if (search.step === 0 || (!isLast && growth < CHANGE_SPACING)) return;
    const { move: best, value, range, numbers } = search.standing();
    if (!isLast && growth < MOMENT_SPACING && best === this.lastMove) return;
    this.lastMove = best;
    const move = best === NO_MOVE ? null : this.position.writeLine([best])[0];
    const ends = range?.map((end) => this.scoreOf(end));
    this.lastMoment = {
      step: search.step,
      nodes: effort.nodes,
      probeNodes: effort.nodes - effort.treeNodes,
      ms: this.run.ms,
      move,
      score: value === null ? null : this.scoreOf(value),
      ...(ends && { range: (this.position.side === 0 ? ends : ends.reverse()) as [Score, Score] }),
      ...(numbers && { numbers }),
    };
    moments.push(this.lastMoment);
  }

  /** An infinite value stands for a mate at no stated distance. */
  private scoreOf(value: number, plies = 1): Score {
    const finite = Number.isFinite(value) ? value : Math.sign(value) * mateIn(1);
    return scoreAt(this.position, finite, plies);
  }

  private conclude(ending: Ending, { moments }: Pick<Batch, 'moments'>): Result {
    const { job, position, run } = this;
    const attacker = attackingSide(job.attacker, position.side);
    if (ending === 'proved') this.proof = this.checkedProof(attacker === position.side);
    if (!hasDepths(job.algorithm)) this.noteMoment(moments, true);
    const [{ goal }, { tree }] = [run.search, position];
    const { value: own, certain } = run.search.standing();
    const value = tree?.hasWins === false && seeksProof(job.algorithm) ? null : own;
    const line = position.writeLine(this.proof ? longestLine(this.proof) : run.search.mainLine());
    const isSettled = value !== null && (isMate(value) || (certain && value === 0 && !tree));
    const sides = job.game ? (['first', 'second'] as const) : SIDE_IDS;
    return {
      ...namesIn(job, position),
      ...(isLimit(ending) ? { outcome: 'budget', limit: ending } : { outcome: ending }),
      ...(seeksProof(job.algorithm) && { attacker: sides[attacker] }),
      ...(goal && {
        goal: goal.gain,
        plies: goal.plies,
        target: whiteScore(goal.target, attacker),
      }),
      ...(isSettled && winnerIn(job, position.side === 0 ? value : negate(value))),
      bestMove: line.at(0) ?? null,
      score: value === null ? null : this.scoreOf(value, line.length),
      ...(tree && {
        value: value === null ? null : tree.valueOf(value),
        leaves: tree.leavesRead(),
      }),
      line,
      ...run.search.extent(),
      ...(job.databases && { databaseHits: run.effort.databaseHits }),
      ...(this.isHelped && { threads: job.threads, repeatable: false as const }),
      nodes: run.effort.nodes,
      ms: Math.round(run.ms),
    };
  }

  private checkedProof(rootAttacks: boolean): Proof {
    const { position, resources } = this;
    const proof = this.run.search.proof?.();
    const { goal } = this.run.search;
    const rules = positionIn(this.job).open(resources);
    const game = goal ? new GoalGame(rules, goal, new Effort()) : rules;
    if (!proof || !isSoundProof(game, proof, rootAttacks))
      throw new Error('The proof failed its check. This is a fault in Plyscope; please report it.');
    return (goal ? undefined : position.completeProof?.(proof, resources)) ?? proof;
  }
}
