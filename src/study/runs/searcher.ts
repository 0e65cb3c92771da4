// One seat of an experiment: it searches job after job, with nothing carried over.
import { version } from '../../../package.json';
import { SearchMemory } from '../../engine/search/alphabeta/search-memory';
import { isBestFirst } from '../jobs/algorithms';
import { DeepeningRun } from '../jobs/deepening-run';
import { ENGINE_NAMES } from '../jobs/engines';
import type { Job } from '../jobs/job';
import type { Moment, Result } from '../jobs/reports';
import { type Run, startRun } from '../jobs/run';
import type { Clock } from '../jobs/slices';
import type { EngineId } from './contestant';

export interface Finding {
  moments: Moment[];
  /** Null while the search goes on, or if it was stopped as `enough`. */
  result: Result | null;
}

export interface Searcher {
  identify(): Promise<EngineId>;
  /** It may search a little past the moment at which `enough` first holds. */
  search(job: Job, enough?: (moments: Moment[]) => boolean): Promise<Finding>;
  /** A search in hand then fails. */
  close(): void;
}

/** Long enough that waiting for the next call costs little. */
const SLICE_MS = 150;

const SIGNATURE_JOB: Job = {
  fen: 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1',
  algorithm: 'alphabeta',
  depth: 6,
  lines: 1,
  off: [],
  moves: [],
  pinned: [],
};

/** The built-in engine's side, which lives in a worker. */
export class SearchDesk {
  private readonly memory = new SearchMemory();
  private run: Run | null = null;

  constructor(private readonly clock: Clock) {}

  /** Searches one slice: of a new job, or of the one in hand. */
  advance(job?: Job): Finding {
    if (job) {
      this.memory.clear();
      this.run = isBestFirst(job.algorithm)
        ? startRun(job, this.clock)
        : new DeepeningRun(job, this.clock, null, { memory: this.memory });
    }
    if (!this.run) throw new Error('No job has been started.');
    const { moments, result } = this.run.advance({ ms: SLICE_MS });
    return { moments, result };
  }
}

/** How a host reaches a `SearchDesk`. */
export interface DeskLine {
  advance: (job?: Job) => Promise<Finding>;
  close: () => void;
}

export function builtinSearcher({ advance, close }: DeskLine): Searcher {
  const search: Searcher['search'] = async (job, enough) => {
    const moments: Moment[] = [];
    for (let slice = await advance(job); ; slice = await advance()) {
      moments.push(...slice.moments);
      if (slice.result || enough?.(moments)) return { moments, result: slice.result };
    }
  };
  const identify = async (): Promise<EngineId> => ({
    name: ENGINE_NAMES.builtin,
    version,
    signature: (await search(SIGNATURE_JOB)).result?.nodes,
  });
  return { identify, search, close };
}
