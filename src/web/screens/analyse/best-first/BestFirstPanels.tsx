import { memo } from 'react';
import { momentsTable, resultRecord } from '../../../../study/jobs/records';
import type { Moment } from '../../../../study/jobs/reports';
import { makeDurationText, makeShortCountText } from '../../../../study/notation/numbers';
import { makeScoreText } from '../../../../study/notation/score';
import { EffortChart } from '../../../charts/EffortChart';
import { pictureKind } from '../../../charts/pictures/pictures';
import { ChartPanel } from '../../../ui/ChartPanel';
import { ExportMenu } from '../../../ui/ExportMenu';
import { Panel } from '../../../ui/Panel';
import { Swatch, TableHead } from '../../../ui/parts';
import { focusOn, select } from '../state/actions';
import { useAnalyse } from '../state/store';
import { type Analysis, captionOf, type SnapshotProps } from '../state/use-analysis';
import './best-first.css';
import { ProofPanel } from './ProofPanel';
import { Standing } from './Standing';
import { StoredTreePanels } from './StoredTreePanels';

/** What Analyse shows for a search that grows a stored tree. */
export function BestFirstPanels({ analysis }: { analysis: Analysis }) {
  const snapshot = useAnalyse((state) => state.snapshot);
  const proved = useAnalyse((state) => state.proof !== null);
  const props = { analysis, snapshot };
  return (
    <>
      <Standing {...props} />
      <PicturePanel {...props} />
      <EffortPanel {...props} />
      <StoredTreePanels {...props} />
      {proved ? <ProofPanel analysis={analysis} /> : <StepsPanel analysis={analysis} />}
    </>
  );
}

/** Holds the view at the last moment that had cost no more than this. */
function chooseEffort(nodes: number): void {
  const moment = useAnalyse.getState().moments.findLast((one) => one.nodes <= nodes);
  select({ depth: moment?.step ?? 0, line: [] });
}

/** The search's own picture. */
export function PicturePanel({ analysis, snapshot }: SnapshotProps) {
  const moments = useAnalyse((state) => state.moments);
  const focus = useAnalyse((state) => state.view.focus);
  const { position, named, selection } = analysis;
  if (!snapshot) {
    return (
      <Panel name="Picture" area="picture" title="Picture">
        {position.gameOver && (
          <p className="empty">The game is over. Step back, or paste another position.</p>
        )}
      </Panel>
    );
  }
  const { title, term, note, table, Chart } = pictureKind(snapshot.picture.kind);
  const data = { picture: snapshot.picture, side: position.side, named, moments };
  return (
    <ChartPanel
      area="picture"
      title={title}
      term={term}
      note={note?.(data)}
      caption={captionOf(analysis)}
      table={() => table(data)}
    >
      {(size) => (
        <Chart
          {...size}
          {...data}
          heldAt={selection ? snapshot.nodes : undefined}
          chosenMove={selection?.line.at(0)}
          focus={focus}
          onChooseMove={(move) => select({ depth: snapshot.step, line: [move] })}
          onChooseEffort={chooseEffort}
          onFocus={focusOn}
        />
      )}
    </ChartPanel>
  );
}

export function EffortPanel({ analysis, snapshot }: SnapshotProps) {
  const moments = useAnalyse((state) => state.moments);
  const reached = useAnalyse((state) => state.nodes);
  const { job, named, selection, engine } = analysis;
  return (
    <ChartPanel
      area="effort"
      title="Value against effort"
      term="effort"
      caption={captionOf(analysis)}
      table={() => momentsTable([{ name: engine, moments }])}
    >
      {(size) =>
        moments.length > 0 && (
          <EffortChart
            {...size}
            courses={[{ tag: '', colour: '--ink', moments, reached }]}
            unit="nodes"
            limit={job.nodes}
            named={named}
            heldAt={selection ? snapshot?.nodes : undefined}
            onChoose={chooseEffort}
          />
        )
      }
    </ChartPanel>
  );
}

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
