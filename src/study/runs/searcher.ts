// A contestant's engine, which takes job after job.
import { version } from '../../../package.json';
import { DEFAULT_ALGORITHM, hasDepths } from '../../engine/search/algorithms';
import type { RoteEntry } from '../../engine/search/alphabeta/transposition-table';
import type { Outcome } from '../../engine/search/parallel/methods';
import type { Ruling } from '../compare/referee';
import type { FortressJob } from '../fortress/fortress-run';
import { ENGINE_NAMES } from '../jobs/engines';
import type { Job } from '../jobs/job';
import type { Moment, Result } from '../jobs/reports';
import { boardOf, type GamePosition } from '../notation/line';
import type { SimulationJob } from '../parallel/simulation';
import type { Answer } from '../uci/client';
import type { Go } from '../uci/commands';
import { planTime } from '../uci/time-plan';
import type { Contestant, EngineId } from './contestant';
import type { Finding, SearchHost, SearchRequest } from './search-host';
import { signatureOf } from './signature';

export type ChosenMove = Omit<Answer, 'cutShort'>;

export type Clocks = Pick<Go, 'wtime' | 'btime' | 'winc' | 'binc'>;

export type FortressSlice = Awaited<ReturnType<SearchHost['fortress']>>;

export interface Searcher {
  identify(contestant: Contestant): Promise<EngineId>;
  /** With nothing carried over. It may search a little past the moment at which `enough` first holds. */
  search(job: Job, enough?: (moments: Moment[]) => boolean): Promise<Finding>;
  /** Forgets the last game. From move to move, an engine then keeps what it learns. */
  newGame(): Promise<void>;
  /** The game must not be over. Only the built-in engine learns by rote. */
  move(job: Job, byRote?: RoteEntry[], clocks?: Clocks): Promise<ChosenMove>;
  /** Only the built-in engine can. */
  fortress?(job: FortressJob): Promise<FortressSlice>;
  /** Likewise. */
  simulate?(job: SimulationJob): Promise<Outcome>;
  /** Likewise. */
  repair?: SearchHost['repair'];
  /** Only Stockfish is asked to. */
  referee?(position: GamePosition, results: Result[], leastNodes: number): Promise<Ruling | null>;
  /** The work in hand then fails. */
  close(): void;
}

/** How a host reaches a `SearchHost`. */
export interface SearchChannel extends Pick<
  SearchHost,
  'search' | 'fortress' | 'simulate' | 'repair'
> {
  close(): void;
}

/** For a search that ends with no move, as one that proves no mate does. */
const GLANCE = {
  algorithm: DEFAULT_ALGORITHM,
  depth: 1,
  nodes: undefined,
  time: undefined,
} as const;

export function builtinSearcher(host: SearchChannel): Searcher {
  let continues = false;
  const searchFully = async (
    order: SearchRequest,
    enough?: (moments: Moment[]) => boolean,
  ): Promise<Finding> => {
    const whole: Finding = { moments: [], depths: [], result: null };
    for (let slice = await host.search(order); ; slice = await host.search()) {
      whole.moments.push(...slice.moments);
      whole.depths.push(...slice.depths);
      if (slice.result || enough?.(whole.moments)) return { ...whole, result: slice.result };
    }
  };
  return {
    identify: async ({ algorithm, evaluation }) => ({
      name: ENGINE_NAMES.builtin,
      version,
      ...(await signatureOf(algorithm, (job) => searchFully({ job: { ...job, evaluation } }))),
    }),
    search: (job, enough) => searchFully({ job }, enough),
    newGame: () => Promise.resolve(void (continues = false)),
    async move(asked, byRote, clocks) {
      const time = clocks
        ? Math.ceil(planTime(clocks, boardOf(asked).side, 0).lastStart)
        : asked.time;
      const job = { ...asked, time };
      const { result: own } = await searchFully({ job, continues, byRote });
      continues = true;
      const { result } = own?.bestMove
        ? { result: own }
        : await searchFully({ job: { ...job, ...GLANCE }, continues });
      if (!own || !result?.bestMove) throw new Error('The game is over.');
      const { bestMove: move, score, depth } = result;
      return { move, score, depth, nodes: own.nodes, ms: own.ms };
    },
    async fortress(job) {
      for (let slice = await host.fortress(job); ; slice = await host.fortress()) {
        if (slice.finished) return slice;
      }
    },
    async simulate(job) {
      for (let outcome = await host.simulate(job); ; outcome = await host.simulate()) {
        if (outcome) return outcome;
      }
    },
    repair: (trial) => host.repair(trial),
    close: () => host.close(),
  };
}

const LOOK = { nodes: 60_000, ms: 400 };
/** Growth is taken over this many depths, which evens out odd and even ones. */
const SPAN = 4;
const LEAST_GROWTH = 1.3;

/** How long a job would take, from its first moments. */
export async function guessSearchMs(
  searcher: Searcher,
  job: Job,
  enough?: Parameters<Searcher['search']>[1],
): Promise<number> {
  const { depth, nodes = Infinity, time = Infinity } = job;
  const look = { nodes: Math.min(nodes, LOOK.nodes), time: Math.min(time, LOOK.ms) };
  const { moments, result } = await searcher.search({ ...job, ...look }, enough);
  const last = moments.at(-1);
  if (!result || !last || (result.limit !== 'time' && result.limit !== 'nodes'))
    return 1 + (result?.ms ?? last?.ms ?? 0);
  const earlier = moments.at(-1 - SPAN) ?? moments[0];
  const growth = Math.max(
    LEAST_GROWTH,
    (last.nodes / earlier.nodes) ** (1 / Math.max(1, last.step - earlier.step)),
  );
  const needed =
    depth && hasDepths(job.algorithm)
      ? Math.max(result.nodes, last.nodes * growth ** (depth - last.step))
      : Infinity;
  return (
    1 +
    Math.min(time, (Math.min(needed, nodes) / Math.max(1, result.nodes)) * Math.max(1, result.ms))
  );
}
