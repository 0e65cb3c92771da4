/*
 * Wald's sequential probability ratio test, on the pairs of games of a match. The likelihood ratio is
 * Van den Bergh's normal approximation, with the variance that the pairs themselves show.
 */

/** The chance of accepting either hypothesis when the other holds. */
const ERROR_RATE = 0.05;
export const SPRT_BOUND = Math.log((1 - ERROR_RATE) / ERROR_RATE);
/** A lost, a level and a won pair count towards the variance. Without them the first few, if alike, would decide. */
const IMAGINED = { pairs: 3, squares: 0.5 };

export interface Sprt {
  /** The rating differences of the hypotheses H0 and H1. */
  elo0: number;
  elo1: number;
  /** The log-likelihood ratio, after so many pairs. */
  llr: number;
  pairs: number;
  accepted: 'H0' | 'H1' | null;
}

const expectedScore = (elo: number): number => 1 / (1 + 10 ** (-elo / 400));

/** `pairs` are shares of the points, from 0 to 1, in the order played. Those after the decision are not looked at. */
export function sequentialTest(pairs: readonly number[], elo0: number, elo1: number): Sprt {
  const [low, high] = [elo0, elo1].map(expectedScore);
  const test: Sprt = { elo0, elo1, llr: 0, pairs: 0, accepted: null };
  let [sum, squares] = [0, 0];
  for (const pair of pairs) {
    sum += pair;
    squares += pair * pair;
    const count = ++test.pairs;
    const variance = (squares - (sum * sum) / count + IMAGINED.squares) / (count + IMAGINED.pairs);
    test.llr = ((high - low) * (sum - (count * (low + high)) / 2)) / variance;
    if (Math.abs(test.llr) >= SPRT_BOUND) return { ...test, accepted: test.llr > 0 ? 'H1' : 'H0' };
  }
  return test;
}
