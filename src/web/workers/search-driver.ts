import type { Slice } from '../../engine/search/core/run';
import type { TreeSize } from '../../engine/search/depth-first/tree-size';
import type { Job } from '../../study/jobs/job';
import type { Batch } from '../../study/jobs/reports';
import type { SearchView, ViewRequest } from '../../study/jobs/tree-view';
import type { SearchApi } from './search.worker';
import { causeOf, WatchedWorker } from './watched-worker';

export class SearchWorker extends WatchedWorker<SearchApi> {
  constructor() {
    super(new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' }));
  }
}

const SLICE_MS = 10;
/** One slice runs while the next waits, so the worker never idles while the page draws. */
const SLICES_IN_FLIGHT = 2;

export interface SearchListener {
  onBatch(batch: Batch): void;
  onTreeSizes(sizes: TreeSize[]): void;
  /** The job is lost. The next `start` gets a new worker. */
  onDeath(cause: string): void;
}

interface Task {
  job: Job;
  worker: SearchWorker;
  paused: boolean;
  finished: boolean;
  inFlight: number;
  measured: boolean;
}

/** Runs one job at a time in a worker. Nothing from a replaced job reaches the listener. */
export class SearchDriver {
  private worker: SearchWorker | null = null;
  private task: Task | null = null;

  constructor(private readonly listener: SearchListener) {}

  start(job: Job): void {
    const worker = (this.worker ??= new SearchWorker());
    const task = { job, worker, paused: false, finished: false, inFlight: 0, measured: false };
    this.task = task;
    this.deliver(
      task,
      worker.call((remote) => remote.start(job, 'whole')),
      () => undefined,
    );
    this.pull(task);
  }

  /** Slices already asked for still arrive. */
  pause(): void {
    if (this.task) this.task.paused = true;
  }

  resume(): void {
    if (!this.task) return;
    this.task.paused = false;
    this.pull(this.task);
  }

  /** Makes one more expansion of a paused best-first search. */
  step(): void {
    if (this.task && !this.task.finished) this.askFor(this.task, { steps: 1 });
  }

  /** Null if the job has been replaced meanwhile. */
  view(request: ViewRequest): Promise<SearchView | null> {
    const { task } = this;
    if (!task) return Promise.resolve(null);
    const view = task.worker.call((remote) => remote.view(request));
    this.deliver(task, view, () => undefined);
    return view.then(
      (found) => (task === this.task ? found : null),
      () => null,
    );
  }

  close(): void {
    this.task = null;
    this.worker?.terminate();
    this.worker = null;
  }

  private pull(task: Task): void {
    while (
      task === this.task &&
      !task.paused &&
      !task.finished &&
      task.inFlight < SLICES_IN_FLIGHT
    ) {
      this.askFor(task, { ms: SLICE_MS });
    }
  }

  private askFor(task: Task, budget: Slice): void {
    task.inFlight++;
    const slice = task.worker.call((remote) => remote.advance(budget));
    this.deliver(task, slice, (batch) => this.receive(task, batch));
  }

  private receive(task: Task, batch: Batch): void {
    task.inFlight--;
    if (task.finished) return;
    task.finished = batch.result !== null;
    // Asked for only now, so that it does not hold up the first depth.
    if (!task.measured) {
      task.measured = true;
      const sizes = task.worker.call((remote) => remote.treeSizes(task.job));
      this.deliver(task, sizes, (found) => this.listener.onTreeSizes(found));
    }
    this.pull(task);
    this.listener.onBatch(batch);
  }

  private deliver<T>(task: Task, answer: Promise<T>, use: (value: T) => void): void {
    answer.then(
      (value) => {
        if (task === this.task) use(value);
      },
      (error: unknown) => {
        if (task !== this.task) return;
        this.close();
        this.listener.onDeath(causeOf(error));
      },
    );
  }
}
