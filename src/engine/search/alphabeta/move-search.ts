// The chess search with all its techniques, for a driver that chooses the root's windows itself.
import { GameEnd, gameEnd } from '../../chess/game-end';
import { isLegal } from '../../chess/legality';
import { countMoves } from '../../chess/movegen';
import { NO_MOVE } from '../../game/game';
import { Reason } from '../../trace/events';
import { MAX_DEPTH } from '../core/definition';
import type { Setting } from '../core/search';
import type { Descent, MoveSearch } from '../depth-first/textbook';
import type { SearchedChess } from './chess';
import { NodeSearch, PENDING } from './node-search';
import type { Switches } from './techniques';

export class ChessMoveSearch implements MoveSearch {
  guesses = 0;
  pauseAt = Infinity;
  readonly deepest = MAX_DEPTH;
  readonly lines: number[][] = [];
  private readonly search: NodeSearch;
  /** Of the move in hand. */
  private score = 0;
  private readonly refutations = new Map<number, number[]>();

  constructor(
    private readonly chess: SearchedChess,
    { effort, tracer }: Setting,
    private readonly use: Switches,
  ) {
    this.search = new NodeSearch(chess.board, use, effort, chess.resources);
    this.search.tracer = tracer ?? null;
    this.search.frames[0].moveCount = countMoves(chess.board);
  }

  begin(depth: number): void {
    this.search.beginIteration(depth);
  }

  work(until: number): boolean {
    if (this.score === PENDING) this.score = this.search.run(Math.min(until, this.pauseAt));
    return this.score !== PENDING;
  }

  *tryMove(move: number, depth: number, alpha: number, beta: number): Descent<number> {
    this.guesses++;
    this.search.refutation = this.refutations.get(move) ?? [move];
    this.search.planRootMove(move, alpha, beta, depth - 1, Reason.LastDepth);
    this.score = PENDING;
    yield;
    const { line, lineLength } = this.search.frames[1];
    this.lines[1] = this.use.table ? this.lineInTable(move, depth) : [...line.slice(0, lineLength)];
    if (!this.use.table) this.refutations.set(move, [move, ...this.lines[1]]);
    return this.score;
  }

  /** A null-window search has no main line of its own. The table keeps each position's last cutting move. */
  private lineInTable(move: number, plies: number): number[] {
    const { board, resources } = this.chess;
    const { table } = resources.memory;
    board.play(move);
    const next = plies > 1 && table.probe(board.keys) ? table.move : NO_MOVE;
    const goesOn =
      next !== NO_MOVE &&
      isLegal(board, next) &&
      gameEnd(board, board.inCheck(), 0) === GameEnd.None;
    const line = goesOn ? [next, ...this.lineInTable(next, plies - 1)] : [];
    board.undo();
    return line;
  }
}
