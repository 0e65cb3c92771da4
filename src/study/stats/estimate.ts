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
