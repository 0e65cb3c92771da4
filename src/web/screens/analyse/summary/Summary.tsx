import { lazy, type ReactNode, Suspense } from 'react';
import { hasDepths } from '../../../../engine/search/algorithms';
import { describeBuild } from '../../../../study/endgames/build-progress';
import {
  makeCountText,
  makeDurationText,
  makeShortCountText,
} from '../../../../study/notation/numbers';
import { outcomeName } from '../../../../study/verdict/conclusion';
import { ErrorBoundary } from '../../../ui/ErrorBoundary';
import { select } from '../state/actions';
import { useAnalyse } from '../state/store';
import type { Analysis } from '../state/use-analysis';

const VerdictLine = lazy(() => import('./VerdictLine'));

/** Keeps its line free while the verdict's code loads, which is after the first depths are on their way. */
export function Verdict({ analysis }: { analysis: Analysis }) {
  return (
    <div className="verdict" role="group" aria-label="Verdict">
      <ErrorBoundary>
        <Suspense>
          <VerdictLine analysis={analysis} />
        </Suspense>
      </ErrorBoundary>
    </div>
  );
}

export function Progress() {
  const { status, result, depths, nodes, ms, job, building } = useAnalyse();
  const depth = hasDepths(job.algorithm) ? ` depth ${depths.length + 1}` : '';
  const loading = job.engine === 'stockfish' && nodes === 0;
  const state = {
    searching: loading
      ? 'Loading Stockfish'
      : building
        ? describeBuild(building)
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

/** Says where the view is held, or else shows its children. */
export function HoldChip({
  unit,
  at = 0,
  children,
}: {
  unit: 'depth' | 'step';
  at: number | undefined;
  children: ReactNode;
}) {
  const held = useAnalyse((state) => state.view.selection !== null);
  if (!held) return <p className="muted engine">{children}</p>;
  return (
    <button type="button" className="chip" onClick={() => select(null)}>
      Holding {unit} {makeCountText(at)}. <u>Show the latest</u>
    </button>
  );
}
