import type { Job } from '../../study/jobs/job';
import type { Batch } from '../../study/jobs/reports';
import { StockfishDriver } from './stockfish-driver';

/** Stockfish's part in a comparison. It cannot be run in slices, so it spends its budget in one turn. */
export class SoloTurn {
  private readonly driver = new StockfishDriver({
    onBatch: (batch) => this.turn?.hear(batch),
    onDeath: (message) => this.turn?.fail(new Error(message)),
  });
  private turn: { job: Job; hear: (batch: Batch) => void; fail: (error: Error) => void } | null =
    null;

  take(job: Job, onBatch: (batch: Batch) => void): Promise<void> {
    let told = 0;
    return new Promise((resolve, fail) => {
      const hear = (batch: Batch): void => {
        // A search that has begun again says nothing new until it is past the last depth told.
        if (batch.nodes <= told && !batch.result) return;
        if (batch.depths.length > 0) told = batch.nodes;
        onBatch(batch);
        if (!batch.result) return;
        this.turn = null;
        resolve();
      };
      this.turn = { job, hear, fail };
      this.driver.start(job);
    });
  }

  pause(): void {
    this.driver.pause();
  }

  /** To go on would change the search, so on a budget of nodes, which must repeat, it begins again. */
  resume(): void {
    if (this.turn?.job.nodes) this.driver.start(this.turn.job);
    else this.driver.resume();
  }

  close(): void {
    this.driver.close();
  }
}
