import type { Recorder } from '../../engine/trace/recorder';
import { isBestFirst } from './algorithms';
import { BestFirstRun } from './best-first-run';
import { DeepeningRun } from './deepening-run';
import type { Job } from './job';
import type { Clock } from './slices';

/** A job, run in slices. Neither their size nor recording changes what it finds. */
export type Run = DeepeningRun | BestFirstRun;

/** With a recorder, alpha-beta's trees are kept, and so by default is a best-first search's history. */
export function startRun(
  job: Job,
  clock: Clock,
  recorder: Recorder | null = null,
  keepHistory = recorder !== null,
): Run {
  return isBestFirst(job.algorithm)
    ? new BestFirstRun(job, job.algorithm, clock, keepHistory)
    : new DeepeningRun(job, clock, recorder);
}
