import { mean } from 'simple-statistics';
import * as v from 'valibot';
import { countSchema } from '../notation/schemas';
import type { Score } from '../notation/score';

export const THRESHOLDS = {
  level: {
    name: 'Level within',
    usual: 60,
    purpose: 'Centipawns. A smaller advantage is called level.',
  },
  flat: {
    name: 'Flat within',
    usual: 20,
    purpose: 'Centipawns gained over the second half of the depths.',
  },
  progress: {
    name: 'Progress from',
    usual: 200,
    purpose: 'Centipawns gained by playing the position out, or half the lead if that is more.',
  },
  steady: {
    name: 'Steady within',
    usual: 12,
    purpose: 'Per cent of the lead, by which the score may wander in the second half of that play.',
  },
  length: {
    name: 'Moves played out',
    usual: 40,
    purpose: 'By each side. Half as many with no progress end it early.',
  },
};

export type Threshold = keyof typeof THRESHOLDS;
export const THRESHOLD_IDS = Object.keys(THRESHOLDS) as Threshold[];

const schemaOf = (id: Threshold, least: number, most: number) =>
  v.optional(countSchema(`The threshold “${id}”`, least, most), THRESHOLDS[id].usual);

export const thresholdsSchema = v.object({
  level: schemaOf('level', 0, 1000),
  flat: schemaOf('flat', 0, 1000),
  progress: schemaOf('progress', 1, 2000),
  steady: schemaOf('steady', 0, 100),
  length: schemaOf('length', 2, 100),
});

export type Thresholds = v.InferOutput<typeof thresholdsSchema>;
export const USUAL_THRESHOLDS: Thresholds = v.parse(thresholdsSchema, {});

/** In centipawns. No smaller lead is called winning, whatever it does when it is played out. */
export const WINNING_LEAD = 250;

/** About five seconds. */
export const USUAL_NODES = 2_500_000;
/** For every move at once: about half a minute. */
export const SURVEY_NODES = 15_000_000;

// A score against depth, read as Guid and Bratko read it.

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
