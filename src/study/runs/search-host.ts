// The built-in engine's side of a lane, which lives in a worker.
import { SearchMemory } from '../../engine/search/alphabeta/search-memory';
import type { RoteEntry } from '../../engine/search/alphabeta/transposition-table';
import type { Clock } from '../../engine/search/core/run';
import type { Outcome, Simulation } from '../../engine/search/parallel/methods';
import { advanceWithTables, type TableSupplier } from '../endgames/supplier';
import { type FortressBatch, type FortressJob, FortressRun } from '../fortress/fortress-run';
import { prepareEvaluation } from '../jobs/evaluations';
import type { Helpers } from '../jobs/helpers';
import type { Job } from '../jobs/job';
import type { DepthReport, Moment, Result } from '../jobs/reports';
import { JobRun } from '../jobs/run';
import { type SimulationJob, startSimulation } from '../parallel/simulation';
import type { RepairOutcome, RepairTrial } from '../repair/trial';

export interface SearchRequest {
  job: Job;
  /** Whether what the last search learnt is kept, as it is within a game. */
  continues?: boolean;
  byRote?: RoteEntry[];
}

export interface Finding {
  moments: Moment[];
  /** Only of a job with several lines or a pinned move. */
  depths: DepthReport[];
  /** Null while the search goes on, or if it was stopped early. */
  result: Result | null;
}

/** Long enough that waiting for the next call costs little. */
const SLICE = { ms: 150 };
const SLICE_EVENTS = 100_000;

/** Each call does one slice: of the work that it is given, or else of the work in hand. */
export class SearchHost {
  private readonly memory = new SearchMemory();
  private run: JobRun | null = null;
  private withDepths = false;
  private simulated: [Simulation, deadline?: number] | null = null;
  private study: FortressRun | null = null;

  constructor(
    private readonly clock: Clock,
    private readonly supplier: TableSupplier,
    private readonly helpers?: Helpers,
  ) {}

  async search(order?: SearchRequest): Promise<Finding> {
    const { memory, supplier } = this;
    await supplier.ready();
    if (order) {
      await prepareEvaluation(order.job.evaluation);
      if (!order.continues) memory.clear();
      supplier.lookAgain();
      for (const entry of order.byRote ?? []) memory.table.learnByRote(entry);
      this.withDepths = order.job.lines > 1 || order.job.pinned.length > 0;
      this.run = new JobRun(order.job, {
        clock: this.clock,
        memory,
        helpers: this.helpers,
        tablebase: supplier.tablebase,
      });
    }
    if (!this.run) throw new Error('No job has been started.');
    const { moments, depths, result } = advanceWithTables(this.run, SLICE, supplier);
    return { moments, depths: this.withDepths ? depths : [], result };
  }

  /** Null until it is done. */
  simulate(job?: SimulationJob): Promise<Outcome | null> {
    if (job) this.simulated = [startSimulation(job), job.deadline];
    if (!this.simulated) throw new Error('No simulation has been started.');
    const [simulation, deadline] = this.simulated;
    return Promise.resolve(simulation.advance(SLICE_EVENTS, deadline));
  }

  /** Loaded late, as no other work needs it. */
  async repair(trial: RepairTrial): Promise<RepairOutcome> {
    const { tryRepair } = await import('../repair/trial');
    return tryRepair(trial, this.clock);
  }

  async fortress(job?: FortressJob): Promise<ReturnType<typeof advanceWithTables<FortressBatch>>> {
    await this.supplier.ready();
    await prepareEvaluation(job?.evaluation);
    if (job) this.supplier.lookAgain();
    if (job) this.study = new FortressRun(job, this.clock, this.supplier.tablebase);
    if (!this.study) throw new Error('No study has been started.');
    return advanceWithTables(this.study, SLICE, this.supplier);
  }
}
