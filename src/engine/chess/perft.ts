import { MAX_MOVES } from '../game/game';
import type { Board } from './board';
import { countMoves, generateMoves } from './movegen';

/** The number of legal lines of exactly `depth` plies. The last ply is counted, not played. */
export function perft(board: Board, depth: number): number {
  return depth === 0 ? 1 : countLeaves(board, depth, new Int32Array(depth * MAX_MOVES), 0);
}

function countLeaves(board: Board, depth: number, stack: Int32Array, start: number): number {
  if (depth === 1) return countMoves(board);
  const end = generateMoves(board, stack, start);
  let leaves = 0;
  for (let i = start; i < end; i++) {
    board.play(stack[i]);
    leaves += countLeaves(board, depth - 1, stack, end);
    board.undo();
  }
  return leaves;
}
