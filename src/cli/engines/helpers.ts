import { Worker } from 'node:worker_threads';
import { Helpers } from '../../study/jobs/helpers';
import { builtFile } from './engine-choice';

/** They never keep the program from ending. */
export const helpers = new Helpers((onDeath) => {
  const worker = new Worker(builtFile('helper-thread.js'));
  worker.on('error', ({ message }) => onDeath(message)).unref();
  return (order) => worker.postMessage(order);
});
