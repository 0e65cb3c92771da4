import type { Job } from '../../study/jobs/job';
import type { KeptEngine } from '../../study/uci/client';
import type { UciRun } from '../../study/uci/uci-run';
import type { SearchListener } from './batches';
import { causeOf } from './watched-worker';

export const loadStockfish = () =>
  import('./stockfish').catch(() => {
    throw new Error('Stockfish could not be loaded. The page may need reloading.');
  });

interface Task {
  job: Job;
  listener: SearchListener;
  run?: UciRun;
  paused: boolean;
  finished?: boolean;
}

/** Runs one job at a time on Stockfish. Nothing from a replaced job reaches its listener. */
export class StockfishDriver {
  private engine: KeptEngine | null = null;
  private task: Task | null = null;
  /** A search must give its move before the next may begin, so they queue. */
  private queue = Promise.resolve();

  start(job: Job, listener: SearchListener): void {
    this.pause();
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
      const { prepareStockfish, UciRun } = await loadStockfish();
      this.engine ??= (await prepareStockfish())();
      if (!wanted()) return;
      task.run = new UciRun(task.job, await this.engine.fresh(), (batch) => {
        if (task === this.task) task.listener.onBatch(batch);
      });
    }
    if (wanted()) task.finished = (await task.run.search()) !== null;
  }
}
