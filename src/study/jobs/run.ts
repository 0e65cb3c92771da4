import type { Recorder } from '../../engine/trace/recorder';
import type { BuildProgress } from '../endgames/build-progress';
import type { TableSupplier } from '../endgames/supplier';
import { isBestFirst } from './algorithms';
import { BestFirstRun } from './best-first-run';
import { DeepeningRun } from './deepening-run';
import type { Job } from './job';
import type { Lent } from './job-search';
import type { Budget, Clock } from './slices';

const BUILD_SLICE_MS = 60;

/** A job, run in slices. Neither their size nor recording changes what it finds. */
export type Run = DeepeningRun | BestFirstRun;

/** With a recorder, alpha-beta's trees are kept, and so by default is a best-first search's history. */
export function startRun(
  job: Job,
  clock: Clock,
  recorder: Recorder | null = null,
  keepHistory = recorder !== null,
  lent: Lent = {},
): Run {
  return isBestFirst(job.algorithm)
    ? new BestFirstRun(job, job.algorithm, clock, keepHistory, lent)
    : new DeepeningRun(job, clock, recorder, lent);
}

/** While a table is awaited, a slice goes to getting it, and the run stands still. */
export function advanceWithTables<Slice>(
  run: { advance(budget: Budget): Slice },
  budget: Budget,
  supplier: TableSupplier,
): Slice & { building?: BuildProgress } {
  const building = supplier.work(budget.ms ?? BUILD_SLICE_MS) ?? undefined;
  return { ...run.advance(building ? { nodes: 0 } : budget), building };
}
