import type { Remote } from 'comlink';
import { useEffect, useState } from 'react';
import { accept, refuse } from '../../../../study/notation/parsed';
import type { LabApi } from '../../../workers/lab.worker';
import { causeOf, WatchedWorker } from '../../../workers/watched-worker';

export type Question<Answer> = (remote: Remote<LabApi>) => Promise<Answer>;

/**
 * The last answer, and whether it is to this `question`, which should be memoised. Unless `held`,
 * `work` starts after `quietMs`, so that typing can finish. Its signal says when to let go.
 */
export function useAnswer<Asked, Answer>(
  question: Asked | null,
  work: (question: Asked, signal: AbortSignal) => Promise<Answer>,
  { quietMs = 120, held = false } = {},
) {
  const [last, setLast] = useState<{ question: Asked; answer: Answer } | null>(null);
  const current = last?.question === question;
  useEffect(() => {
    if (!question || current || held) return;
    const attempt = new AbortController();
    const timer = setTimeout(() => {
      void work(question, attempt.signal).then((answer) => {
        if (!attempt.signal.aborted) setLast({ question, answer });
        attempt.abort();
      });
    }, quietMs);
    return () => {
      clearTimeout(timer);
      attempt.abort();
    };
  }, [question, current, held, work, quietMs]);
  return { answer: last?.answer ?? null, current };
}

function askWorker<Answer>(question: Question<Answer>, signal: AbortSignal) {
  const worker = new WatchedWorker<LabApi>(
    new Worker(new URL('../../../workers/lab.worker.ts', import.meta.url), { type: 'module' }),
    Infinity,
  );
  signal.addEventListener('abort', () => worker.terminate());
  const explain = (error: unknown) =>
    refuse(`The work failed, as ${causeOf(error)}. Reload the page to try again.`);
  return worker.call(question).then(accept, explain);
}

export const useLabWorker = <Answer>(question: Question<Answer> | null) =>
  useAnswer(question, askWorker<Answer>);
