// A move is 16 bits: origin (6), destination (6) and kind (4).
export const PLAIN = 0;
export const DOUBLE_STEP = 1;
export const CASTLING = 2;
export const EN_PASSANT = 3;
/** Added to the type of the new piece. */
export const PROMOTION = 8;

/** Passing the turn. No real move has these bits. */
export const NULL_MOVE = 0xffff;

export const makeMove = (from: number, to: number, kind: number): number =>
  from | (to << 6) | (kind << 12);

export const originOf = (move: number): number => move & 63;
export const destinationOf = (move: number): number => (move >> 6) & 63;
export const kindOf = (move: number): number => move >> 12;
/** The type of the new piece, or 0. */
export const promotionOf = (move: number): number => (move >> 15) * ((move >> 12) & 7);
