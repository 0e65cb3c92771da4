import type { Job } from '../jobs/job';
import type { Searcher } from './searcher';

const LOOK_MS = 120;
/** Over this many depths, which evens out odd and even ones. */
const SPAN = 4;
const GROWTH = { least: 1.3, usual: 1.8 };

/** How long a job would take, from its first moments. */
export async function guessSearchMs(
  searcher: Searcher,
  job: Job,
  enough?: Parameters<Searcher['search']>[1],
): Promise<number> {
  const { depth, nodes = Infinity, time = Infinity } = job;
  const { moments, result } = await searcher.search(
    { ...job, time: Math.min(time, LOOK_MS) },
    enough,
  );
  const last = moments.at(-1);
  if (result?.limit !== 'time' || time <= LOOK_MS || !last)
    return 1 + (result?.ms ?? last?.ms ?? 0);
  const earlier = moments.at(-1 - SPAN);
  const growth =
    earlier && last.step > 2 * SPAN
      ? (last.nodes / earlier.nodes) ** (1 / SPAN)
      : Math.max(GROWTH.usual, last.nodes / (moments.at(-2)?.nodes ?? last.nodes));
  const needed = depth
    ? last.nodes * Math.max(GROWTH.least, growth) ** (depth - last.step)
    : Infinity;
  return Math.min(
    time,
    Math.max(1, Math.min(needed, nodes) / Math.max(1, result.nodes)) * result.ms,
  );
}
