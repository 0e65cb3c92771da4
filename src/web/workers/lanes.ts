// The searchers of a run, each in a worker.
import type { Contestant } from '../../study/runs/contestant';
import type { Lane } from '../../study/runs/experiment';
import {
  builtinSearcher,
  type DeskLine,
  type SearchDesk,
  type Searcher,
} from '../../study/runs/searcher';
import { WatchedWorker } from './watched-worker';

/** A slice is short, but every core is busy. */
const PATIENCE_MS = 15_000;

export const CORES = Math.max(1, navigator.hardwareConcurrency || 2);

/** Starts when it is first asked, and again after a failure. */
function workerLine(): DeskLine {
  let worker: WatchedWorker<SearchDesk> | null = null;
  let closed = false;
  const drop = (): void => {
    worker?.terminate();
    worker = null;
  };
  return {
    async advance(job) {
      if (closed) throw new Error('The search was stopped.');
      worker ??= new WatchedWorker(
        new Worker(new URL('./desk.worker.ts', import.meta.url), { type: 'module' }),
        PATIENCE_MS,
      );
      return worker
        .call((remote) => remote.advance(job))
        .catch((cause: unknown) => {
          drop();
          throw new Error(`A search failed, as ${(cause as Error).message}.`);
        });
    },
    close() {
      closed = true;
      drop();
    },
  };
}

async function searcherFor({ engine, options }: Contestant): Promise<Searcher> {
  if (engine === 'builtin') return builtinSearcher(workerLine());
  if (engine === 'uci')
    throw new Error(
      'This run’s engine is a program of its own. Carry on with it on the command line.',
    );
  const { loadStockfish, uciSearcher } = await import('./stockfish').catch(() => {
    throw new Error('Stockfish could not be loaded. The page may need reloading.');
  });
  return uciSearcher(await loadStockfish(options));
}

export const makeLanes = (contestants: Contestant[], count: number): Promise<Lane[]> =>
  Promise.all(Array.from({ length: count }, () => Promise.all(contestants.map(searcherFor))));
