import { unlessTableMissing } from '../../engine/databases/endgames/tablebase';
import { NODES_BETWEEN_CLOCK_CHECKS } from '../../engine/game/effort';
import type { Deepening } from '../../engine/search/alphabeta/deepening';
import type { Recorder } from '../../engine/trace/recorder';
import type { TreeUpdate } from '../../engine/trace/rows';
import type { Job } from './job';
import { type Lent, searchOf } from './job-search';
import type { Clock } from './slices';

/** A subtree, by the job's node count when its root was made, and its size. */
export interface Part {
  first: number;
  work: number;
}

export interface ReplayBatch {
  /** Nodes still to search. */
  remaining: number;
  /** The part, once it is whole. */
  update: TreeUpdate | null;
}

/**
 * Runs a job again to record one subtree. The search is deterministic, so it passes through the
 * same nodes; but it must start from depth 1, for its tables to be as they were.
 */
export class Replay {
  private search: Deepening | null = null;
  private part: Part = { first: 1, work: 0 };

  constructor(
    private readonly job: Job,
    private readonly clock: Clock,
    private readonly recorder: Recorder,
    private readonly lent: Lent = {},
  ) {}

  /** Carries on from the last part if this one comes later. */
  seek(part: Part): void {
    if (this.search && this.search.nodes >= part.first) this.search = null;
    this.part = part;
    this.recorder.begin(part.work);
  }

  advance(ms: number): ReplayBatch {
    const search = (this.search ??= searchOf(this.job, this.lent));
    const before = this.part.first - 1;
    const last = before + this.part.work;
    const deadline = this.clock() + ms;
    do {
      const inPart = search.nodes >= before;
      search.traceNodes(inPart ? this.recorder : null);
      const limit = Math.min(inPart ? last : before, search.nodes + NODES_BETWEEN_CLOCK_CHECKS);
      if (unlessTableMissing(() => search.run(limit)) === undefined) break;
    } while (search.nodes < last && this.clock() < deadline);
    const remaining = last - search.nodes;
    return { remaining, update: remaining === 0 ? this.recorder.takeUpdate() : null };
  }
}
