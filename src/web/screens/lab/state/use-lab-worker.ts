import type { Remote } from 'comlink';
import { useEffect, useState } from 'react';
import { accept, type Parsed, refuse } from '../../../../study/notation/parsed';
import type { LabApi } from '../../../workers/lab.worker';
import { causeOf, WatchedWorker } from '../../../workers/watched-worker';

/** Lets typing finish before a worker starts. */
const QUIET_MS = 120;

export type Question<Answer> = (remote: Remote<LabApi>) => Promise<Answer>;

/** The last answer, and whether it is to this `question`, which should be memoised. A new question ends the old work. */
export function useLabWorker<Answer>(question: Question<Answer> | null): {
  answer: Parsed<Answer> | null;
  current: boolean;
} {
  const [last, setLast] = useState<{ question: unknown; answer: Parsed<Answer> } | null>(null);
  useEffect(() => {
    if (!question) return;
    let worker: WatchedWorker<LabApi> | null = null;
    let wanted = true;
    const timer = setTimeout(() => {
      worker = new WatchedWorker(
        new Worker(new URL('../../../workers/lab.worker.ts', import.meta.url), { type: 'module' }),
        Infinity,
      );
      void worker
        .call(question)
        .then(accept, (error: unknown) =>
          refuse(`The work failed, as ${causeOf(error)}. Reload the page to try again.`),
        )
        .then((answer) => {
          if (wanted) setLast({ question, answer });
          worker?.terminate();
        });
    }, QUIET_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [question]);
  return { answer: last?.answer ?? null, current: last?.question === question };
}
