import type { TreeUpdate } from '../../engine/trace/rows';
import type { Job } from '../../study/jobs/job';
import type { Part } from '../../study/jobs/replay';
import { SearchWorker } from './search-driver';

const SLICE_MS = 50;

export interface ReplayProgress {
  fraction: number;
  msLeft: number;
}

/** Records parts of one job's trees in a second worker, one part at a time. */
export class ReplayDriver {
  private worker: SearchWorker | null = null;
  private request: Part | null = null;

  constructor(private readonly job: Job) {}

  /** Null if cancelled, or overtaken by another request. Rejects if the worker dies. */
  async record(
    part: Part,
    onProgress: (progress: ReplayProgress) => void,
  ): Promise<TreeUpdate | null> {
    const worker = (this.worker ??= new SearchWorker());
    const request = (this.request = { ...part });
    const total = part.first - 1 + part.work;
    try {
      await worker.call((remote) => remote.seek(this.job, part));
      let first: { remaining: number; at: number } | undefined;
      while (this.request === request) {
        const { remaining, update } = await worker.call((remote) => remote.replay(SLICE_MS));
        if (this.request !== request) break;
        if (update) return update;
        first ??= { remaining, at: performance.now() };
        const msPerNode = (performance.now() - first.at) / Math.max(1, first.remaining - remaining);
        const measured = remaining < first.remaining;
        onProgress({
          fraction: 1 - remaining / total,
          msLeft: measured ? remaining * msPerNode : 0,
        });
      }
    } catch (error) {
      if (this.request !== request) return null;
      this.cancel();
      throw error;
    }
    return null;
  }

  cancel(): void {
    this.request = null;
    this.worker?.terminate();
    this.worker = null;
  }
}
