// Whether a move remembered from elsewhere can be played here, without listing the moves.
import { MAX_MOVES } from '../game/game';
import { contains } from './bitboard';
import type { Board } from './board';
import { attacks, uncoversKing } from './checks';
import { KING_ATTACKS } from './geometry';
import { destinationOf, DOUBLE_STEP, kindOf, originOf, PLAIN } from './move';
import { generateMoves } from './movegen';
import { colourOf, EMPTY, forward, KING, PAWN, rankOf, relativeSquare, typeOf } from './piece';

const scratch = new Int32Array(MAX_MOVES);

/** The side to move must not be in check. */
export function isLegal(board: Board, move: number): boolean {
  const { squares, side } = board;
  const from = originOf(move);
  const to = destinationOf(move);
  const type = typeOf(squares[from]);
  if (type === EMPTY || colourOf(squares[from]) !== side) return false;
  if (squares[to] !== EMPTY && colourOf(squares[to]) === side) return false;
  if (kindOf(move) > DOUBLE_STEP) return isListed(board, move);
  if (type !== PAWN && kindOf(move) !== PLAIN) return false;
  if (type === KING) return contains(KING_ATTACKS, from * 2, to) && !board.isAttacked(to, side ^ 1);
  const arrives = type === PAWN ? pawnArrives(board, move) : attacks(board, type, from, to);
  return arrives && !uncoversKing(board, move, side ^ 1);
}

function pawnArrives(board: Board, move: number): boolean {
  const { squares, side } = board;
  const from = originOf(move);
  const to = destinationOf(move);
  const ahead = from + forward(side);
  const rank = rankOf(relativeSquare(side, from));
  if (kindOf(move) === DOUBLE_STEP)
    return rank === 1 && to === ahead + forward(side) && (squares[ahead] | squares[to]) === EMPTY;
  return rank < 6 && (squares[to] === EMPTY ? to === ahead : attacks(board, PAWN, from, to));
}

function isListed(board: Board, move: number): boolean {
  for (let i = generateMoves(board, scratch, 0) - 1; i >= 0; i--)
    if (scratch[i] === move) return true;
  return false;
}
