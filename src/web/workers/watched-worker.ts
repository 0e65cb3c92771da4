import { type Remote, wrap } from 'comlink';
import type { SearchApi } from './search.worker';

const TICK_MS = 250;
/** Every call is a short slice, so this much silence means death. Loading may take longer. */
const SILENT_TICKS = { running: 12, loading: 240 };

/**
 * A search worker whose calls fail when it dies. Left to comlink they would wait for ever, and a
 * worker that the browser kills sends no event.
 */
export class SearchWorker {
  private readonly worker = new Worker(new URL('./search.worker.ts', import.meta.url), {
    type: 'module',
  });
  private readonly remote = wrap<SearchApi>(this.worker);
  private readonly waiting = new Set<(error: Error) => void>();
  // Counted in ticks, not by the clock, so that a laptop waking from sleep raises no alarm.
  private readonly watchdog = setInterval(() => this.checkPulse(), TICK_MS);
  private silentTicks = 0;
  private phase: keyof typeof SILENT_TICKS = 'loading';
  private death: Error | null = null;

  constructor() {
    this.worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.terminate(event.message || 'it could not be loaded');
    });
  }

  call<T>(request: (remote: Remote<SearchApi>) => Promise<T>): Promise<T> {
    if (this.death) return Promise.reject(this.death);
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      void request(this.remote)
        .then(resolve, reject)
        .finally(() => {
          this.waiting.delete(reject);
          this.silentTicks = 0;
          this.phase = 'running';
        });
    });
  }

  terminate(cause = 'it was closed'): void {
    const death = (this.death ??= new Error(cause));
    clearInterval(this.watchdog);
    this.worker.terminate();
    for (const reject of this.waiting) reject(death);
    this.waiting.clear();
  }

  private checkPulse(): void {
    if (this.waiting.size > 0 && ++this.silentTicks > SILENT_TICKS[this.phase]) {
      this.terminate('it stopped answering');
    }
  }
}

export const causeOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
