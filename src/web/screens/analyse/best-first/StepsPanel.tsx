import { memo } from 'react';
import { momentsTable, resultRecord } from '../../../../study/jobs/records';
import type { Moment } from '../../../../study/jobs/reports';
import { makeDurationText, makeShortCountText } from '../../../../study/notation/quantities';
import { makeScoreText } from '../../../../study/notation/score';
import { ExportMenu } from '../../../ui/ExportMenu';
import { Panel } from '../../../ui/Panel';
import { Swatch } from '../../../ui/Swatch';
import { TableHead } from '../../../ui/TableHead';
import { select } from '../state/actions';
import { useAnalyse } from '../state/store';
import type { Analysis } from '../state/use-analysis';

/** The export has the earlier ones too. */
const MOST_ROWS = 40;

/** The steps at which the leading move changed, or the effort passed a power of two. */
export function StepsPanel({ analysis: { named, selection, engine } }: { analysis: Analysis }) {
  const moments = useAnalyse((state) => state.moments);
  const octave = (i: number): number => Math.floor(Math.log2(moments[i].nodes));
  const rows = moments.filter(
    ({ move }, i) =>
      move !== null && (i === 0 || move !== moments[i - 1].move || octave(i) > octave(i - 1)),
  );
  const records = (): object[] =>
    [useAnalyse.getState().result].flatMap((result) => (result ? [resultRecord(result)] : []));
  return (
    <Panel
      name="Steps"
      area="table"
      title="Steps"
      note={rows.length > MOST_ROWS && `the last ${MOST_ROWS}`}
      actions={
        <ExportMenu
          title="Steps"
          table={() => momentsTable([{ name: engine, moments: rows }])}
          records={records}
        />
      }
    >
      <div className="scroller">
        <table className="table depths" aria-label="Steps">
          <TableHead columns={['Step', 'Score', 'Leading move', 'Nodes', 'Time']} />
          <tbody>
            {rows
              .slice(-MOST_ROWS)
              .reverse()
              .map((moment) => (
                <StepRow
                  key={moment.step}
                  moment={moment}
                  {...named(moment.move ?? '')}
                  selected={selection?.depth === moment.step}
                />
              ))}
          </tbody>
        </table>
      </div>
    </Panel>
  );
}

const StepRow = memo(function StepRow(props: {
  moment: Moment;
  label: string;
  colour: string;
  selected: boolean;
}) {
  const { step, score, nodes, ms } = props.moment;
  return (
    <tr
      aria-current={props.selected || undefined}
      onClick={() => select(props.selected ? null : { depth: step, line: [] })}
    >
      <td>
        <button type="button" aria-pressed={props.selected}>
          {step}
        </button>
      </td>
      <td>{score && makeScoreText(score)}</td>
      <td>
        <Swatch colour={props.colour} /> {props.label}
      </td>
      <td>{makeShortCountText(nodes)}</td>
      <td>{makeDurationText(ms)}</td>
    </tr>
  );
});
