import { type Estimate, Z_95 } from './estimate';

export interface Proportion extends Estimate {
  count: number;
  n: number;
  standardError: number;
}

/** `count` of `n`, in per cent, with Wilson's interval: Equation 3 of Steenhuisen (2005). */
export function proportionOf(count: number, n: number): Proportion {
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
