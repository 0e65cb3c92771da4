import { hasThreads, type SearchSettings } from '../../study/jobs/job';
import type { Notice } from './notice';
import { embedded } from './embedding';

/** Null unless threads are asked for in vain. On a static host the service worker isolates the page, but only from its next loading. */
export function oneThreadNotice(searches: SearchSettings[]): Notice | null {
  if (crossOriginIsolated || !searches.some(hasThreads)) return null;
  const reloadHelps =
    !embedded && 'serviceWorker' in navigator && navigator.serviceWorker.controller !== null;
  return reloadHelps
    ? {
        kind: 'info',
        text: 'Threads need the page to be loaded again. Until then, one thread searches.',
        actions: [{ label: 'Reload', run: () => location.reload() }],
      }
    : { kind: 'info', text: 'This page cannot share memory, so one thread searches.' };
}
