// The terms that come from knights, bishops, rooks and queens, one at a time.
import { fixedTable } from '../../game/fixed-table';
import {
  countBits,
  countBoth,
  FILE_A,
  fixedSet,
  LIGHT_SQUARES,
  lowestSquare,
  meet,
  tabulate,
  withoutLowest,
} from '../bitboard';
import type { Board } from '../board';
import { byColour, KING_ATTACKS } from '../geometry';
import { ALL, setOf } from '../men';
import { BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, typeOf } from '../piece';
import { findReach, reach } from '../reach';
import { fileOf, rankOf, relativeSquare } from '../square';
import { attacked, TWICE } from './attack-map';
import {
  BISHOP_PAIR,
  KING_SQUARE_ATTACK,
  MOVES,
  NEAR_KING,
  OUTPOST,
  PAWN_ON_BISHOP_COLOUR,
  PIECE,
  ROOK_FILE,
  SQUARE,
  SQUARE_INDEX,
  weigh,
} from './features';
import { KING_ZONE, pressure } from './king-attack';
import { NEXT_FILES_AHEAD } from './pawn-geometry';
import { ACTIVITY, MATERIAL, MOBILITY, PLACEMENT, signOf, terms } from './terms';

const PHASE_SHARE = fixedTable([0, 0, 1, 1, 2, 4]);
/** The squares that count towards mobility: not its own men's, nor guarded by an enemy pawn. */
const safe = fixedSet();
/** The enemy king's zone, then the squares next to it. */
const target = fixedSet(2);
/** By colour: its fourth to sixth ranks. */
const OUTPOST_RANKS = tabulate(
  2,
  (colour, square) => Math.abs(rankOf(relativeSquare(colour, square)) - 4) <= 1,
);

/**
 * Adds one side's pieces to `terms` and to `attacked`, which must hold both sides' pawns.
 * Returns their share of the phase.
 */
export function addPieces(board: Board, colour: number): number {
  const { sets } = board;
  const own = setOf(colour, ALL);
  const guarded = setOf(colour ^ 1, PAWN);
  safe[0] = ~(sets[own] | attacked[guarded]);
  safe[1] = ~(sets[own + 1] | attacked[guarded + 1]);
  aimAt(colour, board.kings[colour ^ 1]);
  startAttacks(board, colour);
  terms[ACTIVITY] += Math.imul(
    signOf(colour),
    (bishops(board, colour) + outposts(board, colour) + rookFiles(board, colour)) | 0,
  );

  let phase = 0;
  for (let half = 0; half < 2; half++) {
    let pieces = sets[own + half] ^ sets[own + PAWN * 2 + half] ^ sets[own + KING * 2 + half];
    for (; pieces !== 0; pieces = withoutLowest(pieces)) {
      const square = lowestSquare(pieces, half);
      const type = typeOf(board.squares[square]);
      findReach(type, square, board.occupied);
      phase += PHASE_SHARE[type];
      addPiece(colour, type, square);
    }
  }
  return phase;
}

/** For the piece whose attacks are in `reach`. */
function addPiece(colour: number, type: number, square: number): void {
  const low = reach[0];
  const high = reach[1];
  const sign = signOf(colour);
  terms[MATERIAL] += Math.imul(sign, weigh(PIECE + type, colour, 1));
  terms[PLACEMENT] += Math.imul(
    sign,
    weigh(SQUARE + (type << 5) + SQUARE_INDEX[(colour << 6) | square], colour, 1),
  );
  terms[MOBILITY] += Math.imul(
    sign,
    weigh(MOVES[type] + countBoth(low & safe[0], high & safe[1]), colour, 1),
  );

  const own = setOf(colour, ALL);
  attacked[own + TWICE * 2] |= attacked[own] & low;
  attacked[own + TWICE * 2 + 1] |= attacked[own + 1] & high;
  attacked[own] |= low;
  attacked[own + 1] |= high;
  attacked[own + type * 2] |= low;
  attacked[own + type * 2 + 1] |= high;
  if (((low & target[0]) | (high & target[1])) !== 0) addPressure(colour, type);
}

