// The charts and tables of go-deep's rates, and the positions behind their points.
import { DEPTH_TITLE } from '../../figures/axes';
import {
  type Case,
  type Cases,
  type Cell,
  estimateAt,
  type Exhibit,
  type Plot,
  type Point,
  rounded,
  type Series,
  seriesColour,
} from '../../figures/plot';
import { moveSan } from '../../notation/line';
import { makeScoreText } from '../../notation/score';
import { makeLink, settingsFields } from '../../views/link-fields';
import {
  cappedScore,
  type Dataset,
  EXCLUSIONS,
  type Group,
  type Observation,
  type Split,
  splitBy,
} from './observations';
import { type Published, PUBLISHED } from './published';
import {
  countsByDepth,
  type DepthCounts,
  estimateRate,
  positionsWith,
  type Rate,
  RATE_IDS,
  RATES,
} from './rates';

function answerAt({ fen, moves, scores }: Observation, depth: number): string {
  const at = Math.min(depth, moves.length) - 1;
  const [move, score] = [moves[at] ?? '', scores[at]];
  const san = fen ? moveSan(fen, move) : move;
  return `depth ${at + 1}: ${san}${score ? ` ${makeScoreText(score)}` : ''}`;
}

/** Analyse repeats the run's own search: one line, from a cleared state. */
function analyseLink({ settings }: Dataset, fen: string, depth: number): string {
  if (!settings || settings.engine === 'uci') return makeLink('analyse', { fen });
  const { algorithm, off, engine } = settings;
  return makeLink('analyse', {
    fen,
    ...settingsFields({ algorithm, off, engine, lines: 1, depth: settings.depth }),
    at: depth,
  });
}

/** Those whose score moved most between the two depths come first. */
export function positionCases(
  dataset: Dataset,
  title: string,
  observations: Observation[],
  [from, to]: [number, number],
): Cases {
  const sorted = observations
    .map((observation) => ({
      observation,
      swing: Math.abs(cappedScore(observation, to) - cappedScore(observation, from)) || 0,
    }))
    .sort((a, b) => b.swing - a.swing);
  const at = (index: number): Case => {
    const { observation } = sorted[index];
    const { id, set, fen, moves } = observation;
    return {
      title: id ?? set,
      detail: [...new Set([from, to].map((depth) => answerAt(observation, depth)))].join(' → '),
      fen,
      link: fen && analyseLink(dataset, fen, Math.min(to, moves.length)),
    };
  };
  return { title: `${title}, the largest change of score first`, count: sorted.length, at };
}

const CAPTIONS: Record<Rate, string> = {
  bestChange:
    'How often the best move differs from the last depth’s. Bands are 95% Wilson intervals.',
  freshBest: 'Of those changes, the share to a move that was never best before.',
  back2: 'Of those changes, the share back to the move of two depths before: the odd–even swing.',
  back3: 'Of those changes, the share back to the move of three depths before.',
};

/** A smaller group is only noise on a chart. The tables have it. */
export const FEWEST_DRAWN = 5;

/** A group of positions, counted by depth. */
export interface Curve extends Group {
  dataset: Dataset;
  counts: DepthCounts[];
}

export const countGroup = (dataset: Dataset, group: Group): Curve => ({
  ...group,
  dataset,
  counts: countsByDepth(group.observations, dataset.depth),
});

/** Runs are told apart by whichever of their names differ. */
function runLabels(datasets: Dataset[]): string[] {
  const parts = datasets.map(({ name, searchedBy }) => [name, ...searchedBy.split(', ')]);
  return parts.map(
    (own, i) =>
      own.filter((part) => !parts.every((other) => other.includes(part))).join(', ') ||
      (datasets.length > 1 ? `Run ${i + 1}` : 'This run'),
  );
}

export function splitIntoCurves(datasets: Dataset[], split: Split): Curve[] {
  const labels = runLabels(datasets);
  return datasets.flatMap((dataset, i) =>
    splitBy(dataset.observations, split).map((group) => {
      const name = datasets.length > 1 ? `${labels[i]}: ${group.name}` : group.name;
      return countGroup(dataset, { ...group, name: split === 'none' ? labels[i] : name });
    }),
  );
}

