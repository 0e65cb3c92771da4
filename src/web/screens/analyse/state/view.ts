// Changes to the view. One that alters the job starts a new search.
import { type AnalyseView, jobOf, makeAnalyseLink } from '../../../../study/jobs/analyse-link';
import type { Job } from '../../../../study/jobs/job';
import { noteVisit } from '../../../storage/whereabouts';
import { writeAddress } from './address';
import { requestSnapshot, startSearch } from './search';
import { useAnalyse } from './store';

const { getState, setState } = useAnalyse;

const keyOf = (job: Job): string => JSON.stringify(job, Object.keys(job).sort());

export function showView(view: AnalyseView): void {
  const job = jobOf(view);
  setState({ view, preview: null, ...(!view.selection && { defending: false }) });
  noteVisit('analyse', makeAnalyseLink(view), job);
  if (keyOf(job) === keyOf(getState().job)) {
    requestSnapshot();
    return;
  }
  setState({ notice: null });
  startSearch(job);
}

export function changeView(
  change: Partial<AnalyseView>,
  history: 'push' | 'replace' = 'replace',
): void {
  showView({ ...getState().view, ...change });
  writeAddress(history);
}
