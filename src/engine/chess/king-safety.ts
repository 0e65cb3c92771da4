// What the safety of its own king leaves open to the side to move.
import { bitOf, fixedSet, halfOf, lowestSquare, withoutLowest } from './bitboard';
import type { Board } from './board';
import {
  BETWEEN,
  byColour,
  byPair,
  DIAGONAL_RAYS,
  KNIGHT_ATTACKS,
  PAWN_ATTACKS,
  STRAIGHT_RAYS,
} from './geometry';
import { setOf } from './men';
import { BISHOP, KNIGHT, PAWN, QUEEN, ROOK } from './piece';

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
