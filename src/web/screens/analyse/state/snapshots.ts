// Keeps the store's snapshot of a best-first search in step with the search and the selection.
import { hasDepths } from '../../../../engine/search/algorithms';
import type { SearchDriver } from '../../../workers/search-driver';
import { useAnalyse } from './store';

/** The candidate groups that colours are drawn from. Older ones no longer matter. */
const MOST_GROUPS = 60;

/** Returns a function that asks for a snapshot. Requests made while one is on its way are merged. */
export function snapshotFetcher(driver: SearchDriver): () => void {
  let busy = false;
  let stale = false;

  async function fetchSnapshot(): Promise<void> {
    const { job, view } = useAnalyse.getState();
    const snapshot = await driver.view({
      step: view.selection?.depth ?? null,
      line: view.selection?.line ?? [],
      focus: view.focus,
    });
    const { job: current, groups } = useAnalyse.getState();
    if (!snapshot || current !== job) return;
    const isNew = snapshot.candidates.some((move) => !groups.at(-1)?.includes(move));
    useAnalyse.setState({
      snapshot,
      groups: isNew && groups.length < MOST_GROUPS ? [...groups, snapshot.candidates] : groups,
    });
  }

  return function request(): void {
    const { job, nodes } = useAnalyse.getState();
    if (hasDepths(job.algorithm) || nodes === 0) return;
    stale = busy;
    if (busy) return;
    busy = true;
    void fetchSnapshot().finally(() => {
      busy = false;
      if (stale) request();
    });
  };
}
