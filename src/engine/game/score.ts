/** No line of a search is longer than this. */
export const MAX_PLY = 120;

// Scores fit 16 signed bits, so that tables and recorded trees can store them compactly.
export const DRAW = 0;
const MATE = 31_000;
export const INFINITE = 32_000;
export const NO_SCORE = 32_001;

export const matedIn = (plies: number): number => plies - MATE;
export const mateIn = (plies: number): number => MATE - plies;
export const isMate = (score: number): boolean => Math.abs(score) >= MATE - 2 * MAX_PLY;
export const pliesToMate = (score: number): number => MATE - Math.abs(score);

/** The same score for the other side. Plain `-score` turns 0 into the float -0. */
export const negate = (score: number): number => -score | 0;

/** What a fail-soft score says about the true value. */
export type Bound = 'exact' | 'lower' | 'upper';

export function boundOf(score: number, alpha: number, beta: number): Bound {
  if (score <= alpha) return 'upper';
  return score >= beta ? 'lower' : 'exact';
}
