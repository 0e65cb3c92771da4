import { referee } from '../compare/referee';
import type { KeptEngine, UciClient } from '../uci/client';
import { UciRun } from '../uci/uci-run';
import type { Finding } from './search-host';
import type { Searcher } from './searcher';

/** `signature` tells one build of the engine from another. */
export function uciSearcher(engine: KeptEngine, signature?: number): Searcher {
  let closed = false;
  let playing: UciClient | null = null;
  const fresh = async (): Promise<UciClient> => {
    if (closed) throw new Error('The engine was closed.');
    return engine.fresh();
  };
  return {
    identify: async () => ({ name: (await fresh()).name, ...(signature && { signature }) }),
    async search(job, enough) {
      const { moments, depths }: Omit<Finding, 'result'> = { moments: [], depths: [] };
      let stopping = false;
      const run: UciRun = new UciRun(job, await fresh(), (batch) => {
        moments.push(...batch.moments);
        depths.push(...batch.depths);
        if (stopping || batch.moments.length === 0 || !enough?.(moments)) return;
        stopping = true;
        run.pause();
      });
      return { moments, depths, result: await run.search() };
    },
    referee: (...question) => referee(engine, ...question),
    async newGame() {
      playing = await fresh();
    },
    async move(job, _, clocks) {
      const { move, score, depth, nodes, ms } = await (playing ??= await fresh()).search(job, {
        depth: job.depth,
        nodes: job.nodes,
        movetime: job.time,
        ...clocks,
      });
      return { move, score, depth, nodes, ms: Math.round(10 * ms) / 10 };
    },
    close() {
      closed = true;
      engine.close();
    },
  };
}
