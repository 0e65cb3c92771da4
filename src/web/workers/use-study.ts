import { useEffect, useMemo, useRef, useState } from 'react';
import type { StudyApi, StudyBatch, StudyJob } from './study.worker';
import { causeOf, WatchedWorker } from './watched-worker';

export interface StudyState<Job> {
  slice?: StudyBatch<Job>;
  failure?: string;
}

const MOST_KEPT = 100;
/** Finished studies by job, so that going back to a position or a change costs nothing. */
const kept = new Map<string, StudyState<StudyJob>>();

/** Runs `job` in a worker of its own, which lasts for as long as one job follows another. */
export function useStudy<Job extends StudyJob>(job: Job | null): StudyState<Job> {
  const text = useMemo(() => JSON.stringify(job), [job]);
  const [last, setLast] = useState<StudyState<StudyJob> & { text: string }>({ text: '' });
  const state = kept.get(text) ?? (last.text === text ? last : {});
  const runs = job !== null && !state.slice?.finished && !state.failure;
  const worker = useRef<WatchedWorker<StudyApi>>(null);

  useEffect(
    () => () => {
      worker.current?.terminate();
      worker.current = null;
    },
    [runs],
  );
  useEffect(() => {
    if (!runs) return;
    const own = (worker.current ??= new WatchedWorker(
      new Worker(new URL('./study.worker.ts', import.meta.url), { type: 'module' }),
    ));
    let wanted = true;
    const follow = async (start?: StudyJob): Promise<void> => {
      const slice = await own.call<StudyBatch<StudyJob>>((remote) => remote.advance(start));
      if (!wanted) return;
      if (slice.finished) kept.set(text, { slice });
      for (const oldest of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(oldest);
      setLast({ text, slice });
      if (!slice.finished) await follow();
    };
    follow(JSON.parse(text) as StudyJob).catch((error: unknown) => {
      if (wanted) setLast({ text, failure: `The work failed, as ${causeOf(error)}.` });
    });
    return () => void (wanted = false);
  }, [text, runs]);
  return state;
}
