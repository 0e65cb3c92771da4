// Sets of squares around a pawn, by its colour and square.
import { contains, fixedSet, lowestSquare, meet, tabulate, withoutLowest } from '../chess/bitboard';
import type { Board } from '../chess/board';
import { byColour } from '../chess/geometry';
import { ALL, setOf } from '../chess/men';
import {
  colourOf,
  EMPTY,
  fileOf,
  forward,
  kingDistance,
  rankOf,
  relativeSquare,
} from '../chess/piece';
import { PASSED_BLOCKED, PASSED_FREE, PASSED_UNSTOPPABLE, weigh } from './features';
import { attacked, signOf } from './terms';

const around = (includes: (filesApart: number, ranksAhead: number) => boolean): Int32Array =>
  tabulate(128, (index, square) =>
    includes(
      Math.abs(fileOf(index) - fileOf(square)),
      (rankOf(square) - rankOf(index & 63)) * signOf(index >> 6),
    ),
  );

export const PATH = around((files, ranks) => files === 0 && ranks > 0);
export const NEXT_FILES_AHEAD = around((files, ranks) => files === 1 && ranks > 0);
/** Level with it, or behind. */
export const NEXT_FILES_BEHIND = around((files, ranks) => files === 1 && ranks <= 0);

// What the pieces do to passed pawns.

/** Both sides' passed pawns in the position being evaluated. */
export const passers = fixedSet();

/** From White's side. `attacked` must be complete. */
export function passersProspects(board: Board): number {
  let sum = 0;
  for (let half = 0; half < 2; half++) {
    for (let pawns = passers[half]; pawns !== 0; pawns = withoutLowest(pawns)) {
      const square = lowestSquare(pawns, half);
      const colour = colourOf(board.squares[square]);
      sum = (sum + Math.imul(signOf(colour), prospectsOf(board, colour, square))) | 0;
    }
  }
  return sum;
}

function prospectsOf(board: Board, colour: number, square: number): number {
  const advance = rankOf(relativeSquare(colour, square)) - 1;
  const stop = square + forward(colour);
  if (board.squares[stop] !== EMPTY) return weigh(PASSED_BLOCKED + advance, colour, 1);
  if (contains(attacked, setOf(colour ^ 1, ALL), stop)) return 0;
  const free = weigh(PASSED_FREE + advance, colour, 1);
  return outrunsKing(board, colour, square, advance)
    ? free + weigh(PASSED_UNSTOPPABLE, colour, 1)
    : free;
}

/** The rule of the square, against a side with no pieces. */
function outrunsKing(board: Board, colour: number, square: number, advance: number): boolean {
  if (board.hasPieces(colour ^ 1) || meet(PATH, byColour(colour, square), board.occupied, 0))
    return false;
  const queening = relativeSquare(colour, 56 + fileOf(square));
  const headStart = board.side ^ colour;
  return Math.min(5, 6 - advance) < kingDistance(board.kings[colour ^ 1], queening) - headStart;
}
