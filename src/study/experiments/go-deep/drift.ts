// Mean evaluation by depth, after Guid and Bratko's "Influence of Search Depth on Position Evaluation".
import { clusteredMean, type Estimate } from '../../stats/estimate';
import { type Dataset, type Group, groupBy, type Observation } from './observations';
import { depthsUpTo } from './rates';

export const GROUPINGS = {
  deepest: 'the deepest score',
  shallow: 'a shallow score',
  result: 'the game’s result',
};
export type Grouping = keyof typeof GROUPINGS;
export const GROUPING_IDS = Object.keys(GROUPINGS) as Grouping[];

/** In centipawns. One mate, or one queening race, would otherwise swamp a group's mean. */
const CAP = 1000;
export const MATE_RULE = `Scores are capped at ±${CAP / 100} pawns. A mate counts as the cap, at its depth and all deeper ones.`;

/** The paper's six groups. It gives no boundaries for the four subsets of the last. */
const GROUP_BOUNDS = [-200, -100, 0, 100, 200];
const WON_BOUNDS = [200, 300, 400, 600];
const RESULT_NAMES = { '0-1': 'Black won', '1/2-1/2': 'Drawn', '1-0': 'White won' };

export interface DriftGroup extends Group {
  /** Centipawns, for each of the study's depths. */
  means: Estimate[];
  /** The mean of each position's last score less its first. */
  gain: Estimate;
}

export interface Drift {
  grouping: Grouping;
  depths: number[];
  /** The depth whose score decides the group, unless the result does. */
  decidedAt: number;
  groups: DriftGroup[];
  won: DriftGroup[];
  /** Positions that lack a score at one of the depths, or a result where that decides. */
  leftOut: number;
}

/** NaN where there is none. */
export function cappedScore({ scores, mateDepth }: Observation, depth: number): number {
  const score = scores.at(Math.min(depth, mateDepth ?? depth) - 1);
  if (!score) return NaN;
  return 'cp' in score ? Math.max(-CAP, Math.min(CAP, score.cp)) : Math.sign(score.mate) * CAP;
}

const pawnsText = (centipawns: number): string =>
  `${centipawns > 0 ? '+' : centipawns < 0 ? '−' : ''}${Math.abs(centipawns) / 100}`;

function byScore(observations: Observation[], depth: number, bounds: number[]): Group[] {
  const names = [
    `Below ${pawnsText(bounds[0])}`,
    ...bounds.map((bound, i) =>
      i + 1 < bounds.length
        ? `${pawnsText(bound)} to ${pawnsText(bounds[i + 1])}`
        : `${pawnsText(bound)} or more`,
    ),
  ];
  const nameOf = (observation: Observation): string => {
    const score = cappedScore(observation, depth);
    return names[bounds.findLastIndex((bound) => score >= bound) + 1];
  };
  return groupBy(observations, nameOf, names);
}

/** Every depth averages the same positions, so only depths that half of them completed are used. */
export function driftOf(
  { observations, depth: lastDepth }: Dataset,
  grouping: Grouping,
  shallow = 2,
): Drift {
  const has = (observation: Observation, depth: number): boolean =>
    !Number.isNaN(cappedScore(observation, depth));
  const depths = depthsUpTo(lastDepth).filter(
    (depth) =>
      2 * observations.filter((own) => has(own, depth)).length >= Math.max(1, observations.length),
  );
  const [first, last] = [depths.at(0) ?? 0, depths.at(-1) ?? 0];
  const whole = observations.filter(
    (own) =>
      depths.length > 0 &&
      depths.every((depth) => has(own, depth)) &&
      (grouping !== 'result' || own.result),
  );
  const decidedAt =
    grouping === 'deepest' ? last : (depths.find((depth) => depth >= shallow) ?? last);

  const measured = (group: Group): DriftGroup => {
    const clusters = group.observations.map(({ game }, i) => game ?? -1 - i);
    const meanOf = (value: (observation: Observation) => number): Estimate =>
      clusteredMean(group.observations.map(value), clusters);
    return {
      ...group,
      means: depths.map((depth) => meanOf((own) => cappedScore(own, depth))),
      gain: meanOf((own) => cappedScore(own, last) - cappedScore(own, first)),
    };
  };
  const [groups, won] =
    grouping === 'result'
      ? [
          groupBy(
            whole,
            ({ result }) => RESULT_NAMES[result ?? '1-0'],
            Object.values(RESULT_NAMES),
          ),
          byScore(
            whole.filter(({ result }) => result === '1-0'),
            decidedAt,
            GROUP_BOUNDS.slice(2),
          ),
        ]
      : [
          byScore(whole, decidedAt, GROUP_BOUNDS),
          byScore(
            whole.filter((own) => cappedScore(own, decidedAt) >= WON_BOUNDS[0]),
            decidedAt,
            WON_BOUNDS,
          ),
        ];
  return {
    grouping,
    depths,
    decidedAt,
    groups: groups.map(measured),
    won: won.map(measured),
    leftOut: observations.length - whole.length,
  };
}

export const describeGrouping = ({ grouping, decidedAt }: Drift): string =>
  grouping === 'result'
    ? 'grouped by the game’s result'
    : `grouped by the score at depth ${decidedAt}`;
