/*
 * The percentile bootstrap (Efron, 1979), for observations that fall into a few kinds. Drawing n
 * of them with replacement gives each kind a multinomial count, so the counts are drawn directly,
 * and the cost hardly grows with n.
 */
import { quantileSorted, sum } from 'simple-statistics';
import { type Random, seededRandom } from '../../engine/game/random';
import type { Estimate } from './estimate';

export const BOOTSTRAP_SAMPLES = 10_000;
/** A statistic that is undefined in more samples than this has no interval. */
const MOST_UNDEFINED = 0.025;

const logFactorials = [0];

function logFactorial(n: number): number {
  for (let next = logFactorials.length; next <= n; next++)
    logFactorials.push(logFactorials[next - 1] + Math.log(next));
  return logFactorials[n];
}

/** By inversion, walking outwards from the mode. */
export function drawBinomial(random: Random, n: number, p: number): number {
  if (p <= 0 || p >= 1) return p <= 0 ? 0 : n;
  const odds = p / (1 - p);
  const mode = Math.floor((n + 1) * p);
  let above = Math.exp(
    logFactorial(n) -
      logFactorial(mode) -
      logFactorial(n - mode) +
      mode * Math.log(p) +
      (n - mode) * Math.log1p(-p),
  );
  let below = above;
  let left = (random.bits() >>> 0) / 2 ** 32 - above;
  for (let [low, high] = [mode, mode]; left >= 0 && (low > 0 || high < n);) {
    if (high < n) {
      above *= (odds * (n - high)) / ++high;
      if ((left -= above) < 0) return high;
    }
    if (low > 0) {
      below *= low / (odds * (n - --low));
      if ((left -= below) < 0) return low;
    }
  }
  return mode;
}

/** One estimate for each of `statistics`, or null where the data cannot give one. */
export function bootstrap(
  counts: number[],
  statistics: ((counts: number[]) => number)[],
  seed: number,
): (Estimate | null)[] {
  const random = seededRandom(seed);
  const n = sum(counts);
  const drawn = [...counts];
  const samples = statistics.map(() => new Float64Array(BOOTSTRAP_SAMPLES));
  for (let sample = 0; sample < BOOTSTRAP_SAMPLES; sample++) {
    let [toDraw, unseen] = [n, n];
    counts.forEach((count, kind) => {
      drawn[kind] = count === 0 ? 0 : drawBinomial(random, toDraw, count / unseen);
      toDraw -= drawn[kind];
      unseen -= count;
    });
    statistics.forEach((statistic, i) => (samples[i][sample] = statistic(drawn)));
  }
  return statistics.map((statistic, i) => {
    const value = statistic(counts);
    const sorted = Array.from(samples[i].filter(Number.isFinite).sort());
    if (!Number.isFinite(value) || sorted.length < (1 - MOST_UNDEFINED) * BOOTSTRAP_SAMPLES)
      return null;
    return { value, low: quantileSorted(sorted, 0.025), high: quantileSorted(sorted, 0.975) };
  });
}
