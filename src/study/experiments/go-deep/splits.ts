// Ways to split a run's positions, as Steenhuisen's Figures 1 and 2 do.
import { PHASES, phaseOf } from '../../sets/phase';
import type { Observation } from './observations';

export const SPLITS = {
  none: 'All positions',
  set: 'By set',
  phase: 'By game phase',
  mate: 'By mate distance',
};
export type Split = keyof typeof SPLITS;
export const SPLIT_IDS = Object.keys(SPLITS) as Split[];

export interface Group {
  name: string;
  observations: Observation[];
}

const LONGEST_MATE = 7;
const UNKNOWN = 'Unknown phase';
const mateName = (moves: number): string =>
  moves === 0 ? 'No mate found' : moves > LONGEST_MATE ? 'Longer mates' : `Mate in ${moves}`;
const MATES = [1, 2, 3, 4, 5, 6, 7, 8, 0].map(mateName);

/** The distance that the input gives, or else the one that the deepest search found. */
function mateOf({ mate, scores }: Observation): number {
  const deepest = scores.at(-1);
  return Math.abs(mate ?? (deepest && 'mate' in deepest ? deepest.mate : 0));
}

/** In the order of `names`, and then of first appearance. Empty groups are left out. */
export function groupBy(
  observations: Observation[],
  nameOf: (observation: Observation) => string | null,
  names: readonly string[] = [],
): Group[] {
  const groups = new Map<string, Observation[]>(names.map((name) => [name, []]));
  for (const observation of observations) {
    const name = nameOf(observation);
    if (name !== null && !groups.get(name)?.push(observation)) groups.set(name, [observation]);
  }
  return [...groups]
    .filter(([, own]) => own.length > 0)
    .map(([name, own]) => ({ name, observations: own }));
}

export function splitBy(observations: Observation[], split: Split): Group[] {
  switch (split) {
    case 'none':
      return [{ name: SPLITS.none, observations }];
    case 'set':
      return groupBy(observations, ({ set }) => set);
    case 'phase':
      return groupBy(observations, ({ fen }) => (fen ? phaseOf(fen) : UNKNOWN), PHASES);
    case 'mate':
      return groupBy(observations, (observation) => mateName(mateOf(observation)), MATES);
  }
}
