/*
 * Material, placement, mobility and attacks of the knights, bishops, rooks and queens. This is the
 * engine's hottest loop, so it keeps all it can in local variables. That includes its tables: inside
 * a loop, V8 does not compile a module's constants into the code.
 */
import { countBits, countBoth, fixedTable, lowestSquare, withoutLowest } from '../chess/bitboard';
import type { Board } from '../chess/board';
import {
  byColour,
  diagonalEntry,
  FALLING,
  fileEntry,
  KING_ATTACKS,
  KNIGHT_ATTACKS,
  LINE_ATTACKS,
  rankEntry,
  reach,
  RISING,
} from '../chess/geometry';
import { ALL, setOf } from '../chess/men';
import { BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK } from '../chess/piece';
import {
  KING_SQUARE_ATTACK,
  MOVES,
  NEAR_KING,
  PIECE,
  SQUARE,
  SQUARE_INDEX,
  weigh,
} from './features';
import { KING_ZONE, pressure } from './king-attack';
import { attacked, MATERIAL, MOBILITY, PLACEMENT, signOf, terms, TWICE } from './terms';

const PHASE_SHARE = fixedTable([0, 0, 1, 1, 2, 4]);

/**
 * Adds one side's pieces to `terms` and to `attacked`, which must hold both sides' pawns.
 * Returns their share of the phase.
 */
export function addPieces(board: Board, colour: number): number {
  const lines = LINE_ATTACKS;
  const map = attacked;
  const sums = terms;
  const places = SQUARE_INDEX;
  const moves = MOVES;
  const shares = PHASE_SHARE;
  const leaps = KNIGHT_ATTACKS;
  const { sets, occupied, kings } = board;
  const own = setOf(colour & 1, ALL);
  const enemy = setOf(~colour & 1, ALL);
  const menLow = occupied[0];
  const menHigh = occupied[1];
  // Mobility counts no square of its own men's, and none that an enemy pawn guards.
  const safeLow = ~(sets[own] | map[enemy + PAWN * 2]);
  const safeHigh = ~(sets[own + 1] | map[enemy + PAWN * 2 + 1]);
  const zone = byColour(colour ^ 1, kings[colour ^ 1]);
  const zoneLow = KING_ZONE[zone];
  const zoneHigh = KING_ZONE[zone + 1];
  const kingLow = (map[own + KING * 2] = KING_ATTACKS[kings[colour] * 2]);
  const kingHigh = (map[own + KING * 2 + 1] = KING_ATTACKS[kings[colour] * 2 + 1]);
  let allLow = map[own + PAWN * 2] | kingLow;
  let allHigh = map[own + PAWN * 2 + 1] | kingHigh;
  let twiceLow = map[own + PAWN * 2] & kingLow;
  let twiceHigh = map[own + PAWN * 2 + 1] & kingHigh;
  let material = 0;
  let placement = 0;
  let mobility = 0;
  let phase = 0;
  pressure[colour * 2] = pressure[colour * 2 + 1] = 0;

  for (let type = KNIGHT; type <= QUEEN; type++) {
    const at = own | (type << 1);
    let piecesLow = sets[at];
    let piecesHigh = sets[at | 1];
    let typeLow = 0;
    let typeHigh = 0;
    while ((piecesLow | piecesHigh) !== 0) {
      const square = piecesLow !== 0 ? lowestSquare(piecesLow, 0) : lowestSquare(piecesHigh, 1);
      if (piecesLow !== 0) piecesLow = withoutLowest(piecesLow);
      else piecesHigh = withoutLowest(piecesHigh);

      let low = 0;
      let high = 0;
      if (type === KNIGHT) {
        low = leaps[square << 1];
        high = leaps[(square << 1) | 1];
      } else if (type !== ROOK) {
        const rising = diagonalEntry(RISING, square, menLow, menHigh);
        const falling = diagonalEntry(FALLING, square, menLow, menHigh);
        low = lines[rising] | lines[falling];
        high = lines[rising | 1] | lines[falling | 1];
      }
      if (type > BISHOP) {
        const along = fileEntry(square, menLow, menHigh);
        const across = rankEntry(square, menLow, menHigh);
        low |= lines[along] | lines[across];
        high |= lines[along | 1] | lines[across | 1];
      }

      phase = (phase + shares[type]) | 0;
      material = (material + weigh(PIECE + type, colour, 1)) | 0;
      placement =
        (placement + weigh(SQUARE + (type << 5) + places[(colour << 6) | square], colour, 1)) | 0;
      mobility =
        (mobility + weigh(moves[type] + countBoth(low & safeLow, high & safeHigh), colour, 1)) | 0;
      twiceLow |= allLow & low;
      twiceHigh |= allHigh & high;
      allLow |= low;
      allHigh |= high;
      typeLow |= low;
      typeHigh |= high;
      if (((low & zoneLow) | (high & zoneHigh)) !== 0) {
        reach[0] = low;
        reach[1] = high;
        addPressure(colour, type, kings[colour ^ 1]);
      }
    }
    map[at] = typeLow;
    map[at | 1] = typeHigh;
  }

  map[own] = allLow;
  map[own + 1] = allHigh;
  map[own + TWICE * 2] = twiceLow;
  map[own + TWICE * 2 + 1] = twiceHigh;
  const sign = signOf(colour);
  sums[MATERIAL] += Math.imul(sign, material);
  sums[PLACEMENT] += Math.imul(sign, placement);
  sums[MOBILITY] += Math.imul(sign, mobility);
  return phase;
}

/** For a piece whose `reach` meets the enemy king's zone. */
function addPressure(colour: number, type: number, king: number): void {
  // The squares around a king never share a bit between the halves.
  const squares = countBits(
    (reach[0] & KING_ATTACKS[king * 2]) | (reach[1] & KING_ATTACKS[king * 2 + 1]),
  );
  pressure[colour * 2]++;
  pressure[colour * 2 + 1] +=
    weigh(NEAR_KING + type, colour, 1) + weigh(KING_SQUARE_ATTACK, colour, squares);
}
