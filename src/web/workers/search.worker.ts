// The page pulls work from this worker in short slices, since a busy worker hears no messages.
import { MAX_DEPTH } from '../../engine/search/core/definition';
import type { Slice } from '../../engine/search/core/run';
import { estimateTreeSizes, type TreeSize } from '../../engine/search/depth-first/tree-size';
import { Recorder } from '../../engine/trace/recorder';
import { advanceWithTables } from '../../study/endgames/supplier';
import { prepareEvaluation } from '../../study/jobs/evaluations';
import type { Job } from '../../study/jobs/job';
import { OUTLINE_ROWS } from '../../study/jobs/outline';
import { type Part, Replay, type ReplayBatch } from '../../study/jobs/replay';
import type { Batch } from '../../study/jobs/reports';
import { JobRun, positionIn } from '../../study/jobs/run';
import { type SearchView, viewOf, type ViewRequest } from '../../study/jobs/tree-view';
import { helpers } from './helpers';
import { LIVE_ROWS, REPLAY_ROWS } from './limits';
import { resources, supplier } from './table-cache';
import { serve } from './watched-worker';

const SIZE_SAMPLES = 100;

let recorder: Recorder | undefined;
let run: JobRun | undefined;
let replay: Replay | undefined;

/** Calls wait for this, and so keep their order while a job's evaluation loads. */
let ready = Promise.resolve();
const prepare = ({ evaluation }: Job) => (ready = ready.then(() => prepareEvaluation(evaluation)));

const api = {
  /** Of each depth's tree, `whole` keeps all that Analyse can explore, and `outline` enough for a small picture. */
  async start(job: Job, detail: 'whole' | 'outline'): Promise<void> {
    await prepare(job);
    recorder ??= new Recorder(detail === 'whole' ? LIVE_ROWS : OUTLINE_ROWS);
    supplier.cancel();
    supplier.lookAgain();
    run = new JobRun(job, { ...resources, helpers }, recorder);
  },

  deepenTo: (depth: number | undefined): Promise<void> => ready.then(() => run?.deepenTo(depth)),

  /** Null unless the job is a best-first search that has begun. */
  async view(request: ViewRequest): Promise<SearchView | null> {
    await ready;
    return run ? viewOf(run, request) : null;
  },

  // Batches are copied, not transferred: once any buffer has been detached, V8 checks every
  // typed-array access in the worker for it, the search's included.
  async advance(budget: Slice): Promise<Batch> {
    await ready;
    if (!run) throw new Error('No job has been started.');
    return advanceWithTables(run, budget, supplier);
  },

  treeSizes(job: Job): TreeSize[] {
    return estimateTreeSizes(positionIn(job).open(), MAX_DEPTH, SIZE_SAMPLES);
  },

  /** A worker replays one job only. */
  async seek(job: Job, part: Part): Promise<void> {
    await prepare(job);
    replay ??= new Replay(job, resources, new Recorder(REPLAY_ROWS));
    replay.seek(part);
  },

  async replay(ms: number): Promise<ReplayBatch> {
    await ready;
    if (!replay) throw new Error('No part has been asked for.');
    return replay.advance(supplier.work(ms) ? 0 : ms);
  },
};

export type SearchApi = typeof api;
serve(api);
