import { mean, sum } from 'simple-statistics';
import { type Estimate, Z_95 } from './estimate';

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
