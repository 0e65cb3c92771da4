// The data behind each chart.
import type { TreeSize } from '../../../engine/search/alphabeta/tree-size';
import { nodesByDepth } from '../../../study/jobs/reports';
import type { DataTable } from '../../../study/notation/csv';
import { makeLineText, stepsOf } from '../../../study/notation/line';
import { SCORE_COLUMNS, scoreCells } from '../../../study/notation/score';
import { classifyChanges } from '../../../study/verdict/best-move-changes';
import { branchingFactors } from '../../../study/verdict/growth';
import type { Analysis } from './state/use-analysis';

export function evaluationTable({ depths, candidates, position }: Analysis): DataTable {
  const changes = classifyChanges(depths.map(({ moves }) => moves[0].move));
  return {
    columns: ['depth', 'move', 'uci', ...SCORE_COLUMNS, 'bound', 'best', 'change'],
    rows: depths.flatMap(({ depth, moves }) =>
      moves
        .filter(({ move }, rank) => rank === 0 || candidates.some((other) => other.move === move))
        .map(({ move, score, bound }, rank) => [
          depth,
          position.sans[move],
          move,
          ...scoreCells(score),
          bound,
          rank === 0 ? 'yes' : 'no',
          rank === 0 ? changes[depth - 1] : null,
        ]),
    ),
  };
}

export function growthTable({ depths }: Analysis, sizes: TreeSize[]): DataTable {
  const nodes = nodesByDepth(depths);
  const rounded = (value: number | null | undefined) =>
    value ? Number(value.toPrecision(3)) : null;
  return {
    columns: ['depth', 'nodes', 'branching_factor', 'minimax_estimate', 'minimal_tree_estimate'],
    rows: branchingFactors(nodes).map((factor, i) => [
      i + 1,
      nodes[i],
      rounded(factor),
      rounded(sizes.at(i)?.minimax),
      rounded(sizes.at(i)?.minimal),
    ]),
  };
}

export function depthsTable({ depths, position }: Analysis): DataTable {
  return {
    columns: ['depth', 'move', ...SCORE_COLUMNS, 'nodes', 'ms', 'line'],
    rows: depths.map(({ depth, moves: [best], nodes, ms }) => [
      depth,
      best.move,
      ...scoreCells(best.score),
      nodes,
      ms,
      makeLineText(stepsOf(position.fen, best.line)),
    ]),
  };
}
