import type { Moment } from '../jobs/reports';
import { UciRun } from '../jobs/uci-run';
import type { KeptEngine } from '../uci/kept-engine';
import type { Searcher } from './searcher';

export function uciSearcher(engine: KeptEngine): Searcher {
  let closed = false;
  const fresh = async () => {
    if (closed) throw new Error('The engine was closed.');
    return engine.fresh();
  };
  return {
    identify: async () => ({ name: (await fresh()).name }),
    async search(job, enough) {
      const moments: Moment[] = [];
      let stopping = false;
      const run: UciRun = new UciRun(job, await fresh(), (batch) => {
        moments.push(...batch.moments);
        if (stopping || batch.moments.length === 0 || !enough?.(moments)) return;
        stopping = true;
        run.pause();
      });
      return { moments, result: await run.search() };
    },
    close() {
      closed = true;
      engine.close();
    },
  };
}
