import type { OtherEngine } from '../../study/jobs/engines';
import type { Job } from '../../study/jobs/job';
import type { KeptEngine } from '../../study/uci/client';
import type { UciRun } from '../../study/uci/uci-run';
import type { SearchListener } from './batches';
import { causeOf } from './watched-worker';

export const loadEngines = () =>
  import('./uci-engines').catch(() => {
    throw new Error('The engine could not be loaded. The page may need reloading.');
  });

/** Many a simple engine hears no `stop` while it thinks, and is then closed to make way. */
const MAKE_WAY_MS = 700;

const engineKey = ({ engine, options }: Job): string => JSON.stringify([engine, options]);

interface Task {
  job: Job;
  listener: SearchListener;
  run?: UciRun;
  paused: boolean;
  finished?: boolean;
}

/** Runs one job at a time on the other engine that it names. Nothing from a replaced job reaches its listener. */
export class UciDriver {
  private engine: KeptEngine | null = null;
  private task: Task | null = null;
  /** The task that the engine is searching for. */
  private searching: Task | null = null;
  /** A search must give its move before the next may begin, so they queue. */
  private queue = Promise.resolve();

  start(job: Job, listener: SearchListener): void {
    const { searching } = this;
    if (this.task && engineKey(this.task.job) !== engineKey(job)) this.close();
    this.pause();
    if (searching)
      setTimeout(() => this.searching === searching && this.engine?.close(), MAKE_WAY_MS);
    this.task = { job, listener, paused: true };
    this.resume();
  }

  pause(): void {
    if (!this.task || this.task.paused) return;
    this.task.paused = true;
    this.task.run?.pause();
  }

  resume(): void {
    const { task } = this;
    if (!task?.paused) return;
    task.paused = false;
    this.queue = this.queue
      .then(() => this.work(task))
      .catch((error: unknown) => {
        if (task !== this.task) return;
        this.close();
        task.listener.onDeath(causeOf(error));
      });
  }

  /** Carries a finished search on, with the engine's table. False if the engine is gone. */
  deepenTo(depth: number | undefined): boolean {
    const { task } = this;
    if (!task?.run) return false;
    task.run.deepenTo(depth);
    Object.assign(task, { finished: false, paused: true });
    this.resume();
    return true;
  }

  close(): void {
    this.task = null;
    this.engine?.close();
    this.engine = null;
  }

  /** After each wait the task may have been paused, replaced or closed. */
  private async work(task: Task): Promise<void> {
    const wanted = (): boolean => task === this.task && !task.paused && !task.finished;
    if (!wanted()) return;
    if (!task.run) {
      const { prepareEngine, UciRun } = await loadEngines();
      const { engine: id, options } = task.job;
      const engine = this.engine ?? (await prepareEngine(id as OtherEngine)).make(options);
      if (!wanted()) return;
      this.engine = engine;
      task.run = new UciRun(task.job, await engine.fresh(), (batch) => {
        if (task === this.task) task.listener.onBatch(batch);
      });
    }
    if (!wanted()) return;
    this.searching = task;
    task.finished = (await task.run.search().finally(() => (this.searching = null))) !== null;
  }
}
