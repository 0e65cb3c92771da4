import { hasDepths } from '../../engine/search/algorithms';
import { engineOf } from '../../study/jobs/engines';
import type { Job } from '../../study/jobs/job';
import type { Batch } from '../../study/jobs/reports';
import type { SearchView, ViewRequest } from '../../study/jobs/tree-view';
import { type SharedBudget, unitOf } from '../../study/views/comparison';
import { SearchWorker } from './search-driver';
import { UciDriver } from './uci-driver';
import { causeOf } from './watched-worker';

/** How far all searches go in one round. */
const STRIDES = { nodes: 8000, time: 10 };
const AGAIN_MS = 100;
const VIEW_EVERY_MS = 120;
/** Before a race against the clock, so that compiling the code is not charged to any search. */
const WARM_UP_MS = 250;

interface LockstepListener {
  /** Each search's batches since the last call. */
  onProgress(batches: Batch[][], finished: boolean): void;
  /** Given a sentence that says what happened. */
  onDeath(message: string): void;
}

interface Runner {
  job: Job;
  /** Null for another engine, and once it is released. */
  worker: SearchWorker | null;
  spent: number;
  done: boolean;
  batches: Batch[];
}

/**
 * Advances several searches, each in its own worker, so that none is ever a round ahead. They take
 * turns: were they to run at once on too few cores, each one's time would include the others'.
 * Other engines cannot take turns, and go first.
 */
export class Lockstep {
  private readonly runners: Runner[];
  private readonly other = new UciDriver();
  /** To go on would change its search, so on a budget of nodes, which must repeat, it begins again. */
  private restartOther: (() => void) | null = null;
  private gate: Promise<void> | null = null;
  private openGate = (): void => undefined;
  private closed = false;

  constructor(
    jobs: readonly Job[],
    unit: SharedBudget['unit'],
    private readonly listener: LockstepListener,
  ) {
    this.runners = jobs.map((job) => ({
      job,
      worker: engineOf(job) === 'builtin' ? new SearchWorker() : null,
      spent: 0,
      done: false,
      batches: [],
    }));
    this.runOthers(unit).then(
      () =>
        this.runRounds(unit).catch((error: unknown) =>
          this.fail(`A search worker died (${causeOf(error)}).`),
        ),
      (error: unknown) => this.fail(causeOf(error)),
    );
  }

  /** Takes hold when the round in hand is over, so the searches stop level. */
  pause(): void {
    this.gate ??= new Promise((resolve) => (this.openGate = resolve));
    this.other.pause();
  }

  resume(): void {
    this.gate = null;
    this.openGate();
    if (this.restartOther) this.restartOther();
    else this.other.resume();
  }

  /** Gives back the memory of the searches that have ended, if they would repeat. `view` runs them again. */
  release(): void {
    for (const runner of this.runners) {
      if (!runner.done || !runner.job.nodes || hasDepths(runner.job.algorithm)) continue;
      runner.worker?.terminate();
      runner.worker = null;
    }
  }

  /** A best-first search at one of its steps. Its worker stays after the end, to answer this. */
  async view(column: number, request: ViewRequest): Promise<SearchView | null> {
    if (this.closed) return null;
    const runner = this.runners[column];
    const isReleased = !runner.worker;
    const worker = (runner.worker ??= new SearchWorker());
    try {
      if (isReleased) {
        await worker.call((remote) => remote.start(runner.job, 'outline'));
        while (!(await worker.call((remote) => remote.advance({ ms: AGAIN_MS }))).result);
      }
      return await worker.call((remote) => remote.view(request));
    } catch (error) {
      if (runner.worker === worker) this.fail(`A search worker died (${causeOf(error)}).`);
      return null;
    }
  }

  close(): void {
    this.closed = true;
    for (const { worker } of this.runners) worker?.terminate();
    this.other.close();
  }

  private fail(message: string): void {
    if (this.closed) return;
    this.close();
    this.listener.onDeath(message);
  }

  private async runOthers(unit: SharedBudget['unit']): Promise<void> {
    for (const runner of this.runners.filter(({ worker }) => !worker)) {
      if (unit === 'time') await this.searchAlone({ ...runner.job, time: WARM_UP_MS });
      await this.searchAlone(runner.job, (batch) => {
        runner.batches.push(batch);
        this.show(false);
      });
      runner.done = true;
    }
    this.other.close();
  }

  private async searchAlone(job: Job, tell?: (batch: Batch) => void): Promise<void> {
    if (this.gate) await this.gate;
    if (this.closed) return;
    let told = { depth: 0, nodes: 0 };
    await new Promise<void>((resolve, reject) => {
      const onBatch = (batch: Batch): void => {
        // A search that has begun again says nothing new until it is past the last depth told.
        const last = batch.depths.at(-1);
        if (!batch.result && (last ? last.depth <= told.depth : batch.nodes <= told.nodes)) return;
        told = last ?? told;
        tell?.(batch);
        if (batch.result) resolve();
      };
      const start = (): void =>
        this.other.start(job, { onBatch, onDeath: (text) => reject(new Error(text)) });
      if (job.nodes) this.restartOther = start;
      start();
    });
    this.restartOther = null;
  }

  private async runRounds(unit: SharedBudget['unit']): Promise<void> {
    const { runners } = this;
    const startAll = () =>
      Promise.all(
        runners.map(async ({ worker, job }) =>
          worker?.call((remote) => remote.start(job, 'outline')),
        ),
      );
    await startAll();
    if (unit === 'time') {
      for (const { worker } of runners)
        await worker?.call((remote) => remote.advance({ ms: WARM_UP_MS }));
      await startAll();
    }
    let shownAt = -Infinity;
    for (let target = STRIDES[unit], finished = false; !finished; target += STRIDES[unit]) {
      for (const runner of runners) await this.advance(runner, unit, target);
      finished = runners.every(({ done }) => done);
      if (finished || this.gate || performance.now() - shownAt >= VIEW_EVERY_MS) {
        this.show(finished);
        shownAt = performance.now();
      }
      await this.gate;
    }
  }

  private async advance(runner: Runner, unit: SharedBudget['unit'], target: number): Promise<void> {
    if (!runner.worker || runner.done || runner.spent >= target) return;
    const field = unitOf({ unit });
    const budget = { [field]: target - runner.spent };
    const batch = await runner.worker.call((remote) => remote.advance(budget));
    const idle = batch.building !== undefined || (runner.job.databases && batch[field] < target);
    runner.spent = batch[field];
    runner.done = batch.result !== null;
    runner.batches.push(batch);
    // The page has all of its trees.
    if (runner.done && hasDepths(runner.job.algorithm)) runner.worker.terminate();
    if (!idle || runner.done) return;
    // The others wait while it gets a table, and then find that in the cache.
    if (batch.building?.count) this.show(false);
    await this.gate;
    await this.advance(runner, unit, target);
  }

  private show(finished: boolean): void {
    const news = this.runners.map(({ batches }) => batches.splice(0));
    if (!this.closed) this.listener.onProgress(news, finished);
  }
}
