import { WHITE } from '../../engine/chess/piece';
import { type Bound, isMate, negate, pliesToMate } from '../../engine/game/score';

/** From White's side. A mate is in moves, and 0 when it stands on the board. */
export type Score = { cp: number } | { mate: number };

/** `score` is for `side`. Mates are counted from the root of the search. */
export function whiteScore(score: number, side: number): Score {
  const white = side === WHITE ? score : negate(score);
  if (!isMate(white)) return { cp: white };
  const moves = Math.ceil(pliesToMate(white) / 2);
  return { mate: white > 0 ? moves : negate(moves) };
}

export function whiteBound(bound: Bound, side: number): Bound {
  if (side === WHITE || bound === 'exact') return bound;
  return bound === 'lower' ? 'upper' : 'lower';
}

const BOUND_SIGNS = { exact: '', lower: '≥ ', upper: '≤ ' };

export function makePawnsText(centipawns: number, decimals = 2): string {
  const sign = centipawns > 0 ? '+' : centipawns < 0 ? '−' : '';
  return sign + (Math.abs(centipawns) / 100).toFixed(decimals);
}

/** `+0.35`, `≤ −1.20`, `#3`, `#−3`. */
export function makeScoreText(score: Score, bound: Bound = 'exact'): string {
  const text = 'cp' in score ? makePawnsText(score.cp) : `#${score.mate}`.replace('-', '−');
  return BOUND_SIGNS[bound] + text;
}
