// Zobrist keys of 64 bits, each as two neighbouring entries.
import { seededRandom } from '../game/random';
import { KING, PAWN, typeOf } from './piece';

const random = seededRandom(1970);
const randomKeys = (count: number): Int32Array =>
  Int32Array.from({ length: count * 2 }, () => random.bits());

export const pieceKeyAt = (piece: number, square: number): number => (piece * 64 + square) * 2;

export const PIECE_KEYS = randomKeys(16 * 64);
/** Zero for all but pawns and kings, which alone decide pawn structure and king shelter. */
export const STRUCTURE_KEYS = PIECE_KEYS.map((key, at) =>
  [PAWN, KING].includes(typeOf(at >> 7)) ? key : 0,
);
export const CASTLING_KEYS = randomKeys(16);
export const EN_PASSANT_KEYS = randomKeys(8);
export const SIDE_KEY = randomKeys(1);
