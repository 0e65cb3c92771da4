import { memo, useMemo } from 'react';
import { depthRecord, resultRecord } from '../../../../study/jobs/records';
import type { DepthReport } from '../../../../study/jobs/reports';
import { stepsOf } from '../../../../study/notation/line';
import {
  makeCountText,
  makeDurationText,
  makeShortCountText,
} from '../../../../study/notation/numbers';
import { makeScoreText } from '../../../../study/notation/score';
import { ExportMenu } from '../../../ui/ExportMenu';
import { MoveLine } from '../../../ui/moves';
import { Panel } from '../../../ui/Panel';
import { Swatch, TableHead } from '../../../ui/parts';
import { Term } from '../../../ui/Term';
import { preview, select } from '../state/actions';
import { useAnalyse } from '../state/store';
import { type Analysis, chosenIndex } from '../state/use-analysis';
import { depthsTable } from './DepthCharts';

/** More than the column can show. The whole line is in the summary when its depth is chosen. */
const MOVES_SHOWN = 8;

export function DepthsPanel({ analysis }: { analysis: Analysis }) {
  const { job, position, depths, colourOf, selection } = analysis;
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
      <div className="scroller">
        <table className="table depths" aria-label="Depths">
          <TableHead columns={['Depth', 'Score', 'Best line', 'Nodes', 'Time']} />
          <tbody>
            {depths.toReversed().map((report) => (
              <DepthRow
                key={report.depth}
                report={report}
                fen={position.fen}
                colour={colourOf(report.moves[0].move)}
                selected={selection?.depth === report.depth}
                current={chosenIndex(selection, report.depth, report.moves[0].line)}
              />
            ))}
          </tbody>
        </table>
      </div>
    </Panel>
  );
}

interface RowProps {
  report: DepthReport;
  fen: string;
  colour: string;
  selected: boolean;
  current: number;
}

const DepthRow = memo(function DepthRow({ report, fen, colour, selected, current }: RowProps) {
  const { depth, nodes, ms } = report;
  const [{ score, line }] = report.moves;
  const steps = useMemo(() => stepsOf(fen, line.slice(0, MOVES_SHOWN)), [fen, line]);
  const toggle = (): void => select(selected ? null : { depth, line: [] });
  return (
    <tr
      aria-current={selected || undefined}
      onClick={({ target }) => {
        if (!(target instanceof HTMLButtonElement)) toggle();
      }}
    >
      <td>
        <button type="button" aria-pressed={selected} onClick={toggle}>
          {depth}
        </button>
      </td>
      <td>{makeScoreText(score)}</td>
      <td>
        <span className="best-line">
          <Swatch colour={colour} />
          <MoveLine
            steps={steps}
            current={current}
            tabbable={false}
            onChoose={(index) => select({ depth, line: line.slice(0, index + 1) })}
            onPreview={preview}
          />
        </span>
      </td>
      <td title={`${makeCountText(nodes)} nodes since the search began`}>
        {makeShortCountText(nodes)}
      </td>
      <td>{makeDurationText(ms)}</td>
    </tr>
  );
});
