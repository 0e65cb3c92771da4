// Installs the service worker, and offers each new version. Only the tab that accepts reloads.
import { createRoot } from 'react-dom/client';
import { Workbox } from 'workbox-window';
import { useOffline } from '../storage/app-status';
import { Button } from '../ui/buttons';
import { keepOutgoingFiles } from './outgoing-cache';

async function reloadAsNewVersion(workbox: Workbox): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  const waiting = registration?.waiting;
  // With none waiting, another tab has let the new version in already.
  if (waiting) {
    // Without room for them, an old tab says that it needs reloading.
    await keepOutgoingFiles(registration.scope).catch(() => undefined);
    await new Promise<void>((resolve) => {
      const check = (): void => {
        if (waiting.state === 'activated' || waiting.state === 'redundant') resolve();
      };
      waiting.addEventListener('statechange', check);
      check();
      workbox.messageSkipWaiting();
    });
  }
  location.reload();
}

export async function registerServiceWorker(): Promise<void> {
  const workbox = new Workbox('./sw.js');
  // The region is there before its text, so that a screen reader announces the text.
  const region = document.body.appendChild(document.createElement('div'));
  region.ariaLive = 'polite';
  const prompt = createRoot(region);

  workbox.addEventListener('waiting', () => {
    prompt.render(
      <aside className="menu row update-prompt" aria-label="New version">
        <p>A new version is ready.</p>
        <Button className="button primary" onClick={() => void reloadAsNewVersion(workbox)}>
          Reload
        </Button>
        <Button onClick={() => prompt.render(null)}>Later</Button>
      </aside>,
    );
  });
  workbox.addEventListener('redundant', () => {
    if (useOffline.getState().status === 'saving') useOffline.setState({ status: 'failed' });
  });
  if (!(await workbox.register())) return;

  // A browser looks for a new version when a page loads, which a tab of this app seldom does.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) workbox.update().catch(() => undefined);
  });
  useOffline.setState({ status: 'saving' });
  await navigator.serviceWorker.ready;
  useOffline.setState({ status: 'ready' });
}
