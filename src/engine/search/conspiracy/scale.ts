import { isMate } from '../../game/score';

/** The few values that a conspiracy search tells apart, as buckets numbered from 0. */
export interface Scale {
  size: number;
  /** The width of a bucket. */
  grain: number;
  /** Never falls as the value rises. `centre` is the root's first value. */
  bucketOf(value: number, centre: number): number;
  /** The value in the middle of a bucket, or ±Infinity for a bucket of mates. */
  valueOf(bucket: number, centre: number): number;
}

const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

/** A bucket for each whole number, as on a textbook tree. */
export function wholeNumbers(least: number, most: number): Scale {
  return {
    size: most - least + 1,
    grain: 1,
    bucketOf: (value) => clamp(value, least, most) - least,
    valueOf: (bucket) => least + bucket,
  };
}

/** A bucket for each of these rising values. Any other value goes to the nearest. */
export function listedValues(values: readonly number[], grain: number): Scale {
  return {
    size: values.length,
    grain,
    bucketOf: (value) =>
      values.findIndex((own, i) => i === values.length - 1 || 2 * value < own + values[i + 1]),
    valueOf: (bucket) => values[bucket],
  };
}

const REACH = 10;

/** Ten buckets each way from the centre, each `grain` wide, and one for each side's mates. */
export function centredBuckets(grain: number): Scale {
  const middle = REACH + 1;
  const usable = (centre: number): number => (isMate(centre) ? 0 : centre);
  return {
    size: 2 * middle + 1,
    grain,
    bucketOf(value, centre) {
      if (isMate(value)) return value > 0 ? 2 * middle : 0;
      const offset = value - usable(centre);
      return middle + Math.sign(offset) * Math.min(REACH, Math.round(Math.abs(offset) / grain));
    },
    valueOf(bucket, centre) {
      const steps = bucket - middle;
      return Math.abs(steps) > REACH ? steps * Infinity : usable(centre) + steps * grain;
    },
  };
}
