// Everything that a go-deep run shows: in Lab, in a written report and as JSON records.
import * as v from 'valibot';
import type { Report } from '../../figures/html-report';
import type { Exhibit } from '../../figures/plot';
import { makeCountText } from '../../notation/numbers';
import { countSchema, oneOf } from '../../notation/schemas';
import { seedSchema } from '../../sets/choose-positions';
import { driftFigures, driftOf, GROUPING_IDS, GROUPINGS } from './drift';
import { modelFigures, ratioFigure } from './model-figures';
import {
  type Dataset,
  type Observation,
  type Split,
  SPLIT_IDS,
  splitBy,
  SPLITS,
} from './observations';
import { PUBLISHED_IDS } from './published';
import {
  curvesOf,
  exclusionTable,
  rateFigures,
  ratePlot,
  rateTable,
  undrawnNote,
} from './rate-figures';
import {
  bootstrapRatios,
  countsByDepth,
  type DepthCounts,
  type DepthRatios,
  fitBestChange,
  RATE_IDS,
  rateOf,
  transitionsOf,
} from './rates';

/** How a run is looked at. Links and the command line share it. */
export const reportOptionsSchema = v.object({
  split: v.optional(oneOf('split', SPLIT_IDS), 'none'),
  group: v.optional(oneOf('grouping', GROUPING_IDS), 'deepest'),
  shallow: v.optional(countSchema('The shallow depth', 2), 2),
  published: v.optional(oneOf('published curve', PUBLISHED_IDS), 'eco'),
  seed: seedSchema,
});
export type ReportOptions = v.InferOutput<typeof reportOptionsSchema>;

const BREAKDOWNS: Split[] = ['set', 'phase', 'mate'];

/** Sentences on what was searched, and on what the caps did to it. */
export function factsOf({ name, searchedBy, observations }: Dataset): string[] {
  const capped = (cap: string): number =>
    observations.filter(({ ending }) => ending === cap).length;
  return [
    `${makeCountText(observations.length)} positions of ${name}, from ${searchedBy}.`,
    capped('nodes') > 0 &&
      `${makeCountText(capped('nodes'))} reached the cap on nodes, and count only at the depths that they finished.`,
    capped('time') > 0 &&
      `${makeCountText(capped('time'))} reached the cap on time, so their rows are not repeatable.`,
  ].filter((fact) => fact !== false);
}

export const VIEWS = {
  changes: 'Best move',
  models: 'Models',
  evaluation: 'Evaluation',
  tables: 'Tables',
};

/** One of Lab's `VIEWS`. `ratios` is null while they are being drawn. */
export function goDeepView(
  view: string,
  datasets: Dataset[],
  { split, group, shallow, published, seed }: ReportOptions,
  ratios: DepthRatios[] | null,
): Exhibit[] {
  const [dataset] = datasets;
  if (view === 'evaluation') return driftFigures(dataset, driftOf(dataset, group, shallow));
  if (view === 'models') {
    const [models, residuals, parameters] = modelFigures(curvesOf([dataset], 'none')[0]);
    return [models, residuals, ratioFigure(dataset, ratios, seed), parameters];
  }
  const curves = curvesOf(datasets, split);
  return view === 'tables'
    ? [rateTable(curves), exclusionTable(curves)]
    : rateFigures(curves, published);
}

