// A move is 16 bits: origin (6), destination (6) and kind (4).
import { BLACK, WHITE } from './piece';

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

export interface CastlingRight {
  bit: number;
  colour: number;
  king: number;
  kingTo: number;
  rook: number;
}

/** In the order of a FEN's `KQkq`. */
export const CASTLING_RIGHTS: readonly CastlingRight[] = [
  { bit: 1, colour: WHITE, king: 4, kingTo: 6, rook: 7 },
  { bit: 2, colour: WHITE, king: 4, kingTo: 2, rook: 0 },
  { bit: 4, colour: BLACK, king: 60, kingTo: 62, rook: 63 },
  { bit: 8, colour: BLACK, king: 60, kingTo: 58, rook: 56 },
];

/** The rights that outlive a move from or to each square. */
export const RIGHTS_KEPT = new Uint8Array(64).fill(15);
for (const { bit, king, rook } of CASTLING_RIGHTS) {
  RIGHTS_KEPT[king] &= ~bit;
  RIGHTS_KEPT[rook] &= ~bit;
}

export const rookOrigin = (kingFrom: number, kingTo: number): number =>
  kingTo > kingFrom ? kingTo + 1 : kingTo - 2;
export const rookDestination = (kingFrom: number, kingTo: number): number =>
  (kingFrom + kingTo) >> 1;
