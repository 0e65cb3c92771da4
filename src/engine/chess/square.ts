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
