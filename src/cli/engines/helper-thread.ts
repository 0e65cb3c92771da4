// A thread that helps the main search. Each message is an order.
import { parentPort } from 'node:worker_threads';
import { help, type HelperOrder } from '../../study/jobs/helpers';

// A failure is left unhandled, so that it ends the thread and reaches the main one.
parentPort?.on('message', (order: HelperOrder) => void help(order));