/** The first dataset is the subject, and the others are laid over its rates. */
export function goDeepReport(
  datasets: Dataset[],
  gaps: string[],
  { group: grouping, shallow, published, seed }: ReportOptions,
): Report {
  const [dataset] = datasets;
  const curves = curvesOf(datasets, 'none');
  const breakdowns = BREAKDOWNS.map((split) => ({ split, own: curvesOf([dataset], split) }))
    .filter(({ own }) => own.length > 1)
    .map(({ split, own }) => ({
      title: `Best change ${SPLITS[split].toLowerCase()}`,
      caption:
        own.map(({ name, observations }) => `${name}: ${observations.length}`).join('; ') +
        `.${undrawnNote(own)}`,
      plot: ratePlot(own, 'bestChange'),
    }));
  const ratios = bootstrapRatios(transitionsOf(dataset.observations, dataset.depth), seed);
  const drifts = [...new Set([grouping, ...GROUPING_IDS])]
    .map((id) => driftOf(dataset, id, shallow))
    .filter(({ groups }) => groups.length > 0);
  return {
    title: `Go-deep: ${dataset.name}`,
    facts: [
      ...datasets.flatMap(factsOf),
      ...gaps,
      'The methods are those of J. R. Steenhuisen, “New Results in Deep-Search Behaviour”, and of M. Guid and I. Bratko, “Influence of Search Depth on Position Evaluation”.',
    ],
    sections: [
      {
        heading: 'Changes of best move',
        exhibits: [
          ...rateFigures(curves, published),
          ...breakdowns,
          rateTable(curves),
          exclusionTable(curves),
        ],
      },
      {
        heading: 'Models and ratios',
        exhibits: [ratioFigure(dataset, ratios, seed), ...modelFigures(curves[0])],
      },
      ...drifts.map((drift) => ({
        heading: `Evaluation, grouped by ${GROUPINGS[drift.grouping]}`,
        exhibits: driftFigures(dataset, drift),
      })),
    ],
  };
}

const counted = (counts: DepthCounts[]): DepthCounts[] => counts.filter(({ n }) => n > 0);

const rateCounts = (observations: Observation[], lastDepth: number) =>
  counted(countsByDepth(observations, lastDepth)).map(
    ({ depth, n, bestChange, freshBest, back2, back3 }) => ({
      depth,
      n,
      bestChange,
      freshBest,
      back2,
      back3,
    }),
  );

export const ratesRecords = ({ observations, depth }: Dataset) =>
  rateCounts(observations, depth).map((own) => ({ type: 'rates', ...own }));

/** People script against these. */
export function goDeepRecords(
  dataset: Dataset,
  { group: grouping, shallow, seed }: ReportOptions,
): { type: string }[] {
  const { observations, depth: lastDepth } = dataset;
  const counts = countsByDepth(observations, lastDepth);
  const drift = driftOf(dataset, grouping, shallow);
  const groups = [
    ...BREAKDOWNS.flatMap((by) => splitBy(observations, by).map((group) => ({ by, ...group }))),
    ...drift.groups.map((group) => ({ by: grouping, ...group })),
  ];
  return [
    ...ratesRecords(dataset),
    ...fitBestChange(counts).map(({ model, parameters, squaredError, zeroAt, at }) => {
      const residuals = counted(counts).map(
        ({ depth, n, bestChange }) => at(depth) - (100 * bestChange) / n,
      );
      return { type: 'fit', model, parameters, squaredError, zeroAt, residuals };
    }),
    ...counted(counts).map((own) => ({
      type: 'intervals',
      depth: own.depth,
      ...Object.fromEntries(RATE_IDS.map((rate) => [rate, rateOf(own, rate)])),
    })),
    ...counts.map(({ depth, excluded }) => ({ type: 'exclusions', depth, ...excluded })),
    ...bootstrapRatios(transitionsOf(observations, lastDepth), seed).map((ratios) => ({
      type: 'ratios',
      ...ratios,
      seed,
    })),
    ...groups.flatMap(({ by, name, observations: own }) =>
      rateCounts(own, lastDepth).map((found) => ({
        type: 'group-rates',
        by,
        group: name,
        ...found,
      })),
    ),
    ...(['groups', 'won'] as const).flatMap((kind) =>
      drift[kind].flatMap(({ name, observations: own, means }) =>
        means.map(({ value, low, high }, i) => ({
          type: 'evaluation',
          by: grouping,
          group: name,
          won: kind === 'won',
          depth: drift.depths[i],
          n: own.length,
          mean: value,
          low,
          high,
        })),
      ),
    ),
  ];
}
