import { NO_MOVE } from '../../engine/game/game';
import { Run } from '../../engine/search/core/run';
import type { Ending, Tracer } from '../../engine/trace/events';
import type { Recorder } from '../../engine/trace/recorder';
import type { TreeUpdate } from '../../engine/trace/rows';
import type { Resources } from '../games/game';
import type { Job } from './job';
import { runOf } from './run';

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
export class Replay implements Tracer {
  private run: Run | null = null;
  private part: Part = { first: 1, work: 0 };
  /** The nodes of the part that the search is inside. */
  private open = 0;

  constructor(
    private readonly job: Job,
    private readonly resources: Resources,
    private readonly recorder: Recorder,
  ) {}

  /** Carries on from the last part if this one comes later. */
  seek(part: Part): void {
    if (this.run && this.run.effort.nodes >= part.first) this.run = null;
    this.part = part;
    this.open = 0;
    this.recorder.begin(part.work);
  }

  enter(move: number, alpha: number, beta: number, depth: number, notes: number): void {
    if (this.open === 0 && (this.run?.effort.nodes !== this.part.first || move === NO_MOVE)) return;
    this.open++;
    this.recorder.enter(move, alpha, beta, depth, notes);
  }

  leave(score: number, ending: Ending, notes: number): void {
    if (this.open === 0) return;
    this.open--;
    this.recorder.leave(score, ending, notes);
  }

  advance(ms: number): ReplayBatch {
    const unlimited = { ...this.job, nodes: undefined, time: undefined };
    const run = (this.run ??= runOf(unlimited, this.resources, { tracer: this }));
    const last = this.part.first - 1 + this.part.work;
    run.advance({ ms, nodes: last - run.effort.nodes });
    const remaining = Math.max(0, last - run.effort.nodes);
    return { remaining, update: remaining === 0 ? this.recorder.takeUpdate() : null };
  }
}
