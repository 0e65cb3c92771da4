import { useMemo } from 'react';
import { SeriesChart } from '../../../../study/figures/SeriesChart';
import { type Job, settingsOf } from '../../../../study/jobs/job';
import type { EngineScene } from '../../../../study/learn/lessons/lesson';
import { scoreCell } from '../../../../study/notation/score';
import { makeAnalyseLink } from '../../../../study/views/analyse-link';
import { Diagram } from '../../../ui/board/Diagram';
import { ChartPanel } from '../../../ui/ChartPanel';
import { Panel } from '../../../ui/Panel';
import { enginePlot, searchColour } from './engine-plot';
import { Results } from './Results';
import { useFindings } from './use-findings';

interface Props {
  scene: EngineScene;
  jobs: Job[];
  step: number;
}

const linkOf = (job: Job): string =>
  makeAnalyseLink({
    fen: job.fen,
    moves: [],
    ply: 0,
    settings: settingsOf(job),
    pinned: job.pinned,
    flipped: false,
    selection: null,
  });

/** The real engine on a position, uncovered step by step. */
export function EnginePicture({ scene, jobs, step }: Props) {
  const { findings, failure } = useFindings(jobs);
  const { searches: shown = jobs.length, depth = Infinity } = scene.steps[step];
  const arrows = useMemo(
    () =>
      findings.slice(0, shown).flatMap(({ depths, result }, i) => {
        const move =
          depths.length > 0
            ? depths.findLast((own) => own.depth <= depth)?.moves[0].move
            : result.bestMove;
        return move ? [{ move, colour: searchColour(i) }] : [];
      }),
    [findings, shown, depth],
  );
  const note = failure ? (
    <span className="problem" role="alert">
      The search stopped, as {failure}. Reload the page to try again.
    </span>
  ) : findings.length < jobs.length ? (
    'Searching…'
  ) : (
    ''
  );
  const table = () => ({
    columns: ['search', 'depth', 'move', 'score', 'nodes'],
    rows: findings.flatMap(({ depths }, i) =>
      depths.map(({ depth: own, moves: [{ move, score }], nodes }) => [
        scene.searches[i].label,
        own,
        move,
        scoreCell(score),
        nodes,
      ]),
    ),
  });

  return (
    <div className="learn-picture engine-scene" aria-busy={findings.length < jobs.length}>
      <section className="engine-board" aria-label="Board">
        <Diagram fen={scene.fen} flipped={false} arrows={arrows} />
        <p>
          {scene.fen.includes(' w') ? 'White' : 'Black'} to move{' '}
          <a href={linkOf(jobs[Math.max(0, shown - 1)])}>Open in Analyse</a>
        </p>
      </section>
      {scene.picture === 'results' ? (
        <Panel name="Results" area="chart" title="What each search found" note={note}>
          <Results scene={scene} jobs={jobs} findings={findings} shown={shown} />
        </Panel>
      ) : (
        <ChartPanel
          area="chart"
          title={scene.picture === 'nodes' ? 'Nodes by depth' : 'Score by depth'}
          term={scene.picture === 'nodes' ? 'node' : 'evaluation'}
          note={note}
          caption={`Plyscope on ${scene.fen}`}
          table={table}
        >
          {(size) =>
            findings.length > 0 && (
              <SeriesChart
                {...size}
                {...enginePlot(scene, findings, shown, depth)}
                fontSize={size.width > 480 ? 15 : 12}
              />
            )
          }
        </ChartPanel>
      )}
    </div>
  );
}
