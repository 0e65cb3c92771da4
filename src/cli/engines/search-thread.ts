// The built-in engine in a thread of its own. Each message asks for one slice.
import { parentPort } from 'node:worker_threads';
import type { FortressJob } from '../../study/fortress/fortress-run';
import { SearchHost, type SearchRequest } from '../../study/runs/search-host';
import { supplier } from '../io/tables';
import { helpers } from './helpers';

export type Call =
  { name: 'search'; order?: SearchRequest } | { name: 'fortress'; job?: FortressJob };

const host = new SearchHost(() => performance.now(), supplier, helpers);
parentPort?.on('message', (call: Call) => {
  // A failure is left unhandled, so that it ends the thread and reaches the caller.
  void (call.name === 'search' ? host.search(call.order) : host.fortress(call.job)).then((answer) =>
    parentPort?.postMessage(answer),
  );
});
