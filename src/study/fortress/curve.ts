// A score against depth, read as Guid and Bratko read it.
import { mean } from 'simple-statistics';
import type { Score } from '../notation/score';

/** A mate stands for more than any material. */
const MATE_CENTIPAWNS = 10_000;

export const centipawnsOf = (score: Score): number =>
  'cp' in score ? score.cp : Math.sign(score.mate) * MATE_CENTIPAWNS;

/** What was gained over the second half of the depths. Each end is the mean of two, which evens out odd and even. */
export function gainOf(scores: readonly number[]): number {
  if (scores.length < 4) return 0;
  const half = scores.length >> 1;
  return mean(scores.slice(-2)) - mean(scores.slice(half - 1, half + 1));
}
