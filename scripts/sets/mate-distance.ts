// The exact distance to mate, by a search that leaves out no move.
import type { Board } from '../../src/engine/chess/board';
import { givesCheck } from '../../src/engine/chess/checks';
import { countMoves, legalMoves } from '../../src/engine/chess/movegen';

class MateSolver {
  nodes = 0;
  /** By position: a mate in `within` moves exists, and none in `beyond`. */
  private readonly known = new Map<number, { within: number; beyond: number }>();
  /** By moves left: the defence that last held. */
  private readonly defences: number[] = [];

  constructor(
    private readonly board: Board,
    private readonly budget: number,
  ) {}

  /** Meaningless once the budget is spent. */
  mates(moves: number): boolean {
    const { board } = this;
    const key = board.keys[0] * 2 ** 20 + (board.keys[1] >>> 12);
    const known = this.known.get(key) ?? { within: Infinity, beyond: 0 };
    if (moves >= known.within) return true;
    if (moves <= known.beyond || this.nodes > this.budget) return false;
    const legal = legalMoves(board);
    const checks = legal.filter((move) => givesCheck(board, move));
    const tries = moves === 1 ? checks : new Set([...checks, ...legal]);
    const found = [...tries].some((move) => this.after(move, () => this.isLost(moves - 1)));
    this.known.set(key, found ? { ...known, within: moves } : { ...known, beyond: moves });
    return found;
  }

  private isLost(moves: number): boolean {
    const { board, defences } = this;
    if (countMoves(board) === 0) return board.inCheck();
    if (moves === 0) return false;
    const promise = (move: number): number => (move === defences[moves] ? 9 : board.victimOf(move));
    const defence = legalMoves(board)
      .sort((a, b) => promise(b) - promise(a))
      .find((move) => this.after(move, () => !this.mates(moves)));
    if (defence !== undefined) defences[moves] = defence;
    return defence === undefined;
  }

  private after(move: number, ask: () => boolean): boolean {
    this.nodes++;
    this.board.play(move);
    const answer = ask();
    this.board.undo();
    return answer;
  }
}

/** In moves. Null if it is longer than `most`, or takes more than `budget` nodes to establish. */
export function mateDistance(board: Board, most: number, budget: number): number | null {
  const solver = new MateSolver(board, budget);
  for (let moves = 1; moves <= most; moves++) {
    const found = solver.mates(moves);
    if (solver.nodes > budget) return null;
    if (found) return moves;
  }
  return null;
}
