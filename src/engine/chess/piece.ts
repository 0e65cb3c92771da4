import { fixedTable } from '../game/fixed-table';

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
