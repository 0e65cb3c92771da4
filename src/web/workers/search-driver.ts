import type { Remote } from 'comlink';
import type { Slice } from '../../engine/search/core/run';
import type { TreeSize } from '../../engine/search/depth-first/tree-size';
import type { Job } from '../../study/jobs/job';
import type { Batch } from '../../study/jobs/reports';
import type { SearchView, ViewRequest } from '../../study/jobs/tree-view';
import type { SearchListener } from './batches';
import type { SearchApi } from './search.worker';
import { causeOf, WatchedWorker } from './watched-worker';

const SLICE_MS = 10;
/** One slice runs while the next waits, so the worker never idles while the page draws. */
const SLICES_IN_FLIGHT = 2;

export class SearchWorker extends WatchedWorker<SearchApi> {
  constructor() {
    super(new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' }));
  }

  /** Runs a job to its end, and returns its last view if it has one. */
  readonly search = async (
    job: Job,
    onBatch: (batch: Batch) => void,
  ): Promise<SearchView | null> => {
    await this.call((remote) => remote.start(job, 'outline'));
    for (let isOver = false; !isOver;) {
      const batch = await this.call((remote) => remote.advance({ ms: 100 }));
      onBatch(batch);
      isOver = batch.result !== null;
    }
    return this.call((remote) => remote.view({ step: null, line: [] }));
  };
}

interface Task {
  job: Job;
  listener: SearchListener & { onTreeSizes(sizes: TreeSize[]): void };
  paused?: boolean;
  finished?: boolean;
  measured?: boolean;
  inFlight: number;
}

/** Runs one job at a time in a worker. Nothing from a replaced job reaches its listener. */
export class SearchDriver {
  private worker: SearchWorker | null = null;
  private task: Task | null = null;

  start(job: Job, listener: Task['listener']): void {
    this.worker ??= new SearchWorker();
    this.task = { job, listener, inFlight: 0 };
    void this.ask((remote) => remote.start(job, 'whole'));
    this.resume();
  }

  /** Slices already asked for still arrive. */
  pause(): void {
    if (this.task) this.task.paused = true;
  }

  resume(): void {
    const { task } = this;
    if (!task || task.finished) return;
    task.paused = false;
    while (task.inFlight < SLICES_IN_FLIGHT) void this.advance(task, { ms: SLICE_MS });
  }

  /** Carries a finished search on. False if its worker is gone. */
  deepenTo(depth: number | undefined): boolean {
    if (!this.task) return false;
    // A new task, so that a slice which still holds the old result is not heard.
    this.task = { ...this.task, finished: false, inFlight: 0 };
    void this.ask((remote) => remote.deepenTo(depth));
    this.resume();
    return true;
  }

  /** Makes one more expansion of a paused best-first search. */
  step(): void {
    if (this.task && !this.task.finished) void this.advance(this.task, { steps: 1 });
  }

  view(request: ViewRequest): Promise<SearchView | null> {
    return this.ask((remote) => remote.view(request));
  }

  close(): void {
    this.task = null;
    this.worker?.terminate();
    this.worker = null;
  }

  private async advance(task: Task, budget: Slice): Promise<void> {
    task.inFlight++;
    const batch = await this.ask((remote) => remote.advance(budget));
    task.inFlight--;
    if (!batch || task.finished) return;
    task.finished = batch.result !== null;
    // Asked for only now, so that it does not hold up the first depth.
    if (!task.measured) {
      task.measured = true;
      const measuring = this.ask((remote) => remote.treeSizes(task.job));
      void measuring.then((sizes) => sizes && task.listener.onTreeSizes(sizes));
    }
    if (!task.paused) this.resume();
    task.listener.onBatch(batch);
  }

  /** Null if the job has been replaced or lost meanwhile. */
  private async ask<T>(request: (remote: Remote<SearchApi>) => Promise<T>): Promise<T | null> {
    const { task, worker } = this;
    if (!task || !worker) return null;
    try {
      const answer = await worker.call(request);
      return task === this.task ? answer : null;
    } catch (error) {
      if (task !== this.task) return null;
      this.close();
      task.listener.onDeath(`The search worker died (${causeOf(error)}).`);
      return null;
    }
  }
}
