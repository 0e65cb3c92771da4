// Where pieces stand well or badly among the pawns.
import {
  countBoth,
  countFew,
  FILE_A,
  LIGHT_SQUARES,
  lowestSquare,
  meet,
  sideways,
  stepped,
  tabulate,
  withoutLowest,
} from '../chess/bitboard';
import type { Board } from '../chess/board';
import { byColour } from '../chess/geometry';
import { ALL, setOf } from '../chess/men';
import {
  BISHOP,
  fileOf,
  KNIGHT,
  PAWN,
  QUEEN,
  rankOf,
  relativeSquare,
  ROOK,
  typeOf,
} from '../chess/piece';
import {
  ATTACKED_BY_PAWN,
  BISHOP_PAIR,
  LOOSE_PAWN,
  LOOSE_PIECE,
  MAJOR_ATTACKED_BY_LESSER,
  MINOR_ATTACKED_BY_MINOR,
  OUTPOST,
  PAWN_ON_BISHOP_COLOUR,
  PAWN_PUSH_THREAT,
  ROOK_FILE,
  weigh,
} from './features';
import { NEXT_FILES_AHEAD } from './passers';
import { attacked } from './terms';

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

/** What the threats against `colour`'s men cost it. `attacked` must be complete. */
export const threatsTo = (board: Board, colour: number): number =>
  (threatsIn(board, colour, 0) + threatsIn(board, colour, 1)) | 0;

function threatsIn(board: Board, colour: number, half: number): number {
  const { sets } = board;
  const waiting = board.side ^ colour;
  const own = setOf(colour, ALL) + half;
  const enemy = setOf(colour ^ 1, ALL) + half;
  const minors = sets[own + KNIGHT * 2] | sets[own + BISHOP * 2];
  const majors = sets[own + ROOK * 2] | sets[own + QUEEN * 2];
  const afterPush =
    (minors | majors) === 0 ? 0 : (minors | majors) & pushAttacks(board, colour ^ 1, half);
  let sum = afterPush === 0 ? 0 : weigh(PAWN_PUSH_THREAT, colour, countFew(afterPush));
  if ((sets[own] & attacked[enemy]) === 0) return sum;

  const byMinor = attacked[enemy + KNIGHT * 2] | attacked[enemy + BISHOP * 2];
  const byPawn = (minors | majors) & attacked[enemy + PAWN * 2];
  const byLesser = (majors & byMinor) | (sets[own + QUEEN * 2] & attacked[enemy + ROOK * 2]);
  const loose = attacked[enemy] & ~attacked[own];
  if (byPawn !== 0) sum += weigh(ATTACKED_BY_PAWN + waiting, colour, countFew(byPawn));
  if (byLesser !== 0) sum += weigh(MAJOR_ATTACKED_BY_LESSER + waiting, colour, countFew(byLesser));
  if ((minors & byMinor) !== 0)
    sum += weigh(MINOR_ATTACKED_BY_MINOR + waiting, colour, countFew(minors & byMinor));
  if (((minors | majors) & loose) !== 0)
    sum += weigh(LOOSE_PIECE + waiting, colour, countFew((minors | majors) & loose));
  if ((sets[own + PAWN * 2] & loose) !== 0)
    sum += weigh(LOOSE_PAWN + waiting, colour, countFew(sets[own + PAWN * 2] & loose));
  return sum | 0;
}

/** What `colour`'s pawns would attack after one step to a square that no enemy pawn guards. */
function pushAttacks({ sets, occupied }: Board, colour: number, half: number): number {
  const pawns = setOf(colour, PAWN);
  const guarded = setOf(colour ^ 1, PAWN);
  const low = stepped(sets[pawns], sets[pawns + 1], colour, 0) & ~(occupied[0] | attacked[guarded]);
  const high =
    stepped(sets[pawns], sets[pawns + 1], colour, 1) & ~(occupied[1] | attacked[guarded + 1]);
  return sideways(stepped(low, high, colour, half));
}
