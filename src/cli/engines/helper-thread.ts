// A thread that helps the main search, or the build of a table. Each message is an order.
import { parentPort } from 'node:worker_threads';
import { type BuildOrder, helpBuild } from '../../study/endgames/five-man-build';
import { help, type HelperOrder } from '../../study/jobs/helpers';

// A failure is left unhandled, so that it ends the thread and reaches the main one.
parentPort?.on('message', (order: HelperOrder | BuildOrder) =>
  'buffer' in order ? helpBuild(order) : void help(order),
);
