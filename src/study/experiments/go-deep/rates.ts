// The rates of Steenhuisen's "New Results in Deep-Search Behaviour" (2005), Section 2, and the
// ratios of one depth's rate to the last one's, for Heinz's approximation (Section 6).
import { bootstrap } from '../../stats/bootstrap';
import { type Estimate, type Proportion, wilsonInterval } from '../../stats/estimate';
import { type Fit, fitModels } from '../../stats/fits';
import {
  type Dataset,
  type Exclusion,
  EXCLUSIONS,
  type Observation,
  type Outcome,
  outcomeAt,
} from './observations';

export const RATES = {
  bestChange: { name: 'Best change', outcomes: ['fresh', 'back2', 'back3', 'older'], from: 2 },
  freshBest: { name: 'Fresh best', outcomes: ['fresh'], from: 2 },
  back2: { name: '(d−2) best', outcomes: ['back2'], from: 3 },
  back3: { name: '(d−3) best', outcomes: ['back3'], from: 4 },
} satisfies Record<string, { name: string; outcomes: Outcome[]; from: number }>;

export type Rate = keyof typeof RATES;
export const RATE_IDS = Object.keys(RATES) as Rate[];

/** Counts of positions. `n` is those that are not excluded. */
export interface DepthCounts extends Record<Rate, number> {
  depth: number;
  n: number;
  excluded: Record<Exclusion, number>;
}

export const depthsUpTo = (last: number, first = 2): number[] =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, i) => first + i);

const OUTCOMES = ['same', ...RATES.bestChange.outcomes, ...Object.keys(EXCLUSIONS)];

export function countsByDepth(observations: Observation[], lastDepth: number): DepthCounts[] {
  return depthsUpTo(lastDepth).map((depth) => {
    const tally = Object.fromEntries(OUTCOMES.map((name) => [name, 0])) as Record<Outcome, number>;
    for (const observation of observations) tally[outcomeAt(observation, depth)]++;
    const { same, fresh, back2, back3, older, ...excluded } = tally;
    const bestChange = fresh + back2 + back3 + older;
    return { depth, n: same + bestChange, bestChange, freshBest: fresh, back2, back3, excluded };
  });
}

/** All but best change are conditional on a change. Null where the rate is undefined. */
export function estimateRate(counts: DepthCounts, rate: Rate): Proportion | null {
  const n = rate === 'bestChange' ? counts.n : counts.bestChange;
  return n > 0 && counts.depth >= RATES[rate].from ? wilsonInterval(counts[rate], n) : null;
}

/** The positions that a rate counts at a depth. */
export function positionsWith(observations: Observation[], rate: Rate, depth: number) {
  const counted: Outcome[] = RATES[rate].outcomes;
  return observations.filter((observation) => counted.includes(outcomeAt(observation, depth)));
}

export const fitBestChange = (counts: DepthCounts[]): Fit[] =>
  fitModels(
    counts
      .filter(({ n }) => n > 0)
      .map(({ depth, n, bestChange }) => [depth, (100 * bestChange) / n]),
  );

/** The half-widths, in points, that `n` positions would give at the paper's example rates of 20% and 30%. */
export function describeMargins(n: number): string {
  const [bestChange, freshBest] = [
    wilsonInterval(0.2 * n, n),
    wilsonInterval(0.06 * n, 0.2 * n),
  ].map(({ low, high }) => (high - low) / 2);
  return `95% intervals of about ±${bestChange.toFixed(1)} points on best change, and ±${freshBest.toFixed(1)} on fresh best`;
}

/** A position's kind at one depth. Each includes what the next one does. */
const [EXCLUDED, COUNTED, CHANGED, FRESH] = [0, 1, 2, 3];
const KINDS = 4;

export const RATIOS = {
  bestChange: { name: 'Best change', of: CHANGED, among: COUNTED },
  freshBest: { name: 'Fresh best, unconditional', of: FRESH, among: COUNTED },
  freshBestGivenChange: { name: 'Fresh best, given a change', of: FRESH, among: CHANGED },
};
export type Ratio = keyof typeof RATIOS;
export const RATIO_IDS = Object.keys(RATIOS) as Ratio[];

/** How many positions are of each kind at `depth` and of each at the next: all that a ratio needs. */
export interface Transitions {
  depth: number;
  counts: number[];
}

/** Each is the rate at `depth` + 1 over the rate at `depth`. */
export type DepthRatios = { depth: number } & Record<Ratio, Estimate | null>;

function kindOf(outcome: Outcome): number {
  if (outcome in EXCLUSIONS) return EXCLUDED;
  return outcome === 'same' ? COUNTED : outcome === 'fresh' ? FRESH : CHANGED;
}

export function countTransitions(observations: Observation[], lastDepth: number): Transitions[] {
  return depthsUpTo(lastDepth - 1).map((depth) => {
    const counts = new Array<number>(KINDS * KINDS).fill(0);
    for (const own of observations)
      counts[KINDS * kindOf(outcomeAt(own, depth)) + kindOf(outcomeAt(own, depth + 1))]++;
    return { depth, counts };
  });
}

function ratioOf(counts: number[], { of, among }: (typeof RATIOS)[Ratio]): number {
  let [before, beforeAmong, after, afterAmong] = [0, 0, 0, 0];
  for (let cell = 0; cell < counts.length; cell++) {
    const first = Math.floor(cell / KINDS);
    const second = cell % KINDS;
    if (first >= of) before += counts[cell];
    if (first >= among) beforeAmong += counts[cell];
    if (second >= of) after += counts[cell];
    if (second >= among) afterAmong += counts[cell];
  }
  return after / afterAmong / (before / beforeAmong);
}

/** Whole positions are resampled, so the two depths of a ratio stay paired. */
export function bootstrapRatios(transitions: Transitions[], seed: number): DepthRatios[] {
  const statistics = RATIO_IDS.map((id) => (counts: number[]) => ratioOf(counts, RATIOS[id]));
  return transitions.map(({ depth, counts }) => {
    const found = bootstrap(counts, statistics, seed + depth);
    const [bestChange, freshBest, freshBestGivenChange] = found;
    return { depth, bestChange, freshBest, freshBestGivenChange };
  });
}

export const estimateRatios = ({ observations, depth }: Dataset, seed: number): DepthRatios[] =>
  bootstrapRatios(countTransitions(observations, depth), seed);
