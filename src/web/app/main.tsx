import '@fontsource-variable/inter/wght.css';
import { startTransition, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
// Before any component's styles, which override these.
import './tokens.css';
import './base.css';
import '../ui/ui.css';
import '../ui/overlays.css';
import '../charts/charts.css';
import { startRouting, useFragmentLocation } from '../routing/address';
import { embedded, startEmbedding } from '../routing/embedding';
import { startTheme } from '../storage/theme';
import { fetchOffers } from '../workers/offers';
import { App } from './App';

/** The first search starts before the rest of the app is downloaded. */
const OFFLINE_DELAY_MS = 500;

function startOffline(): void {
  if (import.meta.env.DEV || embedded || !('serviceWorker' in navigator)) return;
  const register = (): void => {
    import('./offline')
      .then(({ registerServiceWorker }) => registerServiceWorker())
      // A browser may forbid service workers. The app then needs the network, as any page does.
      .catch(() => undefined);
  };
  addEventListener('load', () => setTimeout(register, OFFLINE_DELAY_MS));
}

/** Buttons that start, stop, add or take away, by their first words. Those that step may be clicked as fast as one likes. */
const ACTS_ONCE =
  /^(Start|Pause|Resume|Continue|Restart|Stop|Cancel|Grow|Build|Play|Replay|Look for|Go on|Go deeper|Try again|Add|Delete|Remove|Replace|Leave out|Undo|Redo|Take back)\b/;

/** The rest of a double click on one is dropped, whatever has come under the pointer meanwhile. */
function ignoreDoubleClicks(): void {
  let acted = false;
  for (const type of ['mousedown', 'click'] as const) {
    const hear = (event: MouseEvent): void => {
      if (event.detail <= 1) {
        const button = event.target instanceof Element ? event.target.closest('button') : null;
        acted = ACTS_ONCE.test(button?.ariaLabel ?? button?.textContent.trim() ?? '');
      } else if (acted) {
        event.preventDefault();
        event.stopPropagation();
      }
    };
    addEventListener(type, hear, { capture: true });
  }
}

ignoreDoubleClicks();
startTheme();
startEmbedding();
startRouting();
startOffline();
void fetchOffers();
const container = document.getElementById('app');
if (container) {
  // In a transition, the first render is cut into short tasks.
  startTransition(() => {
    createRoot(container).render(
      <StrictMode>
        <Router hook={useFragmentLocation}>
          <App />
        </Router>
      </StrictMode>,
    );
  });
}
