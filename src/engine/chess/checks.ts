// What a move does to the kings, known without playing it.
import { bitOf, contains, fixedSet, halfOf, lowestSquare, meet, withoutLowest } from './bitboard';
import type { Board } from './board';
import {
  BETWEEN,
  byColour,
  byPair,
  DIAGONAL_RAYS,
  KNIGHT_ATTACKS,
  PAWN_ATTACKS,
  RAY_THROUGH,
  SLIDER_ALONG,
  STRAIGHT_RAYS,
} from './geometry';
import { setOf } from './men';
import { destinationOf, DOUBLE_STEP, kindOf, originOf } from './move';
import { BISHOP, EMPTY, KING, KNIGHT, PAWN, QUEEN, ROOK, typeOf } from './piece';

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

// What the safety of its own king leaves open to the side to move.

/** Where a man other than the king may go: anywhere, or onto the line of a check. */
export const evasions = fixedSet();
/** Men that stand alone between the king and an enemy slider. */
export const pinned = fixedSet();

/** Fills `evasions` and `pinned`, and returns the number of checking men. */
export function findChecksAndPins(board: Board): number {
  const { sets, occupied, side } = board;
  const enemy = side ^ 1;
  const king = board.kings[side];
  let checks = 0;
  evasions[0] = evasions[1] = -1;
  pinned[0] = pinned[1] = 0;

  for (let half = 0; half < 2; half++) {
    const at = king * 2 + half;
    const queens = sets[setOf(enemy, QUEEN) + half];
    let aiming =
      (PAWN_ATTACKS[byColour(side, king) + half] & sets[setOf(enemy, PAWN) + half]) |
      (KNIGHT_ATTACKS[at] & sets[setOf(enemy, KNIGHT) + half]) |
      (DIAGONAL_RAYS[at] & (sets[setOf(enemy, BISHOP) + half] | queens)) |
      (STRAIGHT_RAYS[at] & (sets[setOf(enemy, ROOK) + half] | queens));

    for (; aiming !== 0; aiming = withoutLowest(aiming)) {
      const attacker = lowestSquare(aiming, half);
      const between = byPair(king, attacker);
      const low = BETWEEN[between] & occupied[0];
      const high = BETWEEN[between + 1] & occupied[1];
      if ((low | high) === 0) {
        checks++;
        evasions[0] = BETWEEN[between];
        evasions[1] = BETWEEN[between + 1];
        evasions[halfOf(attacker)] |= bitOf(attacker);
      } else if ((low === 0 || high === 0) && withoutLowest(low | high) === 0) {
        pinned[0] |= low;
        pinned[1] |= high;
      }
    }
  }
  return checks;
}
