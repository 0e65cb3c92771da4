import { WHITE } from '../../../../engine/chess/piece';
import type { TreeSize } from '../../../../engine/search/depth-first/tree-size';
import { engineName, fullEngineName } from '../../../../study/jobs/engines';
import { type DepthReport, growthOf } from '../../../../study/jobs/reports';
import type { DataTable } from '../../../../study/notation/csv';
import { SCORE_COLUMNS, scoreCells } from '../../../../study/notation/score';
import { classifyChanges } from '../../../../study/verdict/best-move-changes';
import { curvesOf, EvaluationChart } from '../../../../study/pictures/EvaluationChart';
import { GrowthChart } from '../../../charts/GrowthChart';
import { ChartPanel } from '../../../ui/ChartPanel';
import { Term } from '../../../ui/Term';
import { PanelToggle } from '../Extra';
import { explain, select } from '../state/actions';
import { useOpinion } from '../state/second-opinion';
import { useAnalyse } from '../state/store';
import type { Analysis } from '../state/use-analysis';

const selectDepth = (depth: number, move?: string): void =>
  select({ depth, line: move ? [move] : [] });

const GAME_OVER = <p className="empty">The game is over. Step back, or paste another position.</p>;

export function EvaluationPanel({ analysis }: { analysis: Analysis }) {
  const { job, position, depths, candidates, named, selection, builtin } = analysis;
  const { engine: other, depths: opinion } = useOpinion();
  const why = useAnalyse(({ view }) => view.why);
  const theirBest = opinion.map(({ depth, moves: [{ move, score }] }) => ({
    depth,
    label: position.sans[move],
    score,
  }));
  // A move chosen in the tree gets its curve too, though it may be all bounds.
  const chosen = analysis.chosen.slice(0, depths.length > 0 ? 1 : 0).map(({ uci }) => uci);
  const curves = curvesOf(depths, [...candidates.map(({ move }) => move), ...chosen], named);

  const legend = (
    <span className="legend">
      <Term of="bestScore">
        <span>
          <span className="swatch best-band" />{' '}
          {opinion.length > 0 ? analysis.engineName : 'best score'}
        </span>
      </Term>
      <span>● exact</span>
      {builtin && <Term of="bound">{position.side === WHITE ? '▽ at most' : '△ at least'}</Term>}
    </span>
  );

  return (
    <ChartPanel
      area="picture"
      title="Evaluation by depth"
      term="evaluation"
      note={legend}
      actions={
        <>
          <PanelToggle panel="depths">Depths</PanelToggle>
          <PanelToggle panel="growth">Growth</PanelToggle>
        </>
      }
      caption={analysis.caption + (opinion.length > 0 ? `, beside ${fullEngineName(other)}` : '')}
      table={() => evaluationTable(analysis, opinion, engineName(other))}
    >
      {(size) =>
        position.gameOver ? (
          GAME_OVER
        ) : (
          <EvaluationChart
            {...size}
            {...curves}
            opinion={{ engine: engineName(other), best: theirBest }}
            depthLimit={job.depth}
            selectedDepth={selection?.depth}
            selectedMove={chosen.at(0)}
            onSelect={selectDepth}
            explained={why}
            onExplain={job.game ? undefined : explain}
          />
        )
      }
    </ChartPanel>
  );
}

export function GrowthPanel({ analysis }: { analysis: Analysis }) {
  const { job, position, depths, shown, selection } = analysis;
  const sizes = useAnalyse((state) => state.sizes);
  const growth = growthOf(depths);
  const factor = growth.find(({ depth }) => depth === shown?.depth)?.factor;
  const note = factor && (
    <>
      <Term of="branching">Branching factor</Term> <b>{factor.toFixed(1)}</b>
    </>
  );
  return (
    <ChartPanel
      area="effort"
      title="Growth"
      term="growth"
      note={note}
      caption={analysis.caption}
      table={() => growthTable(analysis, sizes)}
    >
      {(size) =>
        !position.gameOver && (
          <GrowthChart
            {...size}
            growth={growth}
            sizes={sizes}
            depthLimit={job.depth}
            selectedDepth={selection?.depth}
            onSelect={selectDepth}
          />
        )
      }
    </ChartPanel>
  );
}

/** `opinion` is the `other` engine's search, where it is laid over the chart. */
function evaluationTable(analysis: Analysis, opinion: DepthReport[], other: string): DataTable {
  const { candidates, position } = analysis;
  const rowsOf = (engine: string, depths: DepthReport[]): DataTable['rows'] => {
    const changes = classifyChanges(depths.map(({ moves }) => moves[0].move));
    return depths.flatMap(({ depth, moves }, i) =>
      moves
        .filter(({ move }, rank) => rank === 0 || candidates.some((other) => other.move === move))
        .map(({ move, score, bound }, rank) => [
          depth,
          position.sans[move],
          move,
          ...scoreCells(score),
          bound,
          rank === 0 ? 'yes' : 'no',
          rank === 0 ? changes[i] : null,
          engine,
        ]),
    );
  };
  return {
    columns: ['depth', 'move', 'uci', ...SCORE_COLUMNS, 'bound', 'best', 'change', 'engine'],
    rows: [...rowsOf(analysis.engineName, analysis.depths), ...rowsOf(other, opinion)],
  };
}

function growthTable({ depths }: Analysis, sizes: TreeSize[]): DataTable {
  const rounded = (value: number | null | undefined) =>
    value ? Number(value.toPrecision(3)) : null;
  return {
    columns: ['depth', 'nodes', 'branching_factor', 'minimax_estimate', 'minimal_tree_estimate'],
    rows: growthOf(depths).map(({ depth, nodes, factor }, i) => [
      depth,
      nodes,
      rounded(factor),
      rounded(sizes.at(i)?.minimax),
      rounded(sizes.at(i)?.minimal),
    ]),
  };
}
