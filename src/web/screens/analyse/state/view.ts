// Changes to the view. One that alters the job starts a new search.
import { jobKey } from '../../../../study/jobs/job';
import { type AnalyseView, makeAnalyseLink } from '../../../../study/views/analyse-link';
import { noteVisit } from '../../../routing/visits';
import { writeAddress } from './address';
import { deepenSearch, requestSnapshot, sayIfOneThread, startSearch } from './search';
import { pageJob, useAnalyse } from './store';

const { getState, setState } = useAnalyse;

export function showView(view: AnalyseView): void {
  const job = pageJob(view);
  const { selection, focus, settings } = getState().view;
  setState({ view, preview: null });
  noteVisit('analyse', makeAnalyseLink(view), job);
  if (jobKey(job) !== jobKey(getState().job)) {
    setState({ notice: null });
    if (!deepenSearch(job)) startSearch(job);
  } else if (view.selection !== selection || view.focus !== focus) requestSnapshot();
  if (view.settings.threads !== settings.threads) sayIfOneThread();
}

export function changeView(
  change: Partial<AnalyseView>,
  history: 'push' | 'replace' = 'replace',
): void {
  const before = getState().view;
  const view = { ...before, ...change };
  // What belongs to one position, one search or one tree does not outlast it.
  if (view.fen !== before.fen || view.moves !== before.moves || view.ply !== before.ply)
    Object.assign(view, { playOut: false, ahead: change.ahead, retry: change.retry });
  if (jobKey(pageJob(view)) !== jobKey(getState().job)) view.focus = view.why = undefined;
  if (!view.selection) view.defending = false;
  if (!view.selection || view.selection.depth !== before.selection?.depth) view.zoom = undefined;
  showView(view);
  writeAddress(history);
}
