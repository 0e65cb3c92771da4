import { type Exhibit, type Plot, rounded, seriesColour, signedText } from '../../figures/plot';
import { makeCountText } from '../../notation/numbers';
import { describeGrouping, type Drift, type DriftGroup, MATE_RULE } from './drift';
import type { Dataset } from './observations';
import { casesOf, curveOf, DEPTH_AXIS, FEWEST_DRAWN, ratePlot } from './rate-figures';

const WARNINGS = {
  deepest: 'Grouping by the last score can create drift by itself: compare the other groupings.',
  shallow: 'Groups chosen by an early score tend to fall back towards the mean.',
  result: 'The result is independent of the search, though players make mistakes.',
};

const drawn = (groups: DriftGroup[]): DriftGroup[] =>
  groups.filter(({ observations }) => observations.length >= FEWEST_DRAWN);

function meansPlot(dataset: Dataset, depths: number[], groups: DriftGroup[]): Plot {
  return {
    series: groups.map(({ name, observations, means }, i) => ({
      label: name,
      colour: seriesColour(i),
      points: means.map(({ value, low, high }, j) => ({
        x: depths[j],
        y: value / 100,
        low: low / 100,
        high: high / 100,
        n: observations.length,
        behind: () =>
          casesOf(dataset, `${name}: from depth ${depths[0]} to ${depths[j]}`, observations, [
            depths[0],
            depths[j],
          ]),
      })),
    })),
    xName: DEPTH_AXIS,
    yName: 'Mean pawns, for White',
    yText: (value) => signedText(value),
    xHolds: [2, Math.max(3, dataset.depth)],
  };
}

export function driftFigures(dataset: Dataset, drift: Drift): Exhibit[] {
  const { depths, groups, won, leftOut, grouping } = drift;
  const how = describeGrouping(drift);
  const lacking = grouping === 'result' ? 'a depth or a game’s result' : 'a depth';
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
          ? `${grouping === 'result' ? 'White’s wins' : 'Those at +2 or more'}, split by the score at depth ${drift.decidedAt}. Bands are 95% intervals that allow for shared games.`
          : 'Too few positions are won for White. Positions from games, or endgames, have more.',
      plot: meansPlot(dataset, depths, drawn(won)),
    },
    {
      title: 'Best change by group',
      caption: `How often the best move changes, in positions ${how}.`,
      plot: ratePlot(
        drawn(groups).map((group) => curveOf(dataset, group)),
        'bestChange',
      ),
    },
    {
      title: 'Drift',
      caption: `In pawns, with the 95% interval of the change. ${MATE_RULE} Groups of under ${FEWEST_DRAWN} are not drawn. Left out for lack of ${lacking}: ${makeCountText(leftOut)}.`,
      table: {
        columns: [
          'Group',
          'n',
          `Depth ${depths.at(0) ?? 2}`,
          `Depth ${depths.at(-1) ?? dataset.depth}`,
          'Change',
          'Low',
          'High',
        ],
        rows: [...groups.map(rowOf('')), ...won.map(rowOf('Won: '))],
      },
    },
  ];
}
