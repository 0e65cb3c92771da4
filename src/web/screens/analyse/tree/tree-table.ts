import { movesTo, workOf } from '../../../../engine/trace/search-tree';
import type { DataTable } from '../../../../study/notation/csv';
import { makeUci } from '../../../../study/notation/moves';
import {
  ENDING_NAMES,
  endingOf,
  scoreOf,
  windowTextOf,
} from '../../../../study/verdict/node-account';
import type { Cell } from '../../../charts/icicle/layout';
import { SCORE_COLUMNS, scoreCells } from '../../../../study/notation/score';

/** The nodes drawn in the picture, in the order of search. */
export function treeTable(cells: readonly Cell[], side: number): DataTable {
  return {
    columns: ['node', 'ply', 'line', 'window', ...SCORE_COLUMNS, 'bound', 'ending', 'nodes'],
    rows: cells
      .filter(({ kind }) => kind === 'node')
      .map(({ node }) => {
        const found = scoreOf(node, side);
        return [
          node.serial,
          node.ply,
          movesTo(node).map(makeUci).join(' '),
          windowTextOf(node, side),
          ...scoreCells(found?.score ?? null),
          found?.bound ?? null,
          ENDING_NAMES[endingOf(node)],
          workOf(node),
        ];
      }),
  };
}
