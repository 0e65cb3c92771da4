import { fixedTable } from './bitboard';

export const WHITE = 0;
export const BLACK = 1;

export const EMPTY = 0;
export const PAWN = 1;
export const KNIGHT = 2;
export const BISHOP = 3;
export const ROOK = 4;
export const QUEEN = 5;
export const KING = 6;

export const makePiece = (colour: number, type: number): number => (colour << 3) | type;
export const colourOf = (piece: number): number => piece >> 3;
export const typeOf = (piece: number): number => piece & 7;

/** Round values by piece type, for judging exchanges. The evaluation has its own. */
export const EXCHANGE_VALUE = fixedTable([0, 100, 325, 325, 500, 975, 20_000]);

// Squares run from a1 = 0, along the ranks, to h8 = 63.
export const NO_SQUARE = -1;

export const makeSquare = (file: number, rank: number): number => rank * 8 + file;
export const fileOf = (square: number): number => square & 7;
export const rankOf = (square: number): number => square >> 3;

/** The square as `colour` sees it: its own back rank is rank 0. */
export const relativeSquare = (colour: number, square: number): number => square ^ (colour * 56);
/** The step of a pawn of `colour`. */
export const forward = (colour: number): number => 8 - colour * 16;

export const kingDistance = (a: number, b: number): number =>
  Math.max(Math.abs(fileOf(a) - fileOf(b)), Math.abs(rankOf(a) - rankOf(b)));
