// The figures of compared positions: by position, and in total.
import { mean, median } from 'simple-statistics';
import { tabulate } from '../figures/plot';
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

/** A search's loss is over the positions in which it chose a move. */
export function totalsTable(all: readonly Compared[]): DataTable {
  const played = all.filter(({ ruling }) => ruling);
  const columns = (played.at(0)?.courses ?? []).map(({ name }, i) => ({
    name,
    courses: played.map(({ courses }) => courses[i]),
    losses: played.flatMap((compared) => lossOf(compared.courses[i], compared) ?? []),
  }));
  const middle = (values: (number | undefined)[]): number | null => {
    const known = values.filter((value) => value !== undefined);
    return known.length > 0 ? Math.round(median(known)) : null;
  };
  return tabulate(columns, {
    Search: ({ name }) => name,
    Positions: ({ courses }) => courses.length,
    'With a move': ({ losses }) => losses.length,
    Right: ({ losses }) => losses.filter((loss) => loss <= AS_GOOD).length,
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
