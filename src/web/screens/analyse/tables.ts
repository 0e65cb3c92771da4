// The data behind each chart.
import type { TreeSize } from '../../../engine/search/depth-first/tree-size';
import { ENGINE_NAMES } from '../../../study/jobs/engines';
import { branchingFactors, type DepthReport, nodesByDepth } from '../../../study/jobs/reports';
import type { DataTable } from '../../../study/notation/csv';
import { makeLineText, stepsOf } from '../../../study/notation/line';
import { SCORE_COLUMNS, scoreCells } from '../../../study/notation/score';
import { classifyChanges } from '../../../study/verdict/best-move-changes';
import type { Analysis } from './state/use-analysis';

/** `opinion` is Stockfish's search, where it is laid over the chart. */
export function evaluationTable(analysis: Analysis, opinion: DepthReport[]): DataTable {
  const { candidates, position } = analysis;
  const rowsOf = (engine: string, depths: DepthReport[]): DataTable['rows'] => {
    const changes = classifyChanges(depths.map(({ moves }) => moves[0].move));
    return depths.flatMap(({ depth, moves }) =>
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
          engine,
        ]),
    );
  };
  return {
    columns: ['depth', 'move', 'uci', ...SCORE_COLUMNS, 'bound', 'best', 'change', 'engine'],
    rows: [
      ...rowsOf(analysis.engineName, analysis.depths),
      ...rowsOf(ENGINE_NAMES.stockfish, opinion),
    ],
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

export function depthsTable({ depths, position, engineName }: Analysis): DataTable {
  return {
    columns: ['depth', 'move', ...SCORE_COLUMNS, 'nodes', 'ms', 'line', 'engine'],
    rows: depths.map(({ depth, moves: [best], nodes, ms }) => [
      depth,
      best.move,
      ...scoreCells(best.score),
      nodes,
      ms,
      makeLineText(stepsOf(position.fen, best.line)),
      engineName,
    ]),
  };
}
