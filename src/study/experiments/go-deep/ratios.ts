// The ratios of one depth's rate to the last one's, for Heinz's approximation (Steenhuisen, Section 6).
import { bootstrap } from '../../stats/bootstrap';
import type { Estimate } from '../../stats/estimate';
import { EXCLUSIONS, type Observation, type Outcome, outcomeAt } from './observations';
import { depthsUpTo } from './rates';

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

const kindOf = (outcome: Outcome): number =>
  outcome === 'same'
    ? COUNTED
    : outcome === 'fresh'
      ? FRESH
      : outcome in EXCLUSIONS
        ? EXCLUDED
        : CHANGED;

export function transitionsOf(observations: Observation[], lastDepth: number): Transitions[] {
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
    const [bestChange, freshBest, freshBestGivenChange] = bootstrap(
      counts,
      statistics,
      seed + depth,
    );
    return { depth, bestChange, freshBest, freshBestGivenChange };
  });
}
