import { DARK_SQUARES, LIGHT_SQUARES } from './bitboard';
import type { Board } from './board';
import { setOf } from './men';
import { hasLegalMove } from './movegen';
import { BISHOP, BLACK, KNIGHT, PAWN, QUEEN, ROOK, WHITE } from './piece';

export const GameEnd = {
  None: 0,
  Checkmate: 1,
  Stalemate: 2,
  Repetition: 3,
  FiftyMoves: 4,
  InsufficientMaterial: 5,
} as const;
export type GameEnd = (typeof GameEnd)[keyof typeof GameEnd];

/**
 * Whether the game is over, `ply` moves below the root of a search (0 outside one).
 * A position's third occurrence is a draw. So is its second if the search saw both, since whoever
 * could repeat once can repeat again.
 */
export function gameEnd(board: Board, inCheck: boolean, ply: number): GameEnd {
  if (!hasLegalMove(board, inCheck)) return inCheck ? GameEnd.Checkmate : GameEnd.Stalemate;
  return drawByRule(board, ply);
}

/** The same, where there is a legal move. */
export function drawByRule(board: Board, ply: number): GameEnd {
  if (board.halfmoves >= 100) return GameEnd.FiftyMoves;
  if (board.halfmoves >= 4) {
    const earlier = board.occurrencesWithin(board.halfmoves);
    if (earlier > 1 || (earlier === 1 && board.occurrencesWithin(ply) > 0)) {
      return GameEnd.Repetition;
    }
  }
  return cannotMate(board) ? GameEnd.InsufficientMaterial : GameEnd.None;
}

function eitherHas({ sets }: Board, type: number, squares: number): boolean {
  const white = setOf(WHITE, type);
  const black = setOf(BLACK, type);
  return ((sets[white] | sets[white + 1] | sets[black] | sets[black + 1]) & squares) !== 0;
}

/** Bare kings, a lone knight, or only bishops on squares of one colour. */
function cannotMate(board: Board): boolean {
  if (eitherHas(board, PAWN, -1) || eitherHas(board, ROOK, -1) || eitherHas(board, QUEEN, -1)) {
    return false;
  }
  const knights = board.count(WHITE, KNIGHT) + board.count(BLACK, KNIGHT);
  if (knights > 0) return knights === 1 && !eitherHas(board, BISHOP, -1);
  return !eitherHas(board, BISHOP, LIGHT_SQUARES) || !eitherHas(board, BISHOP, DARK_SQUARES);
}