function aimAt(colour: number, king: number): void {
  const zone = byColour(colour ^ 1, king);
  target[0] = KING_ZONE[zone];
  target[1] = KING_ZONE[zone + 1];
  target[2] = KING_ATTACKS[king * 2];
  target[3] = KING_ATTACKS[king * 2 + 1];
}

function startAttacks(board: Board, colour: number): void {
  pressure[colour * 2] = pressure[colour * 2 + 1] = 0;
  startHalf(setOf(colour, ALL), board.kings[colour] * 2);
  startHalf(setOf(colour, ALL) + 1, board.kings[colour] * 2 + 1);
}

function startHalf(own: number, king: number): void {
  const byKing = KING_ATTACKS[king];
  attacked[own] = attacked[own + PAWN * 2] | byKing;
  attacked[own + TWICE * 2] = attacked[own + PAWN * 2] & byKing;
  attacked[own + KING * 2] = byKing;
  attacked[own + KNIGHT * 2] = attacked[own + BISHOP * 2] = 0;
  attacked[own + ROOK * 2] = attacked[own + QUEEN * 2] = 0;
}

function addPressure(colour: number, type: number): void {
  // The squares around a king never share a bit between the halves.
  const squares = countBits((reach[0] & target[2]) | (reach[1] & target[3]));
  pressure[colour * 2]++;
  pressure[colour * 2 + 1] +=
    weigh(NEAR_KING + type, colour, 1) + weigh(KING_SQUARE_ATTACK, colour, squares);
}

function bishops({ sets }: Board, colour: number): number {
  const both = sets[setOf(colour, BISHOP)] | sets[setOf(colour, BISHOP) + 1];
  if (both === 0) return 0;
  const onLight = (both & LIGHT_SQUARES) !== 0;
  if (onLight && (both & ~LIGHT_SQUARES) !== 0) return weigh(BISHOP_PAIR, colour, 1);
  const shade = onLight ? LIGHT_SQUARES : ~LIGHT_SQUARES;
  const pawns = setOf(colour, PAWN);
  return weigh(
    PAWN_ON_BISHOP_COLOUR,
    colour,
    countBoth(sets[pawns] & shade, sets[pawns + 1] & shade),
  );
}

/** Minor pieces far forward, guarded by a pawn, that no enemy pawn can drive away. */
function outposts({ sets, squares }: Board, colour: number): number {
  let sum = 0;
  for (let half = 0; half < 2; half++) {
    const own = setOf(colour, ALL) + half;
    let minors = (sets[own + KNIGHT * 2] | sets[own + BISHOP * 2]) & attacked[own + PAWN * 2];
    for (minors &= OUTPOST_RANKS[colour * 2 + half]; minors !== 0; minors = withoutLowest(minors)) {
      const square = lowestSquare(minors, half);
      if (!meet(NEXT_FILES_AHEAD, byColour(colour, square), sets, setOf(colour ^ 1, PAWN)))
        sum = (sum + weigh(OUTPOST + typeOf(squares[square]) - KNIGHT, colour, 1)) | 0;
    }
  }
  return sum;
}

function rookFiles({ sets }: Board, colour: number): number {
  const ownPawns = sets[setOf(colour, PAWN)] | sets[setOf(colour, PAWN) + 1];
  const enemyPawns = sets[setOf(colour ^ 1, PAWN)] | sets[setOf(colour ^ 1, PAWN) + 1];
  let sum = 0;
  for (let half = 0; half < 2; half++) {
    for (let rooks = sets[setOf(colour, ROOK) + half]; rooks !== 0; rooks = withoutLowest(rooks)) {
      const file = FILE_A << fileOf(lowestSquare(rooks, 0));
      if ((ownPawns & file) === 0)
        sum = (sum + weigh(ROOK_FILE + ((enemyPawns & file) === 0 ? 1 : 0), colour, 1)) | 0;
    }
  }
  return sum;
}
