// A five-man build on the command line: its cost, the question, its progress, and Ctrl-C.
import { once } from 'node:events';
import { createInterface } from 'node:readline/promises';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import {
  describeCost,
  FiveManBuild,
  MOST_BUILD_THREADS,
} from '../../study/endgames/five-man-build';
import { causeOfFileError, Failure, progressLine, refusal, tell } from '../io/output';
import { BLOCKS, fileOf, supplier } from '../io/tables';
import { builtFile } from './engine-choice';

const INTERRUPTED = 130;

/** A script that names such a position has nobody to ask. */
async function isAgreed(): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stderr.isTTY || process.stdin.readableEnded) return true;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question('Build it now? [y/N] ').catch(() => '');
  terminal.close();
  return /^\s*y/i.test(answer);
}

export async function buildFiveMan(name: string, jobs: number, yes: boolean): Promise<void> {
  const threads = Math.min(jobs, MOST_BUILD_THREADS);
  tell(describeCost(name, threads));
  if (!yes && !(await isAgreed())) throw refusal(`${name} was not built.`);
  const progress = progressLine(5000);
  const helpers: Worker[] = [];
  const build: FiveManBuild = new FiveManBuild(name, {
    ...{ supplier, threads, store: BLOCKS },
    async help(order) {
      const worker = new Worker(builtFile('helper-thread.js'));
      helpers.push(worker);
      worker.postMessage(order);
      await once(worker, 'exit');
    },
    pause() {
      progress.show(() => `${name}. ${build.progress.text}`);
      return setImmediate();
    },
  });
  const stop = (): void => build.stop();
  process.on('SIGINT', stop).on('SIGTERM', stop);
  const outcome = await build
    .run()
    .catch((error: unknown) => {
      throw refusal(`${name} could not be built and kept: ${causeOfFileError(error)}.`);
    })
    .finally(() => {
      progress.clear();
      process.off('SIGINT', stop).off('SIGTERM', stop);
      for (const helper of helpers) void helper.terminate();
    });
  if (outcome === 'stopped')
    throw new Failure(
      `The build of ${name} is stopped. The same command carries it on.`,
      INTERRUPTED,
    );
  tell(`${name} is kept in ${fileOf(name)}`);
}
