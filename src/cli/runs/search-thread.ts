// The built-in engine in a thread of its own. Each message asks for one slice.
import { parentPort } from 'node:worker_threads';
import type { Job } from '../../study/jobs/job';
import { SearchDesk } from '../../study/runs/searcher';

const desk = new SearchDesk(() => performance.now());
parentPort?.on('message', (job: Job | undefined) => parentPort?.postMessage(desk.advance(job)));
