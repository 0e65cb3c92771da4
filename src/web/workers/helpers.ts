import { type help, Helpers } from '../../study/jobs/helpers';
import { causeOf, WatchedWorker } from './watched-worker';

/** A worker's helper threads, which end with it. Only an isolated page can share memory. */
export const helpers = crossOriginIsolated
  ? new Helpers((onDeath) => {
      const script = new Worker(new URL('./helper.worker.ts', import.meta.url), { type: 'module' });
      const worker = new WatchedWorker<{ help: typeof help }>(script, Infinity);
      return (order) =>
        void worker
          .call((remote) => remote.help(order))
          .catch((error: unknown) => {
            worker.terminate();
            onDeath(causeOf(error));
          });
    })
  : undefined;
