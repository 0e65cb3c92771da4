// The built-in engine in a thread of its own. Each message asks for one slice.
import { parentPort } from 'node:worker_threads';
import type { FortressJob } from '../../study/fortress/fortress-run';
import { SearchDesk, type SearchOrder } from '../../study/runs/search-desk';
import { supplier } from '../tables';

export type Call =
  { name: 'search'; order?: SearchOrder } | { name: 'fortress'; job?: FortressJob };

const desk = new SearchDesk(() => performance.now(), supplier);
parentPort?.on('message', (call: Call) => {
  // A failure is left unhandled, so that it ends the thread and reaches the caller.
  void (call.name === 'search' ? desk.search(call.order) : desk.fortress(call.job)).then((answer) =>
    parentPort?.postMessage(answer),
  );
});
