import type { Board } from '../../engine/chess/board';
import { legalMoves } from '../../engine/chess/movegen';
import { WHITE } from '../../engine/chess/piece';
import { Deepening, MAX_DEPTH, type RootMove } from '../../engine/search/alphabeta/deepening';
import type { SearchMemory } from '../../engine/search/alphabeta/search-memory';
import { switchesWithout, TECHNIQUES } from '../../engine/search/alphabeta/techniques';
import type { Clock } from '../jobs/slices';
import { TECHNIQUE_INFO } from '../jobs/techniques';
import { makeUci, NULL_UCI } from '../notation/moves';
import { whiteScore } from '../notation/score';
import type { Go } from './commands';
import type { Info, Reply } from './replies';
import type { ServerSettings } from './server-options';
import { planTime, type TimePlan } from './time-plan';

const PROGRESS_EVERY_MS = 1000;
/** Few, so that even code that is not yet compiled keeps its deadline. */
const NODES_BETWEEN_CLOCK_CHECKS = 128;
/** However soon it must answer, a search goes on to the end of depth 1, or for this many nodes. */
const GLANCE_NODES = 10_000;

/** `go mate` up to this many moves prunes nothing that could hide one, so it also ends if there is none. */
const LONGEST_SURE_MATE = 4;
const SELECTIVE = TECHNIQUES.filter((name) => !TECHNIQUE_INFO[name].keepsValue);

export interface ThinkingContext {
  settings: ServerSettings;
  memory: SearchMemory;
  clock: Clock;
  reply: (reply: Reply) => void;
}

/** The built-in engine's work on one `go`. The board must have a legal move. */
export class Thinking {
  private readonly search: Deepening;
  private readonly plan: TimePlan;
  private readonly lastDepth: number;
  private readonly forced: boolean;
  private readonly began: number;
  /** When our own clock began to run. Never, while we ponder. */
  private timedFrom: number;
  private spokeAt: number;
  private reportedBest: number | null = null;
  private deepEnough = false;

  constructor(
    board: Board,
    private readonly go: Go,
    private readonly context: ThinkingContext,
  ) {
    const { settings, memory, clock } = context;
    this.began = this.spokeAt = clock();
    this.timedFrom = go.ponder || go.infinite ? Infinity : this.began;
    this.plan = planTime(go, board.side, settings.overhead);
    const legal = legalMoves(board);
    const only = legal.filter((move) => go.searchmoves?.includes(makeUci(move)));
    this.forced = legal.length === 1;
    const { mate = Infinity, depth = MAX_DEPTH } = go;
    const sure = mate <= LONGEST_SURE_MATE;
    this.lastDepth = Math.min(depth, sure ? 2 * mate : MAX_DEPTH);
    this.search = new Deepening(board, {
      use: switchesWithout([...settings.off, ...(sure ? SELECTIVE : [])]),
      lines: settings.lines,
      pinned: [],
      only: only.length > 0 ? only : undefined,
      memory,
    });
  }

  startClock(): void {
    if (!this.go.infinite) this.timedFrom = this.context.clock();
  }

  /** Searches for about `ms`. False once a limit is reached. */
  advance(ms: number): boolean {
    const { search, context } = this;
    const { nodes: lastNode = Infinity } = this.go;
    const pause = context.clock() + ms;
    for (;;) {
      const now = context.clock();
      const late = now - this.timedFrom >= this.plan.deadline;
      if (this.deepEnough || search.nodes >= lastNode || late) return false;
      if (now >= pause) return true;
      if (now - this.spokeAt >= PROGRESS_EVERY_MS) this.tell({});
      const iteration = search.run(Math.min(lastNode, search.nodes + NODES_BETWEEN_CLOCK_CHECKS));
      if (iteration) this.completeDepth(iteration.moves);
    }
  }

  finish(): void {
    const lastNode = Math.min(this.go.nodes ?? Infinity, GLANCE_NODES);
    while (this.reportedBest === null && this.search.nodes < lastNode) {
      const iteration = this.search.run(lastNode);
      if (iteration) this.completeDepth(iteration.moves);
    }
    const best = this.search.bestSoFar();
    // The unfinished depth has found a better move, and might have found a better one still.
    const changed = best.exact && best.move !== this.reportedBest;
    this.tell(changed ? { ...this.infoOf(best, 0), bound: 'lowerbound' } : {});
    const line = lineOf(best);
    this.context.reply({ kind: 'bestmove', move: line[0], ponder: line.at(1) });
  }

  private completeDepth(moves: RootMove[]): void {
    const { go, plan, search, context } = this;
    const lines = moves.slice(0, context.settings.lines);
    lines.forEach((move, rank) => this.tell(this.infoOf(move, rank)));
    this.reportedBest = moves[0].move;

    const score = whiteScore(moves[0].score, WHITE);
    const lastStart = this.forced && plan.lastStart < Infinity ? 0 : plan.lastStart;
    this.deepEnough =
      search.depth >= this.lastDepth ||
      ('mate' in score && score.mate > 0 && score.mate <= (go.mate ?? 0)) ||
      context.clock() - this.timedFrom >= lastStart;
    if (!this.deepEnough) context.reply({ kind: 'info', info: { depth: search.depth + 1 } });
  }

  private infoOf(move: RootMove, rank: number): Info {
    const { depth, selectiveDepth: seldepth } = this.search;
    // Scores stay with the side to move, which is what `whiteScore` does for White.
    const score = whiteScore(move.score, WHITE);
    return { depth, seldepth, multipv: rank + 1, score, pv: lineOf(move) };
  }

  private tell(info: Info): void {
    const { nodes } = this.search;
    this.spokeAt = this.context.clock();
    const ms = this.spokeAt - this.began;
    const nps = Math.round((1000 * nodes) / Math.max(1, ms));
    this.context.reply({ kind: 'info', info: { ...info, nodes, nps, time: Math.round(ms) } });
  }
}

/** A GUI takes a null move in a line for an illegal one. */
function lineOf({ line }: RootMove): string[] {
  const moves = line.map(makeUci);
  return moves.includes(NULL_UCI) ? moves.slice(0, moves.indexOf(NULL_UCI)) : moves;
}
