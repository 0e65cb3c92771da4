// Everything that a go-deep run shows: in Lab, in a written report and as JSON records.
import * as v from 'valibot';
import type { Report } from '../../figures/html-report';
import type { Exhibit } from '../../figures/plot';
import { makeCountText } from '../../notation/numbers';
import { countSchema, oneOf } from '../../notation/schemas';
import type { Results } from '../../runs/presentation';
import { seedSchema } from '../../sets/choose-positions';
import { answerTable } from './answer-table';
import { driftFigures, GROUPING_IDS, GROUPINGS, measureDrift } from './drift';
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
import { rateFigures, ratePlot, rateTables, splitIntoCurves, undrawnNote } from './rate-figures';
import {
  countsByDepth,
  type DepthCounts,
  type DepthRatios,
  estimateRate,
  estimateRatios,
  fitBestChange,
  RATE_IDS,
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
export function describeDataset({ name, searchedBy, observations }: Dataset): string[] {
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
  if (view === 'evaluation') return driftFigures(dataset, group, shallow);
  if (view === 'models') {
    const [models, residuals, parameters] = modelFigures(dataset);
    return [models, residuals, ratioFigure(dataset, ratios, seed), parameters];
  }
  const curves = splitIntoCurves(datasets, split);
  return view === 'tables' ? rateTables(curves) : rateFigures(curves, published);
}

/** The first dataset is the subject, and the others are laid over its rates. */
export function goDeepReport(
  datasets: Dataset[],
  gaps: string[],
  { group: grouping, shallow, published, seed }: ReportOptions,
): Report {
  const [dataset] = datasets;
  const curves = splitIntoCurves(datasets, 'none');
  const breakdowns = BREAKDOWNS.map((split) => ({ split, own: splitIntoCurves([dataset], split) }))
    .filter(({ own }) => own.length > 1)
    .map(({ split, own }) => ({
      title: `Best change ${SPLITS[split].toLowerCase()}`,
      caption:
        own.map(({ name, observations }) => `${name}: ${observations.length}`).join('; ') +
        `.${undrawnNote(own)}`,
      plot: ratePlot(own, 'bestChange'),
    }));
  const ratios = estimateRatios(dataset, seed);
  const groupings = [...new Set([grouping, ...GROUPING_IDS])].filter(
    (id) => measureDrift(dataset, id, shallow).groups.length > 0,
  );
  return {
    title: `Go-deep: ${dataset.name}`,
    facts: [
      ...datasets.flatMap(describeDataset),
      ...gaps,
      'The methods are those of J. R. Steenhuisen, “New Results in Deep-Search Behaviour”, and of M. Guid and I. Bratko, “Influence of Search Depth on Position Evaluation”.',
    ],
    sections: [
      {
        heading: 'Changes of best move',
        exhibits: [...rateFigures(curves, published), ...breakdowns, ...rateTables(curves)],
      },
      {
        heading: 'Models and ratios',
        exhibits: [ratioFigure(dataset, ratios, seed), ...modelFigures(dataset)],
      },
      ...groupings.map((id) => ({
        heading: `Evaluation, grouped by ${GROUPINGS[id]}`,
        exhibits: driftFigures(dataset, id, shallow),
      })),
    ],
  };
}

const counted = (counts: DepthCounts[]): DepthCounts[] => counts.filter(({ n }) => n > 0);

/** The exclusions have records of their own. */
const rateCounts = (observations: Observation[], lastDepth: number) =>
  counted(countsByDepth(observations, lastDepth)).map((own) => ({ ...own, excluded: undefined }));

export const ratesRecords = ({ observations, depth }: Dataset) =>
  rateCounts(observations, depth).map((own) => ({ type: 'rates', ...own }));

function goDeepRecords(dataset: Dataset, { group: grouping, shallow, seed }: ReportOptions) {
  const { observations, depth: lastDepth } = dataset;
  const counts = countsByDepth(observations, lastDepth);
  const drift = measureDrift(dataset, grouping, shallow);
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
      ...Object.fromEntries(RATE_IDS.map((rate) => [rate, estimateRate(own, rate)])),
    })),
    ...counts.map(({ depth, excluded }) => ({ type: 'exclusions', depth, ...excluded })),
    ...estimateRatios(dataset, seed).map((ratios) => ({ type: 'ratios', ...ratios, seed })),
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

/** The first dataset is the subject. Its exhibits are those that can be read as tables. */
export function goDeepResults(
  datasets: Dataset[],
  gaps: string[],
  options: ReportOptions,
): Results {
  const [dataset] = datasets;
  const tablesIn = (view: string): Exhibit[] =>
    goDeepView(view, datasets, options, null).filter((exhibit) => 'table' in exhibit);
  return {
    facts: datasets.flatMap(describeDataset),
    exhibits: () => [
      ...tablesIn('tables'),
      ratioFigure(dataset, estimateRatios(dataset, options.seed), options.seed),
      ...['models', 'evaluation'].flatMap(tablesIn),
    ],
    rows: () => answerTable(dataset),
    records: () => goDeepRecords(dataset, options),
    report: () => goDeepReport(datasets, gaps, options),
  };
}
