// The terms that come from knights, bishops, rooks and queens.
import { contains, countBits, FILE_A, lowestSquare, withoutLowest } from '../bitboard';
import type { Board } from '../board';
import { KING_ATTACKS } from '../geometry';
import { ALL, setOf } from '../men';
import { BISHOP, KING, PAWN, ROOK, typeOf } from '../piece';
import { findReach, reach } from '../reach';
import { fileOf, relativeSquare } from '../square';
import { ACTIVITY, KING_ATTACK, MATERIAL, MOBILITY, pair, PLACEMENT, signOf } from './terms';
import {
  ATTACKED_BY_PAWN,
  BISHOP_PAIR,
  KING_PRESSURE,
  KING_PRESSURE_DIVISOR,
  KING_PRESSURE_LIMIT,
  MOBILITY_STEP,
  PHASE_WEIGHT,
  PIECE_VALUE,
  PLACEMENT_VALUE,
  ROOK_ON_HALF_OPEN_FILE,
  ROOK_ON_OPEN_FILE,
  USUAL_MOBILITY,
} from './weights';

/**
 * Adds one side's pieces to `terms`, and returns their share of the phase.
 * `structure[guarded]` is the set of squares that enemy pawns attack.
 */
export function addPieces(
  terms: Int32Array,
  board: Board,
  colour: number,
  structure: Int32Array,
  guarded: number,
): number {
  const { sets, squares } = board;
  const own = setOf(colour, ALL);
  const safeLow = ~(sets[own] | structure[guarded]);
  const safeHigh = ~(sets[own + 1] | structure[guarded + 1]);
  const zone = board.kings[colour ^ 1] * 2;
  let material = 0;
  let placement = 0;
  let mobility = 0;
  let activity = 0;
  let pressure = 0;
  let attackers = 0;
  let bishops = 0;
  let phase = 0;

  for (let half = 0; half < 2; half++) {
    let pieces = sets[own + half] ^ sets[setOf(colour, PAWN) + half];
    for (pieces ^= sets[setOf(colour, KING) + half]; pieces !== 0; pieces = withoutLowest(pieces)) {
      const square = lowestSquare(pieces, half);
      const type = typeOf(squares[square]);
      phase += PHASE_WEIGHT[type];
      material += PIECE_VALUE[type];
      placement += PLACEMENT_VALUE[type * 64 + relativeSquare(colour, square)];

      findReach(type, square, board.occupied);
      const safe = countBits(reach[0] & safeLow) + countBits(reach[1] & safeHigh);
      mobility += Math.imul(safe - USUAL_MOBILITY[type], MOBILITY_STEP[type]);
      // The squares around a king never share a bit between the halves.
      const nearKing = (reach[0] & KING_ATTACKS[zone]) | (reach[1] & KING_ATTACKS[zone + 1]);
      if (nearKing !== 0) {
        attackers++;
        pressure += KING_PRESSURE[type] * (1 + countBits(nearKing));
      }

      if (contains(structure, guarded, square)) activity += ATTACKED_BY_PAWN;
      if (type === BISHOP && ++bishops === 2) activity += BISHOP_PAIR;
      if (type === ROOK && !hasPawnOnFile(board, colour, square)) {
        const open = !hasPawnOnFile(board, colour ^ 1, square);
        activity += open ? ROOK_ON_OPEN_FILE : ROOK_ON_HALF_OPEN_FILE;
      }
    }
  }

  const sign = signOf(colour);
  terms[MATERIAL] += Math.imul(sign, material);
  terms[PLACEMENT] += Math.imul(sign, placement);
  terms[MOBILITY] += Math.imul(sign, mobility);
  terms[ACTIVITY] += Math.imul(sign, activity);
  if (attackers >= 2) {
    const danger = ((pressure * pressure) / KING_PRESSURE_DIVISOR) | 0;
    terms[KING_ATTACK] += sign * pair(Math.min(danger, KING_PRESSURE_LIMIT), 0);
  }
  return phase;
}

function hasPawnOnFile({ sets }: Board, colour: number, square: number): boolean {
  const pawns = setOf(colour, PAWN);
  return ((sets[pawns] | sets[pawns + 1]) & (FILE_A << fileOf(square))) !== 0;
}
