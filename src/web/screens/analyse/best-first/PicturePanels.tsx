import { momentsTable } from '../../../../study/jobs/records';
import { EffortChart } from '../../../charts/EffortChart';
import { pictureKind } from '../../../charts/pictures/pictures';
import { ChartPanel } from '../../../ui/ChartPanel';
import { Panel } from '../../../ui/Panel';
import { focusOn, select } from '../state/actions';
import { useAnalyse } from '../state/store';
import { captionOf } from '../state/use-analysis';
import type { SnapshotProps } from './props';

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
