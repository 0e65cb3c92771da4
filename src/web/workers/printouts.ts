// A kept log or trace, read in a worker. The last of each kind stays read while the user moves about.
import { unwrap } from '../../study/notation/parsed';
import { type KeptPrintout, MOST_KEPT, readPrintout } from '../storage/printout-shelf';
import type { CheckedTraces, PrintoutApi } from './printout.worker';
import { WatchedWorker } from './watched-worker';

const startWorker = () =>
  new WatchedWorker<PrintoutApi>(
    new Worker(new URL('./printout.worker.ts', import.meta.url), { type: 'module' }),
  );

async function printoutFor(id: string): Promise<KeptPrintout> {
  const printout = await readPrintout(id).catch(() => undefined);
  if (printout) return printout;
  throw new Error(
    `A link does not hold a log or a trace, and this browser keeps only the last ${MOST_KEPT} that were opened in it. Open the file again.`,
  );
}

/** Reads by `read`, unless the same was asked for last. What was read before is dropped. */
function keepingLast<Read>(
  read: (ids: string[], worker: WatchedWorker<PrintoutApi>) => Promise<Read>,
) {
  let last: { key: string; worker: WatchedWorker<PrintoutApi>; read: Promise<Read> } | undefined;
  return (...ids: string[]): Promise<Read> => {
    if (last?.key !== ids.join()) {
      last?.worker.terminate();
      const worker = startWorker();
      last = { key: ids.join(), worker, read: read(ids, worker) };
    }
    return last.read;
  };
}

export const loadTraces = keepingLast(async (ids, worker): Promise<CheckedTraces> => {
  try {
    const printouts = await Promise.all(ids.map(printoutFor));
    return await worker.call(async (remote) => unwrap(await remote.readTraces(printouts)));
  } finally {
    worker.terminate();
  }
});

export const loadLog = keepingLast(async ([id], worker) => {
  const { name, text } = await printoutFor(id);
  const count = await worker.call((remote) => remote.readLog(text));
  if (count === 0) throw new Error(`${name} has no search with a depth, a score and a line.`);
  return { name, count, worker };
});
export type OpenLog = Awaited<ReturnType<typeof loadLog>>;
