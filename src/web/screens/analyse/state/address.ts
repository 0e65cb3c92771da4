// Keeps the page's address equal to its view.
import { makeAnalyseLink } from '../../../../study/jobs/analyse-link';
import { useAnalyse } from './store';

/** Browsers refuse a flood of history changes, which a held key would cause. */
const QUIET_MS = 350;

let timer: ReturnType<typeof setTimeout> | undefined;
let behind = false;

export function writeAddress(mode: 'push' | 'replace'): void {
  behind = mode === 'replace' && timer !== undefined;
  if (behind) return;
  const link = makeAnalyseLink(useAnalyse.getState().view);
  if (link !== location.hash)
    history[mode === 'push' ? 'pushState' : 'replaceState'](null, '', link);
  clearTimeout(timer);
  timer = setTimeout(() => {
    timer = undefined;
    if (behind) writeAddress('replace');
  }, QUIET_MS);
}

/** For when the user has gone to another address. */
export function dropPendingAddress(): void {
  behind = false;
}

/** A search halted by hand is shared at the depth it reached, as the link will search afresh. */
export function linkToShare(): string {
  const { view, status, depths, snapshot } = useAnalyse.getState();
  const depth = snapshot?.step ?? depths.length;
  const halted = (status === 'paused' || status === 'stopped') && depth > 0;
  const selection = view.selection ?? (halted ? { depth, line: [] } : null);
  return new URL(makeAnalyseLink({ ...view, selection }), location.href).href;
}
