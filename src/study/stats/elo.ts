// A match's score, and the difference in rating that it implies.
import { mean } from 'simple-statistics';
import { type Estimate, makeEstimateText, Z_95 } from './estimate';

/** Agresti and Coull's two successes and two failures. Without them, equal pairs would claim certainty. */
const IMAGINED_PAIRS = [0, 0, 1, 1];

/** The rating difference at which a player expects this share of the points. Infinite at 0 and 1. */
export const scoreToElo = (score: number): number => 400 * Math.log10(score / (1 - score));

/**
 * A match's score, from the share of the points (0 to 1) in each pair of games. The two games of
 * an opening are not independent, so the pair is the unit.
 */
export function estimateScore(pairs: readonly number[]): Estimate {
  const padded = [...pairs, ...IMAGINED_PAIRS];
  const centre = mean(padded);
  const variance = mean(padded.map((pair) => (pair - centre) ** 2));
  const margin = Z_95 * Math.sqrt(variance / padded.length);
  return {
    value: pairs.length > 0 ? mean(pairs) : NaN,
    low: Math.max(0, centre - margin),
    high: Math.min(1, centre + margin),
  };
}

export const estimateElo = ({ value, low, high }: Estimate): Estimate => ({
  value: scoreToElo(value),
  low: scoreToElo(low),
  high: scoreToElo(high),
});

/** `55.0% (48.1% to 61.7%)`. */
export const makeShareText = (score: Estimate): string =>
  makeEstimateText(score, (share) => `${(100 * share).toFixed(1)}%`);

/** `+35 (−13 to +83)`. */
export const makeEloText = (elo: Estimate): string =>
  makeEstimateText(elo, (difference) => {
    const whole = Math.round(difference);
    const sign = whole > 0 ? '+' : whole < 0 ? '−' : '';
    return sign + (Number.isFinite(whole) ? String(Math.abs(whole)) : '∞');
  });
