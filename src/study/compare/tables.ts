// The figures of compared positions: by position, and in total.
import { mean, median } from 'simple-statistics';
import { seeksProof } from '../../engine/search/algorithms';
import { counted } from '../../engine/textbook/story';
import { tabulate } from '../figures/plot';
import type { Result } from '../jobs/reports';
import type { DataTable } from '../notation/csv';
import { moveSan } from '../notation/line';
import { makeScoreText, SCORE_COLUMNS, scoreCells } from '../notation/score';
import type { Compared, Course } from './compare';
import { AS_GOOD, settledAt, whyItStopped } from './summary';

export const lossOf = (
  { result: { bestMove } }: Course,
  { ruling }: Pick<Compared, 'ruling'>,
): number | null => (bestMove ? (ruling?.losses[bestMove] ?? null) : null);

const probeShare = ({ result: { probeNodes, nodes } }: Course): number | undefined =>
  probeNodes === undefined ? undefined : Math.round((100 * probeNodes) / Math.max(1, nodes));

export const positionTable = (compared: Compared): DataTable =>
  tabulate(compared.courses, {
    Search: ({ name }) => name,
    Move: ({ result: { fen, bestMove } }) => (bestMove ? moveSan(fen, bestMove) : 'none'),
    Value: ({ result: { score } }) => (score ? makeScoreText(score) : ''),
    'Loss (cp)': (course) => lossOf(course, compared),
    Nodes: ({ result }) => result.nodes,
    'In probes (%)': probeShare,
    Expansions: ({ result }) => result.expansions,
    Depth: ({ result }) => result.depth,
    'Kept from node': ({ result, moments }) => (result.bestMove ? settledAt(moments)?.nodes : null),
    'Why it stopped': ({ result }) => whyItStopped(result),
  });

const timesRight = (losses: number[]): number => losses.filter((loss) => loss <= AS_GOOD).length;

/** A search's losses are those of the positions in which it chose a move. */
function bySearch(all: readonly Compared[]) {
  const played = all.filter(({ ruling }) => ruling);
  return (played.at(0)?.courses ?? []).map(({ name }, i) => ({
    name,
    courses: played.map(({ courses }) => courses[i]),
    losses: played.flatMap((compared) => lossOf(compared.courses[i], compared) ?? []),
  }));
}

/** A sentence for each search. A proof search is judged by its answers, as it seldom has a move. */
export const describeTotals = (all: readonly Compared[]): string[] =>
  bySearch(all).map(({ name, courses, losses }) => {
    const ended = (wanted: Result['outcome']): number =>
      courses.filter(({ result }) => result.outcome === wanted).length;
    const of = `of ${counted(courses.length, 'position')}`;
    if (seeksProof(courses[0].settings.algorithm))
      return `${name} proved its goal in ${ended('proved')} ${of}, disproved it in ${ended('disproved')}, and had no answer in ${ended('budget')}.`;
    if (losses.length === 0) return `${name} chose no move.`;
    return `${name} was right in ${timesRight(losses)} ${of}, lost ${mean(losses).toFixed(1)} cp on average, and stopped by itself in ${courses.length - ended('budget')}.`;
  });

export function totalsTable(all: readonly Compared[]): DataTable {
  const middle = (values: (number | undefined)[]): number | null => {
    const known = values.filter((value) => value !== undefined);
    return known.length > 0 ? Math.round(median(known)) : null;
  };
  return tabulate(bySearch(all), {
    Search: ({ name }) => name,
    Positions: ({ courses }) => courses.length,
    'With a move': ({ losses }) => losses.length,
    Right: ({ losses }) => (losses.length > 0 ? timesRight(losses) : null),
    'Mean loss (cp)': ({ losses }) =>
      losses.length > 0 ? Math.round(10 * mean(losses)) / 10 : null,
    'Stopped by itself': ({ courses }) =>
      courses.filter(({ result }) => result.outcome !== 'budget').length,
    'Median nodes': ({ courses }) => middle(courses.map(({ result }) => result.nodes)),
    'Median in probes (%)': ({ courses }) => middle(courses.map(probeShare)),
    'Median expansions': ({ courses }) => middle(courses.map(({ result }) => result.expansions)),
  });
}

/** A row for each search of each position. */
export const rawTable = (all: readonly Compared[]): DataTable => ({
  columns: [
    ...[
      'position',
      'title',
      'fen',
      'search',
      'algorithm',
      'move',
      ...SCORE_COLUMNS,
      'loss',
      'referee_move',
    ],
    ...['outcome', 'nodes', 'probe_nodes', 'expansions', 'depth', 'ms'],
  ],
  rows: all.flatMap((compared, i) =>
    compared.courses.map((course) => {
      const { fen, algorithm, bestMove, score, outcome, nodes, probeNodes, expansions, depth, ms } =
        course.result;
      return [
        ...[i + 1, compared.title, fen, course.name, algorithm, bestMove, ...scoreCells(score)],
        ...[lossOf(course, compared), compared.ruling?.move ?? null, outcome, nodes],
        ...[probeNodes ?? null, expansions ?? null, depth, ms],
      ];
    }),
  ),
});
