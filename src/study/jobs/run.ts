import type { Recorder } from '../../engine/trace/recorder';
import { isBestFirst } from './algorithms';
import { BestFirstRun } from './best-first-run';
import { DeepeningRun } from './deepening-run';
import type { Job } from './job';
import type { Clock } from './slices';

/** A job, run in slices. Neither their size nor recording changes what it finds. */
export type Run = DeepeningRun | BestFirstRun;

/** With a recorder, the search's trees or its history are kept, to be shown. */
export function startRun(job: Job, clock: Clock, recorder: Recorder | null = null): Run {
  return isBestFirst(job.algorithm)
    ? new BestFirstRun(job, job.algorithm, clock, recorder !== null)
    : new DeepeningRun(job, clock, recorder);
}
