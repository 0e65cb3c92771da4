import { ALGORITHMS } from '../../../study/jobs/algorithms';
import { EXAMPLES } from '../../../study/jobs/examples';
import { makeGameOverText } from '../../../study/notation/game-end';
import {
  makeCountText,
  makeDurationText,
  makeShortCountText,
} from '../../../study/notation/quantities';
import { makeScoreText } from '../../../study/notation/score';
import { bestSince } from '../../../study/verdict/best-move-changes';
import { select } from './state/actions';
import { useAnalyse } from './state/store';
import type { Analysis } from './state/use-analysis';

export function Headline({ analysis }: { analysis: Analysis }) {
  const { job, position, selection, engine } = analysis;
  const example = EXAMPLES.find(({ fen }) => fen === position.fen);
  const off = job.algorithm === 'alphabeta' ? job.off.length : 0;
  return (
    <div className="headline">
      <h2>
        <Finding analysis={analysis} />
      </h2>
      <Progress />
      <p className="muted">
        {example ? (
          <span title={example.watch}>
            {example.name}. {example.watch}
          </span>
        ) : (
          `${ALGORITHMS[job.algorithm].name} asks: ${ALGORITHMS[job.algorithm].question}`
        )}
      </p>
      {selection ? (
        <button type="button" className="chip" onClick={() => select(null)}>
          Holding depth {selection.depth}. <u>Show the latest</u>
        </button>
      ) : (
        <p className="muted engine">
          {engine}
          {off > 0 && `, ${off} ${off === 1 ? 'technique' : 'techniques'} off`}
        </p>
      )}
    </div>
  );
}

function Finding({ analysis: { position, shown, depths } }: { analysis: Analysis }) {
  const status = useAnalyse((state) => state.status);
  if (position.gameOver) return makeGameOverText(position.gameOver, position.side);
  if (!shown) return status === 'searching' ? 'Searching…' : 'No depth was completed.';

  const [{ move, score }] = shown.moves;
  const since = bestSince(depths.slice(0, shown.depth).map(({ moves }) => moves[0].move));
  const mate =
    'mate' in score
      ? `${score.mate > 0 ? 'White' : 'Black'} mates in ${Math.abs(score.mate)}. `
      : '';
  let standing = since === shown.depth ? 'Newly best at this depth.' : `Best since depth ${since}.`;
  if (shown.moves.length === 1) standing = 'The only legal move.';
  return (
    <>
      {position.sans[move]}, {makeScoreText(score)} at depth {shown.depth}.{' '}
      <span className="standing">{mate + standing}</span>
    </>
  );
}

function Progress() {
  const { status, result, depths, nodes, ms, job } = useAnalyse();
  const next = depths.length + 1;
  const finish = {
    depth: 'Finished',
    separated: 'Separated',
    converged: 'Converged',
    proved: 'Proved',
    disproved: 'Disproved',
    budget: 'Ran out of budget',
    'game-over': 'Nothing to search',
  };
  const state = {
    searching: `Searching depth ${next}`,
    paused: `Paused in depth ${next}`,
    stopped: `Stopped in depth ${next}`,
    failed: 'The search failed',
    finished: result && finish[result.outcome],
  }[status];
  const msLeft = Math.min(
    (job.time ?? Infinity) - ms,
    job.nodes && nodes ? ((job.nodes - nodes) * ms) / nodes : Infinity,
  );

  return (
    <p className="progress" data-status={status} data-nodes={nodes}>
      <b>{state}</b>
      {nodes > 0 && (
        <>
          <span
            title={`${makeCountText(nodes)} nodes, ${makeShortCountText((1000 * nodes) / Math.max(1, ms))} a second`}
          >
            {makeShortCountText(nodes)} nodes
          </span>
          <span>
            {status === 'searching' && msLeft < Infinity
              ? `${makeDurationText(Math.max(0, msLeft))} left`
              : makeDurationText(ms)}
          </span>
        </>
      )}
    </p>
  );
}
