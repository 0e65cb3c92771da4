// The built-in engine in a thread of its own. Each message asks for one slice.
import { parentPort } from 'node:worker_threads';
import { SearchHost } from '../../study/runs/search-host';
import { supplier } from '../io/tables';
import { helpers } from './helpers';

type Calls = Pick<SearchHost, 'search' | 'fortress' | 'simulate' | 'repair'>;
export type Call = {
  [Name in keyof Calls]: { name: Name; order: Parameters<Calls[Name]>[0] };
}[keyof Calls];

const host = new SearchHost(() => performance.now(), supplier, helpers);
parentPort?.on('message', ({ name, order }: Call) => {
  // A failure is left unhandled, so that it ends the thread and reaches the caller.
  void host[name](order as never).then((answer) => parentPort?.postMessage(answer));
});
