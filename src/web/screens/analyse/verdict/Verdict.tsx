import { lazy, Suspense } from 'react';
import { ErrorBoundary } from '../../../ui/ErrorBoundary';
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
