import type { ReactNode } from 'react';
import { hasDepths } from '../../../../engine/search/algorithms';
import { describeBuild } from '../../../../study/endgames/build-progress';
import {
  makeCountText,
  makeDurationText,
  makeShortCountText,
} from '../../../../study/notation/numbers';
import { deepestOf, outcomeName } from '../../../../study/jobs/reports';
import { Button } from '../../../ui/buttons';
import { ErrorBoundary } from '../../../ui/ErrorBoundary';
import { onDemand } from '../../../ui/scheduling';
import { select } from '../state/actions';
import { isResting } from '../state/search';
import { useAnalyse } from '../state/store';
import type { Analysis } from '../state/use-analysis';

// Its code loads after the first depths are on their way. Its line is kept free meanwhile.
const VerdictLine = onDemand(() => import('./VerdictLine'));

interface Props {
  analysis: Analysis;
  heading: ReactNode;
  note: ReactNode;
  /** Names the search, unless the view is held. */
  search: string;
  /** The depth or step that a held view is at. */
  heldAt: number | undefined;
  children: ReactNode;
}

/** The verdict, the search's answer so far, and how far it has got. */
export function Summary({ analysis, heading, note, search, heldAt = 0, children }: Props) {
  const { job, position, selection } = analysis;
  return (
    <section className="panel summary" aria-label="Summary">
      <div className="verdict" role="group" aria-label="Verdict">
        <ErrorBoundary>
          {job.game ? <Solution analysis={analysis} /> : <VerdictLine analysis={analysis} />}
        </ErrorBoundary>
      </div>
      <div className="headline">
        <h2>{position.gameOver ?? heading}</h2>
        <Progress />
        <p className="muted note">{note}</p>
        {selection ? (
          <Button className="chip" onClick={() => select(null)}>
            Holding {hasDepths(job.algorithm) ? 'depth' : 'step'} {makeCountText(heldAt)}.{' '}
            <u>Show the latest</u>
          </Button>
        ) : (
          <p className="muted engine">{search}</p>
        )}
      </div>
      {children}
    </section>
  );
}

/** In a small game, the verdict is whether the search has solved the position. */
function Solution({ analysis: { position, depths } }: { analysis: Analysis }) {
  const result = useAnalyse((state) => state.result);
  const score = result ? result.score : depths.at(-1)?.moves[0].score;
  const won = score && 'mate' in score && (score.mate > 0 ? 'first' : 'second');
  const winner = result?.winner ?? won;
  if (position.gameOver) return null;
  const words = !winner
    ? 'Who wins with best play is not known. A score is only an estimate.'
    : winner === 'draw'
      ? 'With best play it is a draw.'
      : `With best play ${position.players[Number(winner === 'second')]} wins.`;
  return (
    <>
      <b
        className="verdict-kind"
        data-standing={winner === 'draw' ? 'drawn' : winner ? 'mate' : 'level'}
      >
        {winner ? 'Solved' : 'Not solved'}
      </b>
      <p className="verdict-standing">
        {result?.attacker && !winner ? 'A proof search asks only whether one side wins.' : words}
      </p>
    </>
  );
}

function Progress() {
  const { status, result, depths, nodes, ms, job, building } = useAnalyse();
  const depth = hasDepths(job.algorithm) ? ` depth ${deepestOf(depths) + 1}` : '';
  const loading = job.engine === 'stockfish' && nodes === 0;
  const state = {
    searching: loading
      ? 'Loading Stockfish'
      : building
        ? describeBuild(building)
        : isResting()
          ? 'Waiting for the review'
          : `Searching${depth}`,
    paused: `Paused${depth && ` in${depth}`}`,
    stopped: `Stopped${depth && ` in${depth}`}`,
    failed: 'The search failed',
    finished: result && outcomeName(result),
  }[status];
  const msLeft = Math.min(
    (job.time ?? Infinity) - ms,
    job.nodes && nodes ? ((job.nodes - nodes) * ms) / nodes : Infinity,
  );
  const speed = makeShortCountText((1000 * nodes) / Math.max(1, ms));

  return (
    <p className="progress" data-status={status} data-nodes={nodes} data-ms={Math.round(ms)}>
      <b>{state}</b>
      {nodes > 0 && (
        <>
          <span title={`${makeCountText(nodes)} nodes, ${speed} a second`}>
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
