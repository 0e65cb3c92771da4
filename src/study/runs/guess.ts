import { hasDepths } from '../../engine/search/algorithms';
import type { Job } from '../jobs/job';
import type { Searcher } from './searcher';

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
