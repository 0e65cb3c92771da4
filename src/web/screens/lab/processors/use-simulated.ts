// The worker that simulates the page's processors, and the questions that it is then asked.
import { useEffect, useState } from 'react';
import { type Parsed, refuse } from '../../../../study/notation/parsed';
import type { LanesJob, Performance } from '../../../../study/parallel/lanes';
import type { LanesApi } from '../../../workers/processors.worker';
import { causeOf, WatchedWorker } from '../../../workers/watched-worker';
import { complain } from '../state/view';

/** So that typing can finish. */
const QUIET_MS = 200;

export interface Simulated {
  job: LanesJob;
  worker: WatchedWorker<LanesApi>;
  performances: Parsed<Performance[]>;
}

/** The last job that was simulated, whose worker stays to be asked. `text` is the wanted job's JSON. */
export function useSimulated(text: string | null): Simulated | null {
  const [last, setLast] = useState<Simulated | null>(null);
  const isCurrent = JSON.stringify(last?.job) === text;
  useEffect(() => {
    if (!text || isCurrent) return;
    const job = JSON.parse(text) as LanesJob;
    const script = new Worker(new URL('../../../workers/processors.worker.ts', import.meta.url), {
      type: 'module',
    });
    let worker: Simulated['worker'] | null = new WatchedWorker<LanesApi>(script, Infinity);
    const simulate = async (own: Simulated['worker']): Promise<void> => {
      const performances = await own
        .call<Simulated['performances']>((remote) => remote.run(job))
        .catch((error: unknown) =>
          refuse(`The simulation failed, as ${causeOf(error)}. Reload the page to try again.`),
        );
      if (!worker) return;
      worker = null;
      setLast({ job, worker: own, performances });
    };
    const timer = setTimeout(() => worker && void simulate(worker), QUIET_MS);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
      worker = null;
    };
  }, [text, isCurrent]);
  useEffect(() => () => last?.worker.terminate(), [last]);
  return last;
}

/** The worker's latest reply. It is null without a question, and until this worker has given one. */
export function useReply<Name extends 'view' | 'activity'>(
  worker: Simulated['worker'],
  name: Name,
  question: Parameters<LanesApi[Name]> | null,
): ReturnType<LanesApi[Name]> | null {
  const [last, setLast] = useState<{ worker: unknown; reply: unknown }>();
  const text = question && JSON.stringify(question);
  useEffect(() => {
    if (!text) return;
    let isWanted = true;
    worker
      .call((remote) =>
        (remote[name] as (...own: unknown[]) => Promise<unknown>)(
          ...(JSON.parse(text) as unknown[]),
        ),
      )
      .then(
        (reply) => isWanted && setLast({ worker, reply }),
        (error: unknown) =>
          isWanted && complain(`The simulation was lost, as ${causeOf(error)}. Reload the page.`),
      );
    return () => void (isWanted = false);
  }, [worker, name, text]);
  return text && last?.worker === worker ? (last.reply as ReturnType<LanesApi[Name]>) : null;
}
