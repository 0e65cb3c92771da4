import { estimateAt, type Exhibit, tabulate } from '../../figures/plot';
import type { Contestant } from '../../runs/contestant';
import { whyOtherEngines } from '../../runs/lab-run';
import type { Presentation } from '../../runs/presentation';
import { makeEloText } from '../../stats/elo';
import type { GoDeepRun } from '../go-deep/go-deep';
import { ratioPoints } from '../go-deep/model-figures';
import type { Dataset } from '../go-deep/observations';
import { type DepthRatios, RATIOS } from '../go-deep/rates';
import { gameCases, gameExports } from '../match/game-views';
import { STANDING_COLUMNS } from '../match/standing';
import { type GainRatio, gainRatios, judgeHypothesis, ladderSteps, type Step } from './gains';
import type { LadderRun } from './ladder';

/** A go-deep run to set beside the ladder. */
export interface GoDeepRatios {
  dataset: Dataset;
  ratios: DepthRatios[];
}

const COMPARED = ['bestChange', 'freshBest'] as const;

export function whyNotComparable(run: LadderRun, { header }: GoDeepRun): string | null {
  const searchOf = ({ algorithm, off, options, databases, evaluation }: Contestant): string =>
    JSON.stringify([algorithm, off, options, databases, evaluation]);
  const engines = whyOtherEngines(header.engines, run.header.engines);
  if (engines) return `The go-deep run cannot be compared: ${engines}.`;
  return searchOf(header.settings) === searchOf(run.header.settings.contestant)
    ? null
    : 'The go-deep run cannot be compared: its search has other settings.';
}

function ladderExhibits(
  steps: Step[],
  ratios: GainRatio[],
  beside?: GoDeepRatios | null,
): Exhibit[] {
  const gains = steps
    .filter(({ standing }) => Number.isFinite(standing.elo.value))
    .map(({ depth, games, standing }) => ({
      ...estimateAt(depth, standing.elo),
      n: games.length,
      behind: () => gameCases(`Depth ${depth} against ${depth - 1}`, games),
    }));
  const points = ratios.map((ratio) => estimateAt(ratio.depth, ratio));
  const isWithin = ({ depth }: DepthRatios): boolean =>
    steps.slice(0, -1).some((step) => step.depth === depth);
  const rates = beside
    ? COMPARED.map((id) => ({
        label: RATIOS[id].name,
        points: ratioPoints(beside.dataset, beside.ratios.filter(isWithin), id),
      }))
    : [];
  return [
    {
      title: 'Rating gained by each ply',
      caption:
        'Depth d against depth d − 1, with 95% intervals over the openings. A step in which one side took every point has no rating.',
      plot: {
        series: [{ label: 'Gain', points: gains }],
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
        series: [{ label: 'Rating gain', points }, ...rates],
        xName: 'Depth d (plies)',
        yName: 'Value at d+1 / value at d',
        yHolds: [0.6, 1.2],
        baseline: 1,
      },
    },
    {
      title: 'Steps',
      caption: 'From the deeper side’s point of view.',
      table: tabulate(steps, {
        Depths: ({ depth }) => `${depth} against ${depth - 1}`,
        Games: ({ standing }) => standing.games,
        ...STANDING_COLUMNS,
        Elo: ({ standing: { score, elo } }) =>
          Number.isNaN(score.value) ? null : makeEloText(elo),
        'Nodes a move, deeper': ({ standing }) => Math.round(standing.conduct[0].meanNodes),
        Shallower: ({ standing }) => Math.round(standing.conduct[1].meanNodes),
      }),
    },
  ];
}

export function presentLadder(
  run: LadderRun,
  { beside }: { beside?: GoDeepRatios | null },
): Presentation {
  const steps = ladderSteps(run);
  const gains = gainRatios(steps);
  return {
    facts: beside
      ? [
          judgeHypothesis('Rating against best change', gains, beside.ratios, 'bestChange'),
          judgeHypothesis('Rating against fresh best', gains, beside.ratios, 'freshBest'),
        ]
      : [],
    exhibits: () => ladderExhibits(steps, gains, beside),
    records: () => [
      ...steps.map(({ depth, standing }) => ({ type: 'step', depth, ...standing })),
      ...gains.map(({ depth, ...rating }) => ({
        type: 'gain-ratio',
        ...beside?.ratios.find((own) => own.depth === depth),
        depth,
        rating,
      })),
    ],
    ...gameExports(steps.flatMap(({ games }) => games)),
  };
}
