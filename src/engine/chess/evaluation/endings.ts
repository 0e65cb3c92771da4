// Knowledge of endings where counting material misleads.
import { LIGHT_SQUARES } from '../bitboard';
import type { Board } from '../board';
import { ALL, setOf } from '../men';
import { BISHOP, BLACK, KNIGHT, PAWN, WHITE } from '../piece';
import { fileOf, kingDistance, rankOf } from '../square';
import { pair } from './terms';

// Not fitted: a game against a bare king is won whatever these are, and they only show the way.
const CORNERED_STEP = pair(12, 12);
const KING_APPROACH_STEP = pair(8, 8);

/** Rewards `colour` for driving a bare king to the edge, where it can be mated. */
export function corneredKing(board: Board, colour: number): number {
  if (board.count(colour ^ 1, ALL) > 1) return 0;
  const king = board.kings[colour ^ 1];
  const fromCentre = (Math.abs(2 * fileOf(king) - 7) + Math.abs(2 * rankOf(king) - 7) - 2) >> 1;
  const closeness = 7 - kingDistance(king, board.kings[colour]);
  return fromCentre * CORNERED_STEP + closeness * KING_APPROACH_STEP;
}

export const FULL_CHANCES = 16;

/** How much of its lead `colour` keeps, in sixteenths. The phases measure each side's pieces. */
export function winningChances(board: Board, colour: number, own: number, enemy: number): number {
  if (own > 4) return FULL_CHANCES;
  if (board.count(colour, PAWN) > 0) {
    return own === 1 && enemy === 1 && hasOppositeBishops(board) ? 9 : FULL_CHANCES;
  }
  // Without pawns, one minor piece or two knights cannot force mate.
  if (own <= 1 || (own === 2 && board.count(colour, KNIGHT) === 2)) return 1;
  return own - enemy <= 1 ? 4 : FULL_CHANCES;
}

function hasOppositeBishops({ sets }: Board): boolean {
  const white = sets[setOf(WHITE, BISHOP)] | sets[setOf(WHITE, BISHOP) + 1];
  const black = sets[setOf(BLACK, BISHOP)] | sets[setOf(BLACK, BISHOP) + 1];
  if (white === 0 || black === 0) return false;
  return ((white & LIGHT_SQUARES) === 0) !== ((black & LIGHT_SQUARES) === 0);
}
