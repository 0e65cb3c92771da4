import { useEffect, useMemo, useState } from 'react';
import { ALGORITHMS, hasDepths } from '../../../../engine/search/algorithms';
import type { Plot } from '../../../../study/figures/plot';
import { SeriesChart } from '../../../../study/figures/SeriesChart';
import { type Job, settingsOf } from '../../../../study/jobs/job';
import { type DepthReport, outcomeName, type Result } from '../../../../study/jobs/reports';
import type { EngineScene } from '../../../../study/learn/lessons/lesson';
import { stepsOf } from '../../../../study/notation/line';
import { makeCountText, makeNodesText } from '../../../../study/notation/numbers';
import { makePawnsText, makeScoreText, scoreCell } from '../../../../study/notation/score';
import { makeAnalyseLink } from '../../../../study/views/analyse-link';
import { Diagram } from '../../../ui/board/Diagram';
import { ChartPanel } from '../../../ui/ChartPanel';
import { Panel } from '../../../ui/Panel';
import { SearchWorker } from '../../../workers/search-driver';
import { causeOf } from '../../../workers/watched-worker';

interface Finding {
  depths: DepthReport[];
  result: Result;
}

const SLICE_MS = 50;

const searchColour = (index: number): string => `--move-${index}`;

async function search(worker: SearchWorker, job: Job): Promise<Finding> {
  await worker.call((remote) => remote.start(job, 'outline'));
  const depths = [];
  for (;;) {
    const batch = await worker.call((remote) => remote.advance({ ms: SLICE_MS }));
    depths.push(...batch.depths);
    if (batch.result) return { depths, result: batch.result };
  }
}

/** Runs a scene's searches one after another. */
function useFindings(jobs: Job[]): { findings: Finding[]; failure: string | null } {
  const [findings, setFindings] = useState<Finding[]>([]);
  const [failure, setFailure] = useState<string | null>(null);
  useEffect(() => {
    const worker = new SearchWorker();
    let wanted = true;
    const searchAll = async (): Promise<void> => {
      const found: Finding[] = [];
      for (const job of jobs) {
        found.push(await search(worker, job));
        setFindings([...found]);
      }
    };
    searchAll().catch((error: unknown) => wanted && setFailure(causeOf(error)));
    return () => {
      wanted = false;
      worker.terminate();
    };
  }, [jobs]);
  return { findings, failure };
}

interface Props {
  scene: EngineScene;
  jobs: Job[];
  step: number;
}

const analyseLink = (job: Job): string =>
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
  const busy = findings.length < jobs.length;
  const note = failure ? (
    <span className="problem" role="alert">
      The search stopped, as {failure}. Reload the page to try again.
    </span>
  ) : (
    busy && 'Searching…'
  );
  const table = () => ({
    columns: ['search', 'depth', 'move', 'score', 'nodes'],
    rows: findings.flatMap(({ depths }, i) =>
      depths.map(({ depth: own, moves: [{ move, score }], nodes }) => {
        const { label } = scene.searches[i];
        return [label, own, move, scoreCell(score), nodes];
      }),
    ),
  });

  return (
    <div className="learn-picture engine-scene" aria-busy={busy}>
      <section className="engine-board" aria-label="Board">
        <Diagram fen={scene.fen} flipped={false} coordinates arrows={arrows} />
        <p>
          {scene.fen.includes(' w') ? 'White' : 'Black'} to move{' '}
          <a href={analyseLink(jobs[Math.max(0, shown - 1)])}>Open in Analyse</a>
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

interface ResultProps {
  scene: EngineScene;
  jobs: Job[];
  findings: Finding[];
  /** How many of the searches have been uncovered. */
  shown: number;
}

/** Keeps a line's height while its result is still covered. */
const BLANK = '\u00a0';

function answerText({ fen, line, score, algorithm, depth }: Result): string {
  const move = stepsOf(fen, line.slice(0, 1)).at(0)?.san;
  if (!move || !score) return 'No answer';
  return `${move}, ${makeScoreText(score)}${hasDepths(algorithm) ? ` at depth ${depth}` : ''}`;
}

/** Each search's question and answer, and a bar for the nodes that it spent. */
function Results({ scene, jobs, findings, shown }: ResultProps) {
  const most = Math.max(...jobs.map(({ nodes }, i) => nodes ?? findings.at(i)?.result.nodes ?? 1));
  return (
    <ul className="stack findings">
      {scene.searches.map(({ label }, i) => {
        const result = i < shown ? findings.at(i)?.result : undefined;
        const width = `${(100 * (result?.nodes ?? 0)) / most}%`;
        return (
          <li key={label}>
            <p>
              <b>{label}</b>
              <b>{result && answerText(result)}</b>
            </p>
            <p className="muted">{ALGORITHMS[jobs[i].algorithm].question}</p>
            <div className="spent" aria-hidden>
              {result && <div style={{ width, background: `var(${searchColour(i)})` }} />}
            </div>
            <p className="muted">
              <span>{result ? outcomeName(result) : BLANK}</span>
              <span>{result && makeNodesText(result.nodes)}</span>
            </p>
          </li>
        );
      })}
    </ul>
  );
}

/** More changes of move than this would crowd a line with their names. */
const MOST_NOTES = 8;

/** The axes hold all that will be shown, so that they keep still as it is uncovered. */
function enginePlot(
  { fen, picture, searches }: EngineScene,
  findings: Finding[],
  shown: number,
  depth: number,
): Plot {
  const pawns = findings.flatMap(({ depths }) =>
    depths.flatMap(({ moves: [{ score }] }) => ('cp' in score ? [Math.abs(score.cp)] : [])),
  );
  const mate = 1.25 * Math.max(200, ...pawns);
  const lines = findings.map(({ depths }, i) => {
    const changes = depths.filter(
      (report, j) => report.moves[0].move !== depths[j - 1]?.moves[0].move,
    );
    const named = i === shown - 1 && changes.length <= MOST_NOTES;
    return depths.map((report) => {
      const [{ move, score }] = report.moves;
      const san = stepsOf(fen, [move])[0].san;
      const height = 'cp' in score ? score.cp : Math.sign(score.mate) * mate;
      const about = `Depth ${report.depth}: ${san}, ${makeScoreText(score)}, ${makeCountText(report.nodes)} nodes`;
      const point = { x: report.depth, about };
      if (picture === 'nodes') return { ...point, y: report.nodes };
      const change = named && changes.includes(report) ? san : undefined;
      return { ...point, y: height, note: 'mate' in score ? makeScoreText(score) : change };
    });
  });
  return {
    series: searches.map(({ label }, i) => ({
      label,
      colour: searchColour(i),
      points: i < shown ? (lines.at(i) ?? []).filter(({ x }) => x <= depth) : [],
    })),
    xName: 'Depth (plies)',
    xHolds: lines.flat().map(({ x }) => x),
    // Level is always in view, so that a small wobble does not look like a large one.
    yHolds: [0, ...lines.flat().map(({ y }) => y)],
    ...(picture === 'nodes'
      ? { yName: 'Nodes so far (log scale)', log: true }
      : { yName: 'Score (pawns, for White)', yText: (value) => makePawnsText(value) }),
  };
}
