import { WHITE } from '../../engine/chess/piece';
import { type Bound, isMate, matedIn, mateIn, negate, pliesToMate } from '../../engine/game/score';

/** From White's side. A mate is in moves, and 0 when it stands on the board. */
export type Score = { cp: number } | { mate: number };

/** `score` is for `side`. Mates are counted from the root of the search. */
export function whiteScore(score: number, side: number): Score {
  const white = side === WHITE ? score : negate(score);
  if (!isMate(white)) return { cp: white };
  const moves = Math.ceil(pliesToMate(white) / 2);
  return { mate: white > 0 ? moves : negate(moves) };
}

/** The inverse of `whiteScore`. */
export function sideScore(score: Score, side: number): number {
  const own = scoreForWhite(score, side);
  if ('cp' in own) return own.cp;
  return own.mate > 0 ? mateIn(2 * own.mate - 1) : matedIn(-2 * own.mate);
}

/** A score given for `side`, as UCI gives it, from White's side. */
export function scoreForWhite(score: Score, side: number): Score {
  if (side === WHITE) return score;
  return 'cp' in score ? { cp: negate(score.cp) } : { mate: negate(score.mate) };
}

export function whiteBound(bound: Bound, side: number): Bound {
  if (side === WHITE || bound === 'exact') return bound;
  return bound === 'lower' ? 'upper' : 'lower';
}

/** What an engine's centipawns are worth in Stockfish's: `below` each up to the knee, and `above` past it. */
export interface PawnScale {
  knee: number;
  below: number;
  above: number;
}

/** Ours are fitted to club games. Stockfish makes more of a clear lead, and less of a huge one. */
export const SCALES = {
  stockfish: { knee: 0, below: 1, above: 1 },
  handwritten: { knee: 250, below: 1.6, above: 0.6 },
  learned: { knee: 250, below: 1.6, above: 1.1 },
} satisfies Record<string, PawnScale>;

/** White's, in per cent, on Lichess's curve for Stockfish's centipawns. */
export function winningChances(score: Score, { knee, below, above }: PawnScale): number {
  if ('mate' in score) return score.mate > 0 ? 100 : 0;
  const lead = Math.abs(score.cp);
  const worth = below * Math.min(knee, lead) + above * Math.max(0, lead - knee);
  return 100 / (1 + Math.exp(-0.00368208 * Math.sign(score.cp) * worth));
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

/** Two values for `side`, as an interval from White's side. */
export function makeIntervalText(low: number, high: number, side: number): string {
  const ends = side === WHITE ? [low, high] : [high, low];
  return `[${ends.map((end) => makeScoreText(whiteScore(end, side))).join(', ')}]`;
}

/** A score in one cell of a table: centipawns, or a mate as text. */
export const scoreCell = (score: Score): number | string =>
  'cp' in score ? score.cp : `#${score.mate}`;

/** A score in two cells, so that both are numbers. */
export const SCORE_COLUMNS = ['centipawns', 'mate'];
export const scoreCells = (score: Score | null): (number | null)[] => [
  score && 'cp' in score ? score.cp : null,
  score && 'mate' in score ? score.mate : null,
];
