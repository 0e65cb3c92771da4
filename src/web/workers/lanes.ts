// The searchers of a run, each in a worker.
import type { Remote } from 'comlink';
import type { Engine } from '../../study/jobs/engines';
import type { Contestant } from '../../study/runs/contestant';
import { type Lane, laneFor } from '../../study/runs/experiment';
import type { SearchHost } from '../../study/runs/search-host';
import { builtinSearcher, type SearchChannel, type Searcher } from '../../study/runs/searcher';
import { loadEngines } from './uci-driver';
import { WatchedWorker } from './watched-worker';

export const CORES = Math.max(1, navigator.hardwareConcurrency || 2);

/** Starts when it is first asked, and again after a failure. */
function workerChannel(): SearchChannel {
  let worker: WatchedWorker<SearchHost> | null = null;
  let closed = false;
  const drop = (): void => {
    worker?.terminate();
    worker = null;
  };
  const ask = async <Answer>(
    request: (remote: Remote<SearchHost>) => Promise<Answer>,
  ): Promise<Answer> => {
    if (closed) throw new Error('The search was stopped.');
    worker ??= new WatchedWorker(
      new Worker(new URL('./lane.worker.ts', import.meta.url), { type: 'module' }),
    );
    return worker.call(request).catch((cause: unknown) => {
      drop();
      throw new Error(`A search failed, as ${(cause as Error).message}.`);
    });
  };
  return {
    search: (order) => ask((remote) => remote.search(order)),
    fortress: (job) => ask((remote) => remote.fortress(job)),
    repair: (trial) => ask((remote) => remote.repair(trial)),
    simulate: (job) => ask((remote) => remote.simulate(job)),
    close() {
      closed = true;
      drop();
    },
  };
}

export const workerSearcher = (): Searcher => builtinSearcher(workerChannel());

/** Another engine must be downloaded or found before the first can be made. */
export async function searcherMaker(
  engine: Engine,
): Promise<(contestant?: Contestant) => Searcher> {
  if (engine === 'builtin') return workerSearcher;
  const { makeSearcher } = await (await loadEngines()).prepareEngine(engine);
  return (contestant) => makeSearcher(contestant?.options);
}

export async function makeLanes<Settings>(
  experiment: Parameters<typeof laneFor<Settings>>[0],
  settings: Settings,
  count: number,
): Promise<Lane[]> {
  const contestants = experiment.contestants(settings);
  // Rows from one thread would be stored under the name of several.
  if (!crossOriginIsolated && contestants.some(({ threads = 1 }) => threads > 1))
    throw new Error(
      'This page cannot share memory, which threads need. Load it again, or use the command line.',
    );
  const makers: ((contestant: Contestant) => Searcher)[] = [];
  for (const { engine } of contestants) {
    if (engine === 'uci')
      throw new Error(
        'This run’s engine is a program of its own. Carry on with it on the command line.',
      );
    makers.push(await searcherMaker(engine));
  }
  return Array.from({ length: count }, () =>
    laneFor(experiment, settings, (own, i) => makers[i](own)),
  );
}
