import { momentsTable, resultRecord } from '../../../../study/jobs/records';
import type { Moment } from '../../../../study/jobs/reports';
import { EffortChart } from '../../../../study/pictures/EffortChart';
import { pictureKind } from '../../../../study/pictures/pictures';
import { Button } from '../../../ui/buttons';
import { PicturePanel } from '../../../ui/PicturePanel';
import { askForOpinion, useOpinion, useOpinionName } from '../state/second-opinion';
import { ChartPanel } from '../../../ui/ChartPanel';
import { ExportMenu } from '../../../ui/ExportMenu';
import { Panel } from '../../../ui/Panel';
import { IfShown, PanelToggle } from '../Extra';
import { focusOn, select } from '../state/actions';
import { useAnalyse } from '../state/store';
import { type Analysis, OwnTask, type SnapshotProps } from '../state/use-analysis';
import { ProgressRow, ProgressTable } from '../summary/ProgressTable';
import './best-first.css';
import { ProofPanel } from './ProofPanel';
import { Standing } from './Standing';
import { StoredTreePanels } from './StoredTreePanels';

/** What Analyse shows for a search that grows a stored tree. */
export default function BestFirstPanels({ analysis }: { analysis: Analysis }) {
  const snapshot = useAnalyse((state) => state.snapshot);
  const moments = useAnalyse((state) => state.moments);
  const reached = useAnalyse((state) => state.nodes);
  const proof = useAnalyse((state) => state.proof);
  const props = { analysis, snapshot, moments, reached };
  return (
    <>
      <Standing {...props} />
      <OwnTask>
        <SearchPicture {...props} />
        <IfShown panel="growth">
          <EffortPanel {...props} />
        </IfShown>
      </OwnTask>
      <OwnTask>
        <StoredTreePanels {...props} />
      </OwnTask>
      {proof ? (
        <ProofPanel analysis={analysis} proof={proof} />
      ) : (
        <IfShown panel="depths">
          <StepsPanel {...props} />
        </IfShown>
      )}
    </>
  );
}

interface Props extends SnapshotProps {
  moments: Moment[];
  /** The nodes made so far. */
  reached: number;
}

/** Holds the view at the last moment that had cost no more than this. */
function chooseEffort(nodes: number): void {
  const moment = useAnalyse.getState().moments.findLast((one) => one.nodes <= nodes);
  select({ depth: moment?.step ?? 0, line: [] });
}

/** The search's own picture. */
function SearchPicture({ analysis, snapshot, moments }: Props) {
  const focus = useAnalyse((state) => state.view.focus);
  const proved = useAnalyse((state) => state.proof !== undefined);
  const asked = useAnalyse((state) => state.view.opinion !== undefined);
  const judgeName = useOpinionName();
  const judged = useOpinion(({ depths }) => depths.at(-1)?.moves[0].move);
  const { job, position, named, selection } = analysis;
  if (!snapshot) {
    return (
      <Panel name="Picture" area="picture" title="Picture">
        {position.gameOver && (
          <p className="empty">The game is over. Step back, or paste another position.</p>
        )}
      </Panel>
    );
  }
  const { wantsJudge } = pictureKind(snapshot.picture.kind);
  const judge = judged ? { name: judgeName, move: judged } : undefined;
  const data = { picture: snapshot.picture, side: position.side, named, moments, judge };
  return (
    <PicturePanel
      area="picture"
      data={data}
      caption={`${analysis.caption}\nAt step ${snapshot.step}.`}
      actions={
        <>
          {wantsJudge && !job.game && (
            <Button
              className="toggle"
              aria-pressed={asked}
              title="Asks Stockfish for the best move, and marks it in the ranking."
              onClick={() => askForOpinion(asked ? undefined : 'stockfish')}
            >
              Second opinion
            </Button>
          )}
          {!proved && <PanelToggle panel="depths">Steps</PanelToggle>}
          <PanelToggle panel="growth">Effort</PanelToggle>
        </>
      }
      heldAt={selection ? snapshot.nodes : undefined}
      chosenMove={selection?.line.at(0)}
      focus={focus}
      onChooseMove={(move) => select({ depth: snapshot.step, line: [move] })}
      onChooseEffort={chooseEffort}
      onFocus={focusOn}
    />
  );
}

function EffortPanel({ analysis, snapshot, moments, reached }: Props) {
  const { job, named, selection, engine } = analysis;
  return (
    <ChartPanel
      area="effort"
      title="Value against effort"
      term="effort"
      caption={analysis.caption}
      table={() => momentsTable([{ name: engine, moments }])}
    >
      {(size) =>
        moments.length > 0 && (
          <EffortChart
            {...size}
            courses={[{ name: '', colour: '--ink', moments, reached }]}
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
function StepsPanel({ analysis: { position, named, engine }, moments }: Props) {
  const octave = (i: number): number => Math.floor(Math.log2(moments[i].nodes));
  const rows = moments.filter(
    ({ move }, i) =>
      move !== null && (i === 0 || move !== moments[i - 1].move || octave(i) > octave(i - 1)),
  );
  const shown = rows.slice(-MOST_ROWS).reverse();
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
      <ProgressTable name="Steps" columns={['Step', 'Leading move']}>
        {shown.map(({ step, move, score, nodes, ms }) => {
          const { label: leader, colour } = named(move ?? '');
          return (
            <ProgressRow
              key={step}
              {...{ at: step, score, nodes, ms, leader, colour }}
              position={position}
            />
          );
        })}
      </ProgressTable>
    </Panel>
  );
}
