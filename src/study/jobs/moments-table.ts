import type { DataTable } from '../notation/csv';
import { SCORE_COLUMNS, scoreCells } from '../notation/score';
import type { Moment } from './reports';

export function momentsTable(
  searches: readonly { name: string; moments: readonly Moment[] }[],
): DataTable {
  return {
    columns: ['search', 'step', 'nodes', 'ms', 'move', ...SCORE_COLUMNS],
    rows: searches.flatMap(({ name, moments }) =>
      moments.map(({ step, nodes, ms, move, score }) => [
        name,
        step,
        nodes,
        Math.round(ms),
        move,
        ...scoreCells(score),
      ]),
    ),
  };
}
