import { depthRecord, resultRecord } from '../../../../study/jobs/records';
import type { DataTable } from '../../../../study/notation/csv';
import { makeLineText } from '../../../../study/notation/line';
import { SCORE_COLUMNS, scoreCells } from '../../../../study/notation/score';
import { ExportMenu } from '../../../ui/ExportMenu';
import { Panel } from '../../../ui/Panel';
import { onDemand } from '../../../ui/scheduling';
import { Term } from '../../../ui/Term';
import { IfShown } from '../Extra';
import { isReviewing, isShown, useAnalyse } from '../state/store';
import { type Analysis, OwnTask } from '../state/use-analysis';
import { ProgressRow, ProgressTable } from '../summary/ProgressTable';
import { EvaluationPanel, GrowthPanel } from './DepthCharts';
import { DepthSummary } from './DepthSummary';

// There is no tree before the search's worker has loaded, so this loads beside it.
const TreePanels = onDemand(() => import('./TreePanels'));
const OwnPicture = onDemand(() => import('./OwnPicture'));
const WhyPanel = onDemand(() => import('./WhyPanel'));

/** What Analyse shows for a search that deepens. */
export function DepthFirstPanels({ analysis }: { analysis: Analysis }) {
  const why = useAnalyse(({ view }) => view.why);
  const reviewing = useAnalyse(isReviewing);
  const hasRoom = useAnalyse(({ view }) => !isShown(view, 'growth')) && why === undefined;
  const { depth = 0, picture } = analysis.shown ?? {};
  return (
    <>
      <DepthSummary analysis={analysis} />
      <OwnTask>
        <EvaluationPanel analysis={analysis} />
        <IfShown panel="growth">
          <GrowthPanel analysis={analysis} />
        </IfShown>
        {picture && hasRoom && <OwnPicture {...{ analysis, depth, picture }} />}
      </OwnTask>
      {why !== undefined && <WhyPanel analysis={analysis} depth={why} />}
      {!reviewing && <TreePanels analysis={analysis} />}
      <IfShown panel="depths">
        <DepthsPanel analysis={analysis} />
      </IfShown>
    </>
  );
}

function DepthsPanel({ analysis }: { analysis: Analysis }) {
  const { job, position, depths, colourOf } = analysis;
  const records = (): object[] => {
    const { result } = useAnalyse.getState();
    return [
      ...depths.map((report) => depthRecord(report, job)),
      ...(result ? [resultRecord(result)] : []),
    ];
  };
  return (
    <Panel
      name="Completed depths"
      area="table"
      title={<Term of="depth">Depths</Term>}
      note={analysis.engine}
      actions={<ExportMenu title="Depths" table={() => depthsTable(analysis)} records={records} />}
    >
      <ProgressTable name="Depths" columns={['Depth', 'Best line']}>
        {depths.toReversed().map(({ depth, nodes, ms, moves: [{ move, score, line }] }) => (
          <ProgressRow
            key={depth}
            {...{ at: depth, score, nodes, ms, leader: line, position }}
            colour={colourOf(move)}
          />
        ))}
      </ProgressTable>
    </Panel>
  );
}

function depthsTable({ depths, position, engineName }: Analysis): DataTable {
  return {
    columns: ['depth', 'move', ...SCORE_COLUMNS, 'nodes', 'ms', 'line', 'engine'],
    rows: depths.map(({ depth, moves: [best], nodes, ms }) => [
      depth,
      best.move,
      ...scoreCells(best.score),
      nodes,
      ms,
      makeLineText(position.steps(best.line)),
      engineName,
    ]),
  };
}
