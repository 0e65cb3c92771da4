// Mean evaluation by depth, after Guid and Bratko's "Influence of Search Depth on Position Evaluation".
import { DEPTH_TITLE } from '../../figures/axes';
import { estimateAt, type Exhibit, type Plot, rounded, signedText } from '../../figures/plot';
import { makeCountText } from '../../notation/numbers';
import { clusteredMean, type Estimate } from '../../stats/estimate';
import {
  cappedScore,
  type Dataset,
  type Group,
  groupBy,
  MATE_RULE,
  type Observation,
} from './observations';
import { countGroup, FEWEST_DRAWN, positionCases, ratePlot } from './rate-figures';
import { depthsUpTo } from './rates';

export const GROUPINGS = {
  deepest: 'the deepest score',
  shallow: 'a shallow score',
  result: 'the game’s result',
};
export type Grouping = keyof typeof GROUPINGS;
export const GROUPING_IDS = Object.keys(GROUPINGS) as Grouping[];

/** The paper's six groups. It gives no boundaries for the four subsets of the last. */
const GROUP_BOUNDS = [-200, -100, 0, 100, 200];
const WON_BOUNDS = [200, 300, 400, 600];
const RESULT_NAMES = { '0-1': 'Black won', '1/2-1/2': 'Drawn', '1-0': 'White won' };

interface DriftGroup extends Group {
  /** Centipawns, for each of the study's depths. */
  means: Estimate[];
  /** The mean of each position's last score less its first. */
  gain: Estimate;
}

const pawnsText = (centipawns: number): string => signedText(centipawns / 100);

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
export function measureDrift(dataset: Dataset, grouping: Grouping, shallow = 2) {
  const { observations, depth: lastDepth } = dataset;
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
  const byResult = grouping === 'result';
  const groups = byResult
    ? groupBy(whole, ({ result }) => RESULT_NAMES[result ?? '1-0'], Object.values(RESULT_NAMES))
    : byScore(whole, decidedAt, GROUP_BOUNDS);
  const winning = whole.filter((own) =>
    byResult ? own.result === '1-0' : cappedScore(own, decidedAt) >= WON_BOUNDS[0],
  );
  const won = byScore(winning, decidedAt, byResult ? GROUP_BOUNDS.slice(2) : WON_BOUNDS);
  return {
    depths,
    /** The depth whose score decides the group, unless the result does. */
    decidedAt,
    groups: groups.map(measured),
    won: won.map(measured),
    /** Positions that lack a score at one of the depths, or a result where that decides. */
    leftOut: observations.length - whole.length,
  };
}

const WARNINGS = {
  deepest: 'Grouping by the last score can create drift by itself: compare the other groupings.',
  shallow: 'Groups chosen by an early score tend to fall back towards the mean.',
  result: 'The result is independent of the search, though players make mistakes.',
};

const drawn = (groups: DriftGroup[]): DriftGroup[] =>
  groups.filter(({ observations }) => observations.length >= FEWEST_DRAWN);

function meansPlot(dataset: Dataset, depths: number[], groups: DriftGroup[]): Plot {
  const [from] = depths;
  const series = groups.map(({ name, observations, means }) => ({
    label: name,
    points: depths.map((to, i) => ({
      ...estimateAt(to, means[i], 1 / 100),
      n: observations.length,
      behind: () =>
        positionCases(dataset, `${name}: from depth ${from} to ${to}`, observations, [from, to]),
    })),
  }));
  return {
    series,
    xName: DEPTH_TITLE,
    yName: 'Mean pawns, for White',
    yText: signedText,
    xHolds: [2, Math.max(3, dataset.depth)],
  };
}

export function driftFigures(dataset: Dataset, grouping: Grouping, shallow: number): Exhibit[] {
  const { depths, decidedAt, groups, won, leftOut } = measureDrift(dataset, grouping, shallow);
  const how = `grouped by ${grouping === 'result' ? GROUPINGS.result : `the score at depth ${decidedAt}`}`;
  const lacking = grouping === 'result' ? 'a depth or a game’s result' : 'a depth';
  const ends = [depths.at(0) ?? 2, depths.at(-1) ?? dataset.depth].map((depth) => `Depth ${depth}`);
  const rowOf =
    (prefix: string) =>
    ({ name, observations, means, gain }: DriftGroup) => [
      prefix + name,
      observations.length,
      ...[means[0].value, means[means.length - 1].value, gain.value, gain.low, gain.high].map(
        (value) => rounded(value / 100),
      ),
    ];
  return [
    {
      title: 'Mean evaluation',
      caption:
        groups.length > 0
          ? `Positions ${how}. ${WARNINGS[grouping]}`
          : `No position has ${grouping === 'result' ? 'a game’s result. Take positions from games, or group by a score' : 'a score at every depth yet'}.`,
      plot: meansPlot(dataset, depths, drawn(groups)),
    },
    {
      title: 'Won positions',
      caption:
        drawn(won).length > 0
          ? `${grouping === 'result' ? 'White’s wins' : 'Those at +2 or more'}, split by the score at depth ${decidedAt}. Bands are 95% intervals that allow for shared games.`
          : 'Too few positions are won for White. Positions from games, or endgames, have more.',
      plot: meansPlot(dataset, depths, drawn(won)),
    },
    {
      title: 'Best change by group',
      caption: `How often the best move changes, in positions ${how}.`,
      plot: ratePlot(
        drawn(groups).map((group) => countGroup(dataset, group)),
        'bestChange',
      ),
    },
    {
      title: 'Drift',
      caption: `In pawns, with the 95% interval of the change. ${MATE_RULE} Groups of under ${FEWEST_DRAWN} are not drawn. Left out for lack of ${lacking}: ${makeCountText(leftOut)}.`,
      table: {
        columns: ['Group', 'n', ...ends, 'Change', 'Low', 'High'],
        rows: [...groups.map(rowOf('')), ...won.map(rowOf('Won: '))],
      },
    },
  ];
}
