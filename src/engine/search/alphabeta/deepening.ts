// Iterative deepening of the chess search on one thread, which others may help: see `threads.ts`.
import { legalMoves } from '../../chess/movegen';
import { NO_MOVE } from '../../game/game';
import { INFINITE } from '../../game/score';
import { Ending, Reason } from '../../trace/events';
import { MAX_DEPTH } from '../core/definition';
import type { Conclusion, Pause, RootMove, Setting } from '../core/search';
import { Deepening } from '../depth-first/deepening';
import type { SearchedChess } from './chess';
import { NodeSearch, PENDING } from './node-search';
import { type Attempt, Root } from './root';
import type { Switches } from './techniques';

export class ChessDeepening extends Deepening {
  readonly resumable = true;
  protected readonly root: Root;
  private readonly search: NodeSearch;
  /** There is none between depths. */
  private attempt: Attempt | undefined;
  private nodesBeforeMove = 0;

  constructor(
    { board, resources }: SearchedChess,
    protected readonly setting: Setting,
    { use, lines, depth }: { use: Switches; lines: number; depth?: number },
  ) {
    super(depth);
    this.search = new NodeSearch(board, use, setting.effort, resources);
    this.search.tracer = setting.tracer ?? null;
    const moves = legalMoves(board).filter((move) => setting.only?.includes(move) ?? true);
    this.root = new Root(moves, use, lines);
    this.root.pinned = setting.pinned ?? [];
    this.search.frames[0].moveCount = moves.length;
  }

  bestSoFar(): RootMove {
    return this.root.bestSoFar();
  }

  advance(until: number): Pause | Conclusion {
    const { root, search } = this;
    const { effort, tracer } = this.setting;
    const limit = Math.min(until, effort.allowance());
    if (!this.attempt) {
      this.beginDepth();
      search.beginIteration(root.depth);
      tracer?.enter(NO_MOVE, -INFINITE, INFINITE, root.depth, Reason.Generated);
      this.planNextMove();
    }
    while (this.attempt) {
      const score = search.run(limit);
      if (score === PENDING) return 'busy';
      this.attempt.nodes = effort.nodes - this.nodesBeforeMove;
      if (root.accept(this.attempt, score, search.frames[1])) search.planAttempt(this.attempt);
      else this.planNextMove();
    }
    this.iteration = root.end();
    tracer?.leave(this.iteration.moves[0].score, Ending.Exact, Reason.Generated);
    return this.step < (this.lastDepth ?? MAX_DEPTH) ? 'step' : 'depth';
  }

  protected beginDepth(): void {
    this.root.begin(this.step + 1);
  }

  private planNextMove(): void {
    this.attempt = this.root.next();
    this.nodesBeforeMove = this.setting.effort.nodes;
    if (this.attempt) this.search.planAttempt(this.attempt);
  }
}
