import { legalMoves } from '../../engine/chess/movegen';
import { WHITE } from '../../engine/chess/piece';
import { hasDepths } from '../../engine/search/algorithms';
import type { SearchMemory } from '../../engine/search/alphabeta/search-memory';
import { TECHNIQUE_INFO, TECHNIQUES } from '../../engine/search/alphabeta/techniques';
import { MAX_DEPTH } from '../../engine/search/core/definition';
import type { Clock, Run } from '../../engine/search/core/run';
import type { RootMove } from '../../engine/search/core/search';
import { alphaBetaRun } from '../games/chess';
import type { Helpers } from '../jobs/helpers';
import { DEFAULT_NODES } from '../jobs/job';
import { runOf } from '../jobs/run';
import { boardOf, type GamePosition } from '../notation/line';
import { makeUci, NULL_UCI } from '../notation/moves';
import { whiteScore } from '../notation/score';
import type { Go } from './commands';
import type { Info, Reply } from './replies';
import type { ServerSettings } from './server-options';
import { doubtAfter, planTime, type TimePlan } from './time-plan';

const PROGRESS_EVERY_MS = 1000;
/** However soon it must answer, a search goes on to the end of depth 1, or for this many nodes. */
const GLANCE_NODES = 10_000;

/** `go mate` up to this many moves prunes nothing that could hide one, so it also ends if there is none. */
const LONGEST_SURE_MATE = 4;
const SELECTIVE = TECHNIQUES.filter((name) => !TECHNIQUE_INFO[name].keepsValue);

export interface GoContext {
  settings: ServerSettings;
  memory: SearchMemory;
  clock: Clock;
  helpers?: Helpers;
  reply: (reply: Reply) => void;
}

/** The built-in engine's work on one `go`. The position must have a legal move. */
export class GoSearch {
  private readonly run: Run;
  private readonly glance: () => Run;
  private readonly plan: TimePlan;
  private readonly forced: boolean;
  private readonly began: number;
  /** When our own clock began to run. Never, while we ponder. */
  private timedFrom: number;
  private spokeAt: number;
  private reportedBest: number | null = null;
  private deepEnough = false;

  constructor(
    position: GamePosition,
    private readonly go: Go,
    private readonly context: GoContext,
  ) {
    const { settings, memory, clock } = context;
    this.began = this.spokeAt = clock();
    this.timedFrom = go.ponder || go.infinite ? Infinity : this.began;
    const board = boardOf(position);
    this.plan = planTime(go, board.side, settings.overhead);
    const legal = legalMoves(board);
    const asked = legal.filter((move) => go.searchmoves?.includes(makeUci(move)));
    const only = asked.length > 0 ? asked : undefined;
    this.forced = legal.length === 1;
    const { algorithm, lines, threads, evaluation, correction } = settings;
    const { mate = Infinity, depth = MAX_DEPTH } = go;
    const sure = mate <= LONGEST_SURE_MATE;
    const isDepthIgnored = go.depth !== undefined && !hasDepths(algorithm);
    const job = {
      ...position,
      algorithm,
      lines,
      threads,
      correction,
      evaluation: evaluation === 'learned' ? evaluation : undefined,
      off: [...settings.off, ...(sure ? SELECTIVE : [])],
      depth: Math.max(1, Math.min(depth, sure ? 2 * mate : MAX_DEPTH)),
      nodes: go.nodes ?? (isDepthIgnored ? DEFAULT_NODES : undefined),
      pinned: [],
    };
    const signals = context.helpers?.enlist(job, memory, only)?.signals;
    this.run = runOf(job, { memory, clock }, { only, signals });
    this.glance = () => alphaBetaRun(board, { depth: 1, nodes: GLANCE_NODES, only });
  }

  startClock(): void {
    if (!this.go.infinite) this.timedFrom = this.context.clock();
  }

  /** Searches for about `ms`. False once a limit is reached. */
  advance(ms: number): boolean {
    const { run, context } = this;
    const pause = context.clock() + ms;
    for (;;) {
      const now = context.clock();
      const left = this.timedFrom + this.plan.deadline - now;
      if (this.deepEnough || run.ending || left <= 0) return false;
      if (now >= pause) return true;
      if (now - this.spokeAt >= PROGRESS_EVERY_MS)
        this.tell(run.search.bestSoFar ? {} : this.standingInfo());
      run.advance({ ms: Math.min(left, pause - now), steps: 1 }, this.completeStep);
    }
  }

  finish(): void {
    const { run } = this;
    if (run.search.step === 0)
      run.advance({ nodes: GLANCE_NODES - run.effort.nodes, steps: 1 }, this.completeStep);
    const best = run.search.bestSoFar?.();
    // The unfinished depth has found a better move, and might have found a better one still.
    if (best?.exact && best.move !== this.reportedBest)
      this.tell({ ...this.infoOf(best, 0, run.search.step + 1), bound: 'lowerbound' });
    else this.tell(best ? {} : this.standingInfo());
    const line = lineOf(best?.line ?? this.mainLine());
    this.context.reply({ kind: 'bestmove', move: line[0], ponder: line.at(1) });
  }

  /** A search may have no move to recommend, as one that has proved nothing has not. */
  private mainLine(): number[] {
    const line = this.run.search.mainLine();
    if (line.length > 0) return line;
    const glance = this.glance();
    glance.advance();
    return glance.search.bestSoFar?.().line ?? [];
  }

  private standingInfo(): Info {
    const { search } = this.run;
    const [{ value }, line] = [search.standing(), search.mainLine()];
    if (value === null || line.length === 0) return {};
    return this.infoOf({ score: value, line }, 0, search.extent().depth);
  }

  private readonly completeStep = (): void => {
    const { go, plan, run, context } = this;
    if (!run.search.iteration) return;
    const { depth, moves } = run.search.iteration;
    const lines = moves.slice(0, context.settings.lines);
    lines.forEach((move, rank) => this.tell(this.infoOf(move, rank, depth)));
    const doubt = context.settings.pacing ? doubtAfter(moves, this.reportedBest) : 1;
    this.reportedBest = moves[0].move;

    const score = whiteScore(moves[0].score, WHITE);
    const lastStart = this.forced && plan.lastStart < Infinity ? 0 : doubt * plan.lastStart;
    this.deepEnough =
      run.ending !== null ||
      ('mate' in score && score.mate > 0 && score.mate <= (go.mate ?? 0)) ||
      context.clock() - this.timedFrom >= lastStart;
    if (!this.deepEnough) context.reply({ kind: 'info', info: { depth: depth + 1 } });
  };

  private infoOf(move: Pick<RootMove, 'score' | 'line'>, rank: number, depth: number): Info {
    const seldepth = this.run.effort.shape.length;
    // Scores stay with the side to move, which is what `whiteScore` does for White.
    const score = whiteScore(move.score, WHITE);
    return { depth, seldepth, multipv: rank + 1, score, pv: lineOf(move.line) };
  }

  private tell(info: Info): void {
    const { nodes } = this.run.effort;
    this.spokeAt = this.context.clock();
    const ms = this.spokeAt - this.began;
    const nps = Math.round((1000 * nodes) / Math.max(1, ms));
    this.context.reply({ kind: 'info', info: { ...info, nodes, nps, time: Math.round(ms) } });
  }
}

/** A GUI takes a null move in a line for an illegal one. */
function lineOf(line: number[]): string[] {
  const moves = line.map(makeUci);
  return moves.includes(NULL_UCI) ? moves.slice(0, moves.indexOf(NULL_UCI)) : moves;
}
