// What a move does to the kings, known without playing it.
import { bitOf, contains, halfOf, lowestSquare, meet, withoutLowest } from './bitboard';
import type { Board } from './board';
import {
  BETWEEN,
  byColour,
  byPair,
  KNIGHT_ATTACKS,
  PAWN_ATTACKS,
  RAY_THROUGH,
  SLIDER_ALONG,
} from './geometry';
import { setOf } from './men';
import { destinationOf, DOUBLE_STEP, kindOf, originOf } from './move';
import { EMPTY, KING, KNIGHT, PAWN, QUEEN, typeOf } from './piece';

/** Whether this man on `from` attacks `to`. Not for a king. */
export function attacks(board: Board, type: number, from: number, to: number): boolean {
  if (type === PAWN) return contains(PAWN_ATTACKS, byColour(board.side, from), to);
  if (type === KNIGHT) return contains(KNIGHT_ATTACKS, from * 2, to);
  const slider = SLIDER_ALONG[from * 64 + to];
  const isInLine = type === QUEEN ? slider !== EMPTY : slider === type;
  return isInLine && !meet(BETWEEN, byPair(from, to), board.occupied, 0);
}

/** Whether the move opens a line from one of `colour`'s sliders to the other side's king. */
export function uncoversKing(board: Board, move: number, colour: number): boolean {
  const { sets, occupied } = board;
  const king = board.kings[colour ^ 1];
  const from = originOf(move);
  const slider = SLIDER_ALONG[king * 64 + from];
  const ray = byPair(king, from);
  if (slider === EMPTY || contains(RAY_THROUGH, ray, destinationOf(move))) return false;
  for (let half = 0; half < 2; half++) {
    const sliders = sets[setOf(colour, slider) + half] | sets[setOf(colour, QUEEN) + half];
    for (let bits = sliders & RAY_THROUGH[ray + half]; bits !== 0; bits = withoutLowest(bits)) {
      const between = byPair(king, lowestSquare(bits, half));
      const own = halfOf(from);
      const isAlone = (BETWEEN[between + own] & occupied[own]) === bitOf(from);
      if (isAlone && (BETWEEN[between + (own ^ 1)] & occupied[own ^ 1]) === 0) return true;
    }
  }
  return false;
}

export function givesCheck(board: Board, move: number): boolean {
  if (kindOf(move) > DOUBLE_STEP) {
    board.play(move);
    const checks = board.inCheck();
    board.undo();
    return checks;
  }
  const type = typeOf(board.squares[originOf(move)]);
  const king = board.kings[board.side ^ 1];
  return (
    (type !== KING && attacks(board, type, destinationOf(move), king)) ||
    uncoversKing(board, move, board.side)
  );
}
