// Estimates with their 95% intervals.
import { mean, sum } from 'simple-statistics';

export const Z_95 = 1.96;

export interface Estimate {
  value: number;
  /** The ends of the 95% interval. */
  low: number;
  high: number;
}

/** `20.0 (16.1 to 24.5)`, with each number written by `text`. */
export const makeEstimateText = (
  { value, low, high }: Estimate,
  text: (value: number) => string,
): string => `${text(value)} (${text(low)} to ${text(high)})`;

export interface Proportion extends Estimate {
  count: number;
  n: number;
  standardError: number;
}

/** `count` of `n`, in per cent, with Wilson's interval: Equation 3 of Steenhuisen (2005). */
export function wilsonInterval(count: number, n: number): Proportion {
  const share = count / n;
  const centre = count + Z_95 ** 2 / 2;
  const margin = Z_95 * Math.sqrt(count * (1 - share) + Z_95 ** 2 / 4);
  const scale = 100 / (n + Z_95 ** 2);
  return {
    count,
    n,
    value: 100 * share,
    standardError: 100 * Math.sqrt((share * (1 - share)) / Math.max(1, n - 1)),
    low: Math.max(0, scale * (centre - margin)),
    high: Math.min(100, scale * (centre + margin)),
  };
}

/**
 * A mean whose interval allows for values of one cluster being alike, as positions of one game are
 * (Liang and Zeger, 1986). With a cluster to each value it is the usual interval. One cluster gives
 * no interval, and both ends are NaN.
 */
export function clusteredMean(values: number[], clusters: readonly number[]): Estimate {
  const value = mean(values);
  const residuals = new Map<number, number>();
  clusters.forEach((cluster, i) =>
    residuals.set(cluster, (residuals.get(cluster) ?? 0) + values[i] - value),
  );
  const squares = sum(Array.from(residuals.values(), (residual) => residual ** 2));
  const { size } = residuals;
  const margin = size < 2 ? NaN : (Z_95 * Math.sqrt((squares * size) / (size - 1))) / values.length;
  return { value, low: value - margin, high: value + margin };
}
