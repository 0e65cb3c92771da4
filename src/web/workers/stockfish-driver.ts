import type { Job } from '../../study/jobs/job';
import type { Batch } from '../../study/jobs/reports';
import type { KeptEngine } from '../../study/uci/client';
import type { UciRun } from '../../study/uci/uci-run';
import { causeOf } from './watched-worker';

export interface StockfishListener {
  onBatch(batch: Batch): void;
  /** The job is lost, as this sentence explains. The next `start` gets a new worker. */
  onDeath(message: string): void;
}

interface Task {
  job: Job;
  run: UciRun | null;
  paused: boolean;
  finished: boolean;
}

/** Runs one job at a time on Stockfish. Nothing from a replaced job reaches the listener. */
export class StockfishDriver {
  private engine: KeptEngine | null = null;
  private task: Task | null = null;
  /** A search must give its move before the next may begin, so they queue. */
  private queue = Promise.resolve();

  constructor(private readonly listener: StockfishListener) {}

  start(job: Job): void {
    this.pause();
    this.task = { job, run: null, paused: true, finished: false };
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
        this.listener.onDeath(causeOf(error));
      });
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
      const { prepareStockfish, UciRun } = await import('./stockfish').catch(() => {
        throw new Error('Stockfish could not be loaded. The page may need reloading.');
      });
      this.engine ??= (await prepareStockfish())();
      if (!wanted()) return;
      task.run = new UciRun(task.job, await this.engine.fresh(), (batch) => {
        if (task === this.task) this.listener.onBatch(batch);
      });
    }
    if (wanted()) task.finished = (await task.run.search()) !== null;
  }
}
