import { fixedSet } from '../chess/bitboard';

/** The named parts of the evaluation. The first five are filled from pawns and kings first. */
export const TERM_NAMES = [
  'Material',
  'Placement',
  'Pawn structure',
  'Passed pawns',
  'King shelter',
  'Mobility',
  'King attack',
  'Piece activity',
  'Threats',
  'Cornered king',
  'Tempo',
] as const;

export const MATERIAL = 0;
export const PLACEMENT = 1;
export const PAWN_STRUCTURE = 2;
export const PASSED_PAWNS = 3;
export const KING_SHELTER = 4;
export const MOBILITY = 5;
export const KING_ATTACK = 6;
export const ACTIVITY = 7;
export const THREATS = 8;
export const CORNERED_KING = 9;
export const TEMPO = 10;

/** The terms of the position evaluated last, from White's side. */
export const terms = new Int32Array(new ArrayBuffer(4 * TERM_NAMES.length));

/** A middlegame and an endgame value in one integer, so that one addition sums both. */
export const pair = (middlegame: number, endgame: number): number =>
  ((endgame << 16) + middlegame) | 0;

/** The phase with all pieces on the board; it is 0 with only pawns and kings. */
export const FULL_PHASE = 24;

export function taper(both: number, phase: number): number {
  const middlegame = (both << 16) >> 16;
  const endgame = (both + 0x8000) >> 16;
  return ((Math.imul(middlegame, phase) + Math.imul(endgame, FULL_PHASE - phase)) / FULL_PHASE) | 0;
}

/** Terms count for White, so Black's are subtracted. */
export const signOf = (colour: number): number => 1 - 2 * colour;

// The squares that each side attacks in the position being evaluated.

/** Laid out as `Men.sets`: by colour and type, with `ALL` for any man. */
export const attacked = fixedSet(16);
/** In place of a piece type: by at least two men. */
export const TWICE = 7;
