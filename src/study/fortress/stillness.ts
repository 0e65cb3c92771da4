// Whether the attacker's score stands still while a position is played out.
import { quantile } from 'simple-statistics';

/** As shares of the first lead. Outside them, the play has changed the position too much to prove anything of it. */
const KEPT = { least: 0.6, most: 1.15 };

export interface Stillness {
  state: 'still' | 'shrunk' | 'grown' | 'moving';
  /** The 10th, 50th and 90th percentiles of the score. */
  low: number;
  middle: number;
  high: number;
}

/** Of the last `plies` scores. `steady` is the most that they may wander, in per cent. */
export function stillnessOf(
  scores: number[],
  plies: number,
  lead: number,
  steady: number,
): Stillness {
  // Each ply with the one before, as the two sides never see quite the same.
  const late = scores.map((score, i) => (score + (scores[i - 1] ?? score)) / 2).slice(-plies);
  const [low, middle, high] = quantile(late, [0.1, 0.5, 0.9]);
  const band = { low, middle, high };
  if (middle < KEPT.least * lead) return { state: 'shrunk', ...band };
  if (middle > KEPT.most * lead) return { state: 'grown', ...band };
  return { state: 100 * (high - low) > steady * middle ? 'moving' : 'still', ...band };
}
