// Where pieces stand well or badly among the pawns.
import {
  countBoth,
  FILE_A,
  LIGHT_SQUARES,
  lowestSquare,
  meet,
  tabulate,
  withoutLowest,
} from '../bitboard';
import type { Board } from '../board';
import { byColour } from '../geometry';
import { ALL, setOf } from '../men';
import { BISHOP, KNIGHT, PAWN, ROOK, typeOf } from '../piece';
import { fileOf, rankOf, relativeSquare } from '../square';
import { attacked } from './attack-map';
import { BISHOP_PAIR, OUTPOST, PAWN_ON_BISHOP_COLOUR, ROOK_FILE, weigh } from './features';
import { NEXT_FILES_AHEAD } from './pawn-geometry';

/** By colour: its fourth to sixth ranks. */
const OUTPOST_RANKS = tabulate(
  2,
  (colour, square) => Math.abs(rankOf(relativeSquare(colour, square)) - 4) <= 1,
);

/** `attacked` must hold the pawns. */
export const activityOf = (board: Board, colour: number): number =>
  (bishops(board, colour) +
    outposts(board, colour, 0) +
    outposts(board, colour, 1) +
    rookFiles(board, colour)) |
  0;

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
function outposts({ sets, squares }: Board, colour: number, half: number): number {
  const own = setOf(colour, ALL) | half;
  let minors = (sets[own | (KNIGHT * 2)] | sets[own | (BISHOP * 2)]) & attacked[own | (PAWN * 2)];
  let sum = 0;
  for (minors &= OUTPOST_RANKS[colour * 2 + half]; minors !== 0; minors = withoutLowest(minors)) {
    const square = lowestSquare(minors, half);
    if (!meet(NEXT_FILES_AHEAD, byColour(colour, square), sets, setOf(colour ^ 1, PAWN)))
      sum = (sum + weigh(OUTPOST + typeOf(squares[square]) - KNIGHT, colour, 1)) | 0;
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