export function ratePoints({ name, dataset, observations, counts }: Curve, rate: Rate): Point[] {
  return counts.flatMap((own) => {
    const { depth } = own;
    const found = estimateRate(own, rate);
    const title = `${name}: ${RATES[rate].name.toLowerCase()} at depth ${depth}`;
    const behind = () =>
      positionCases(dataset, title, positionsWith(observations, rate, depth), [depth - 1, depth]);
    return found ? [{ ...estimateAt(depth, found), n: found.n, behind }] : [];
  });
}

export function ratePlot(curves: Curve[], rate: Rate, published: Published = 'none'): Plot {
  const lastDepth = Math.max(0, ...curves.map(({ dataset }) => dataset.depth));
  const { from } = RATES[rate];
  const drawn = curves.filter(
    ({ observations, dataset }) =>
      observations.length >= Math.min(FEWEST_DRAWN, dataset.observations.length),
  );
  const ours = drawn.map((curve, i) => ({
    label: curve.name,
    colour: seriesColour(i),
    points: ratePoints(curve, rate),
  }));
  const { curves: his } = PUBLISHED[published];
  // His mates share their colours with ours of the same distance.
  const colourOfHis = (i: number): string => {
    const twin = ours.find(({ label }) => published === 'mates' && label === `Mate in ${i + 2}`);
    return twin?.colour ?? (i === 0 ? '--ink-muted' : seriesColour(ours.length + i - 1));
  };
  const overlay = his.flatMap(({ name, rates }, i): Series[] => {
    const points = rates[rate]
      ?.map((y, j) => ({ x: from + j, y }))
      .filter(({ x }) => lastDepth === 0 || x <= Math.max(lastDepth + 2, 8));
    return points ? [{ label: name, colour: colourOfHis(i), points, style: 'dashed' }] : [];
  });
  return {
    series: [...ours, ...overlay],
    xName: DEPTH_TITLE,
    yName: rate === 'bestChange' ? '% of positions' : '% of changes',
    xHolds: [2, Math.max(3, lastDepth)],
    yHolds: [0, 10],
  };
}

export const undrawnNote = (curves: Curve[]): string =>
  curves.length > 1 && curves.some(({ observations }) => observations.length < FEWEST_DRAWN)
    ? ` Groups of under ${FEWEST_DRAWN} are not drawn.`
    : '';

export const rateFigures = (curves: Curve[], published: Published): Exhibit[] =>
  RATE_IDS.map((rate) => ({
    title: RATES[rate].name,
    caption: CAPTIONS[rate] + undrawnNote(curves),
    plot: ratePlot(curves, rate, published),
  }));

/** A row for each curve at each depth. Several curves are told apart by a first column. */
function depthTable(curves: Curve[], columns: string[], cells: (counts: DepthCounts) => Cell[]) {
  const skipped = curves.length > 1 ? 0 : 1;
  return {
    columns: ['Positions', 'Depth', ...columns].slice(skipped),
    rows: curves.flatMap(({ name, counts }) =>
      counts.map((own) => [name, own.depth, ...cells(own)].slice(skipped)),
    ),
  };
}

const RATE_COLUMNS = RATE_IDS.flatMap((rate) => [`${RATES[rate].name} %`, 'SE', 'Low', 'High']);

const rateCells = (counts: DepthCounts): Cell[] =>
  RATE_IDS.map((rate) => estimateRate(counts, rate))
    .flatMap((found) => [found?.value, found?.standardError, found?.low, found?.high])
    .map((value) => rounded(value));

export const rateTables = (curves: Curve[]): Exhibit[] => [
  {
    title: 'Rates',
    caption:
      'Best change is of the n positions, and the other three are of the changes. Low and high are the 95% bounds of Steenhuisen’s Equation 3.',
    table: depthTable(curves, ['n', 'Changes', ...RATE_COLUMNS], (counts) => [
      counts.n,
      counts.bestChange,
      ...rateCells(counts),
    ]),
  },
  {
    title: 'Exclusions',
    caption:
      'A position does not count where its move could not change, or where a cap kept the depth from being finished.',
    table: depthTable(curves, ['Counted', ...Object.values(EXCLUSIONS)], ({ n, excluded }) => [
      n,
      ...Object.values(excluded),
    ]),
  },
];
