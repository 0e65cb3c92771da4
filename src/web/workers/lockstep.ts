import type { SharedBudget } from '../../study/jobs/comparison';
import type { Job } from '../../study/jobs/job';
import type { Batch } from '../../study/jobs/reports';
import type { SearchView } from '../../study/jobs/search-view';
import { SearchWorker } from './search-worker';
import { causeOf } from './watched-worker';

/** How far all searches go in one round. */
const STRIDES = { nodes: 8000, time: 10 };
const VIEW_EVERY_MS = 120;
/** Before a race against the clock, so that compiling the code is not charged to any search. */
const WARM_UP_MS = 250;

export interface Turn {
  batches: Batch[];
  /** For a best-first search. */
  view: SearchView | null;
}

export interface LockstepListener {
  /** One turn for each search, since the last call. */
  onProgress(turns: Turn[], finished: boolean): void;
  onDeath(cause: string): void;
}

interface Runner {
  worker: SearchWorker;
  spent: number;
  done: boolean;
  batches: Batch[];
}

/**
 * Advances several searches, each in its own worker, so that none is ever a round ahead. They take
 * turns: were they to run at once on too few cores, each one's time would include the others'.
 */
export class Lockstep {
  private readonly runners: Runner[];
  private gate: Promise<void> | null = null;
  private openGate = (): void => undefined;
  private closed = false;

  constructor(
    jobs: readonly Job[],
    unit: SharedBudget['unit'],
    private readonly listener: LockstepListener,
  ) {
    this.runners = jobs.map(() => ({
      worker: new SearchWorker(),
      spent: 0,
      done: false,
      batches: [],
    }));
    this.run(jobs, unit).catch((error: unknown) => {
      if (this.closed) return;
      this.close();
      listener.onDeath(causeOf(error));
    });
  }

  /** Takes hold when the round in hand is over, so the searches stop level. */
  pause(): void {
    this.gate ??= new Promise((resolve) => (this.openGate = resolve));
  }

  resume(): void {
    this.gate = null;
    this.openGate();
  }

  close(): void {
    this.closed = true;
    for (const { worker } of this.runners) worker.terminate();
  }

  private async run(jobs: readonly Job[], unit: SharedBudget['unit']): Promise<void> {
    const { runners } = this;
    const startAll = () =>
      Promise.all(
        runners.map(({ worker }, i) => worker.call((remote) => remote.start(jobs[i], 'outline'))),
      );
    await startAll();
    if (unit === 'time') {
      for (const { worker } of runners)
        await worker.call((remote) => remote.advance({ ms: WARM_UP_MS }));
      await startAll();
    }
    let shownAt = -Infinity;
    for (let target = STRIDES[unit], finished = false; !finished; target += STRIDES[unit]) {
      for (const runner of runners) await this.advance(runner, unit, target);
      finished = runners.every(({ done }) => done);
      if (finished || this.gate || performance.now() - shownAt >= VIEW_EVERY_MS) {
        await this.show(finished);
        shownAt = performance.now();
      }
      await this.gate;
    }
    this.close();
  }

  private async advance(runner: Runner, unit: SharedBudget['unit'], target: number): Promise<void> {
    if (runner.done || runner.spent >= target) return;
    const budget = { [unit === 'nodes' ? 'nodes' : 'ms']: target - runner.spent };
    const batch = await runner.worker.call((remote) => remote.advance(budget));
    runner.spent = unit === 'nodes' ? batch.nodes : batch.ms;
    runner.done = batch.result !== null;
    runner.batches.push(batch);
  }

  private async show(finished: boolean): Promise<void> {
    const turns = [];
    for (const { worker, batches } of this.runners) {
      const view =
        batches.length > 0
          ? await worker.call((remote) => remote.view({ step: null, line: [] }))
          : null;
      turns.push({ batches: batches.splice(0), view });
    }
    if (!this.closed) this.listener.onProgress(turns, finished);
  }
}
