// The squares that each side attacks in the position being evaluated.
import { fixedSet } from '../bitboard';

/** Laid out as `Men.sets`: by colour and type, with `ALL` for any man. */
export const attacked = fixedSet(16);
/** In place of a piece type: by at least two men. */
export const TWICE = 7;
