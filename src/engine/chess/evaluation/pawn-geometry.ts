// Sets of squares around a pawn, by its colour and square.
import { tabulate } from '../bitboard';
import { fileOf, rankOf } from '../square';
import { signOf } from './terms';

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
