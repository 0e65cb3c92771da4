import '@fontsource-variable/inter/wght.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './tokens.css';
import './base.css';
import '../ui/ui.css';
import { startEmbedding } from '../storage/embedding';
import { startTheme } from '../storage/theme';
import { App } from './App';
import { startOffline } from './offline/start';

/** Buttons that start, stop, add or take away, by their first words. Those that step may be clicked as fast as one likes. */
const ACTS_ONCE =
  /^(Start|Pause|Resume|Restart|Stop|Cancel|Grow|Build|Play|Replay|Look for|Go on|Add|Delete|Remove|Replace|Leave out|Undo|Redo|Take back)\b/;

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
startOffline();
const container = document.getElementById('app');
if (container) {
  createRoot(container).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
