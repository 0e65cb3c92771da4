import { type Exhibit, rounded, seriesColour } from '../../figures/plot';
import type { Contestant } from '../../runs/contestant';
import { whyOtherEngines } from '../../runs/lab-run';
import type { Presentation } from '../../runs/presentation';
import { makeEloText } from '../../stats/elo';
import type { GoDeepRun } from '../go-deep/go-deep';
import { ratioPoints } from '../go-deep/model-figures';
import type { Dataset } from '../go-deep/observations';
import { type DepthRatios, RATIOS } from '../go-deep/rates';
import type { PlayedGame } from '../match/game';
import { gameCases, gameRows, makeMatchPgn } from '../match/game-views';
import { gainRatios, judgeHypothesis, stepsOfLadder } from './gains';
import { ladder, type LadderRun, type LadderSettings, type Rung } from './ladder';

/** A go-deep run to set beside the ladder. */
export interface Beside {
  dataset: Dataset;
  ratios: DepthRatios[];
}

const COMPARED = ['bestChange', 'freshBest'] as const;

export function whyNotComparable(run: LadderRun, { header }: GoDeepRun): string | null {
  const searchOf = ({ algorithm, off, options, databases }: Contestant): string =>
    JSON.stringify([algorithm, off, options, databases]);
  const engines = whyOtherEngines(header.engines, run.header.engines);
  if (engines) return `The go-deep run cannot be compared: ${engines}.`;
  return searchOf(header.settings) === searchOf(run.header.settings.contestant)
    ? null
    : 'The go-deep run cannot be compared: its search has other settings.';
}

function exhibitsOf(run: LadderRun, beside: Beside | null): Exhibit[] {
  const steps = stepsOfLadder(run);
  const gains = steps.flatMap(({ depth, games, standing: { elo } }) =>
    Number.isFinite(elo.value)
      ? [
          {
            x: depth,
            y: elo.value,
            low: elo.low,
            high: elo.high,
            n: games.length,
            behind: () => gameCases(`Depth ${depth} against ${depth - 1}`, games),
          },
        ]
      : [],
  );
  const ratios = gainRatios(steps).map(({ depth, value, low, high }) => ({
    x: depth,
    y: value,
    low,
    high,
  }));
  const isWithin = ({ depth }: DepthRatios): boolean =>
    steps.slice(0, -1).some((step) => step.depth === depth);
  const rates = beside
    ? COMPARED.map((id, i) => ({
        label: RATIOS[id].name,
        colour: seriesColour(i + 1),
        points: ratioPoints(beside.dataset, beside.ratios.filter(isWithin), id),
      }))
    : [];
  return [
    {
      title: 'Rating gained by each ply',
      caption:
        'Depth d against depth d − 1, with 95% intervals over the openings. A step in which one side took every point has no rating.',
      plot: {
        series: [{ label: 'Gain', colour: seriesColour(0), points: gains }],
        xName: 'Depth d (plies)',
        yName: 'Elo',
        xHolds: steps.map(({ depth }) => depth),
        yHolds: [0, 100],
      },
    },
    {
      title: 'Newborn’s hypothesis',
      caption: beside
        ? 'If it holds, the ratio of rating gains is that of best changes. Heinz adds that of fresh bests. All have 95% bootstrap intervals.'
        : 'The ratio of successive gains, with 95% bootstrap intervals. Set a go-deep run of the same search beside it to test the hypothesis.',
      plot: {
        series: [{ label: 'Rating gain', colour: seriesColour(0), points: ratios }, ...rates],
        xName: 'Depth d (plies)',
        yName: 'Value at d+1 / value at d',
        yHolds: [0.6, 1.2],
        baseline: 1,
      },
    },
    {
      title: 'Steps',
      caption: 'From the deeper side’s point of view.',
      table: {
        columns: [
          'Depths',
          'Games',
          'Won',
          'Drawn',
          'Lost',
          'Score %',
          'Elo',
          'Nodes a move, deeper',
          'Shallower',
        ],
        rows: steps.map(
          ({ depth, standing: { games, wins, draws, losses, score, elo, conduct } }) => [
            `${depth} against ${depth - 1}`,
            games,
            wins,
            draws,
            losses,
            rounded(100 * score.value, 1),
            Number.isNaN(score.value) ? null : makeEloText(elo),
            ...conduct.map(({ meanNodes }) => Math.round(meanNodes)),
          ],
        ),
      },
    },
  ];
}

export const ladderPresentation = (
  beside: Beside | null = null,
): Presentation<LadderSettings, Rung, PlayedGame> => ({
  experiment: ladder,
  title: 'Diminishing returns',
  facts(run) {
    if (!beside) return [];
    const gains = gainRatios(stepsOfLadder(run));
    return [
      judgeHypothesis('Rating against best change', gains, beside.ratios, 'bestChange'),
      judgeHypothesis('Rating against fresh best', gains, beside.ratios, 'freshBest'),
    ];
  },
  exhibits: (run) => exhibitsOf(run, beside),
  rows: (run) => gameRows(stepsOfLadder(run).flatMap(({ games }) => games)),
  records(run) {
    const steps = stepsOfLadder(run);
    return [
      ...steps.map(({ depth, standing }) => ({ type: 'step', depth, ...standing })),
      ...gainRatios(steps).map(({ depth, ...rating }) => ({
        type: 'gain-ratio',
        ...beside?.ratios.find((own) => own.depth === depth),
        depth,
        rating,
      })),
    ];
  },
  pgn: (run, date) =>
    stepsOfLadder(run)
      .flatMap(({ games }) => games.map((game) => makeMatchPgn(game, date)))
      .join('\n'),
});
