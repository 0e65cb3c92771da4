import { expose, type Remote, wrap } from 'comlink';

const TICK_MS = 1000;
/** A busy machine may starve a live worker for many seconds, so silence alone is slow to count. */
export const PATIENCE_MS = 60_000;

/** Run in a worker. It holds a lock for life, which the browser frees however the worker ends. */
export function serve(api: unknown): void {
  expose(api);
  if (!isSecureContext) return;
  const lifeline = crypto.randomUUID();
  void navigator.locks.request(lifeline, () => new Promise(() => postMessage({ lifeline })));
}

export function watchLifeline(worker: Worker, onDeath: (cause: string) => void): void {
  worker.addEventListener(
    'message',
    ({ data: { lifeline } }: MessageEvent<{ lifeline?: string }>) => {
      if (lifeline) void navigator.locks.request(lifeline, () => onDeath('stopped answering'));
    },
  );
}

/**
 * A worker whose calls fail when it dies. Left to comlink they would wait for ever, and a worker
 * that the browser kills sends no event.
 */
export class WatchedWorker<Api> {
  /** Dropped at the end: comlink keeps a worker for as long as its remote can be reached from it. */
  private remote: Remote<Api> | null;
  private readonly waiting = new Set<(error: Error) => void>();
  // Counted in ticks, not by the clock, so that a laptop waking from sleep raises no alarm.
  private readonly watchdog = setInterval(() => this.checkPulse(), TICK_MS);
  private silentTicks = 0;
  private death: Error | null = null;

  /** A call that is silent for `patienceMs` means that it hangs. */
  constructor(
    private readonly worker: Worker,
    private readonly patienceMs = PATIENCE_MS,
  ) {
    this.remote = wrap<Api>(worker);
    watchLifeline(worker, (cause) => this.terminate(`it ${cause}`));
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.terminate(event.message || 'it could not be loaded');
    };
  }

  call<T>(request: (remote: Remote<Api>) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (!this.remote) throw this.death ?? new Error('it was closed');
      this.waiting.add(reject);
      void request(this.remote)
        .then(resolve, reject)
        .finally(() => {
          this.waiting.delete(reject);
          this.silentTicks = 0;
        });
    });
  }

  terminate(cause = 'it was closed'): void {
    const death = (this.death ??= new Error(cause));
    clearInterval(this.watchdog);
    this.worker.terminate();
    this.remote = null;
    for (const reject of this.waiting) reject(death);
    this.waiting.clear();
  }

  private checkPulse(): void {
    if (this.waiting.size > 0 && ++this.silentTicks * TICK_MS > this.patienceMs) {
      this.terminate('it stopped answering');
    }
  }
}

export const causeOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
