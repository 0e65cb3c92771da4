import { countFew, sideways, stepped } from '../bitboard';
import type { Board } from '../board';
import { ALL, setOf } from '../men';
import { BISHOP, KNIGHT, PAWN, QUEEN, ROOK } from '../piece';
import { attacked } from './attack-map';
import {
  ATTACKED_BY_PAWN,
  LOOSE_PAWN,
  LOOSE_PIECE,
  MAJOR_ATTACKED_BY_LESSER,
  MINOR_ATTACKED_BY_MINOR,
  PAWN_PUSH_THREAT,
  weigh,
} from './features';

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
