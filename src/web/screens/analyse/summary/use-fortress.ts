import { useEffect, useState } from 'react';
import type { FortressJob } from '../../../../study/fortress/fortress-run';
import type { FortressSlice } from '../../../../study/runs/searcher';
import { workerSearcher } from '../../../workers/lanes';
import { causeOf } from '../../../workers/watched-worker';

export interface FortressState {
  slice?: FortressSlice;
  failure?: string;
}

/** Runs a study in a worker of its own while it is `wanted`. A finished one is kept until the job changes. */
export function useFortress(job: FortressJob, wanted: boolean): FortressState {
  const text = JSON.stringify(job);
  const [last, setLast] = useState<FortressState & { text: string }>({ text: '' });
  const state: FortressState = last.text === text ? last : {};
  const runs = wanted && !state.slice?.finished && !state.failure;
  useEffect(() => {
    if (!runs) return;
    const searcher = workerSearcher();
    let live = true;
    searcher
      .fortress?.(JSON.parse(text) as FortressJob, (slice) => live && setLast({ text, slice }))
      .catch((error: unknown) => live && setLast({ text, failure: causeOf(error) }));
    return () => {
      live = false;
      searcher.close();
    };
  }, [text, runs]);
  return runs || state.slice?.finished || state.failure ? state : {};
}
