// Keeps the page's address equal to its view.
import { deepestOf } from '../../../../study/jobs/reports';
import { makeAnalyseLink } from '../../../../study/views/analyse-link';
import { currentAddress, writeLink } from '../../../routing/address';
import { useAnalyse } from './store';

export function writeAddress(mode: 'push' | 'replace'): void {
  writeLink(() => makeAnalyseLink(useAnalyse.getState().view), mode);
}

/** A search halted by hand is shared at the depth it reached, as the link will search afresh. */
export function linkToShare(): string {
  if (/^#\/analyse\/(log|trace)/.test(location.hash)) return currentAddress();
  const { view, status, depths, snapshot } = useAnalyse.getState();
  const depth = snapshot?.step ?? deepestOf(depths);
  const halted = (status === 'paused' || status === 'stopped') && depth > 0;
  const selection = view.selection ?? (halted ? { depth, line: [] } : null);
  return new URL(makeAnalyseLink({ ...view, selection }), location.href).href;
}
