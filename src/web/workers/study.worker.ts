// The work behind a verdict or an explanation, which the page pulls in slices.
import { advanceWithTables } from '../../study/endgames/supplier';
import { type ExplainBatch, type ExplainJob, ExplainRun } from '../../study/explain/explain-run';
import {
  type FortressBatch,
  type FortressJob,
  FortressRun,
} from '../../study/fortress/fortress-run';
import { prepareEvaluation } from '../../study/jobs/evaluations';
import { resources, supplier } from './table-cache';
import { serve } from './watched-worker';

export type StudyJob = FortressJob | ExplainJob;
export type StudyBatch<Job> = ReturnType<
  typeof advanceWithTables<Job extends FortressJob ? FortressBatch : ExplainBatch>
>;

const SLICE = { ms: 80 };
let run: FortressRun | ExplainRun | undefined;

const api = {
  /** One slice: of the job that it is given, or else of the job in hand. */
  async advance(job?: StudyJob): Promise<StudyBatch<StudyJob>> {
    if (job) {
      await prepareEvaluation(('job' in job ? job.job : job).evaluation);
      supplier.cancel();
      supplier.lookAgain();
      run =
        'study' in job
          ? new FortressRun(job, resources.clock, resources.tablebase)
          : new ExplainRun(job, resources);
    }
    await supplier.ready();
    if (!run) throw new Error('No study has been started.');
    return advanceWithTables<FortressBatch | ExplainBatch>(run, SLICE, supplier);
  },
};

export type StudyApi = typeof api;
serve(api);
