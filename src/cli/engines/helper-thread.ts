// A thread that helps the main search. Each message is an order.
import { parentPort } from 'node:worker_threads';
import { help } from '../../study/jobs/helpers';

parentPort?.on('message', help);
