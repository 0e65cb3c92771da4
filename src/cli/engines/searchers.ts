// The searchers of a run: threads for the built-in engine, and processes for others.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { optionTexts } from '../../study/jobs/job';
import type { Contestant } from '../../study/runs/contestant';
import { builtinSearcher, type SearchChannel, type Searcher } from '../../study/runs/searcher';
import { uciSearcher } from '../../study/runs/uci-searcher';
import { KeptEngine } from '../../study/uci/client';
import { builtFile, setupOf } from './engine-choice';
import type { Call } from './search-thread';

/** Starts when it is first asked, and again after a failure. */
function threadChannel(): SearchChannel {
  let worker: Worker | null = null;
  const closing = new AbortController();
  const { signal } = closing;
  const ask = async <Answer>(call: Call): Promise<Answer> => {
    signal.throwIfAborted();
    worker ??= new Worker(builtFile('search-thread.js'));
    worker.postMessage(call);
    try {
      return ((await once(worker, 'message', { signal })) as [Answer])[0];
    } catch (error) {
      worker = null;
      throw error;
    }
  };
  return {
    search: (order) => ask({ name: 'search', order }),
    fortress: (order) => ask({ name: 'fortress', order }),
    repair: (order) => ask({ name: 'repair', order }),
    simulate: (order) => ask({ name: 'simulate', order }),
    close() {
      void worker?.terminate();
      closing.abort();
    },
  };
}

export const threadSearcher = (): Searcher => builtinSearcher(threadChannel());

/** `command` is what `--engine` said. */
export function searcherFor(
  { engine, options }: Contestant,
  command: string,
  patience?: string,
): Searcher {
  if (engine === 'builtin') return threadSearcher();
  const settings = optionTexts({ options });
  // In a run, our engine has the handwritten evaluation unless the run says otherwise.
  if (command === 'builtin') settings.unshift('Evaluation=handwritten');
  return uciSearcher(new KeptEngine(setupOf(command, settings, patience)));
}
