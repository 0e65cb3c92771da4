import { useEffect, useState } from 'react';
import type { Job } from '../../../../study/jobs/job';
import type { DepthReport, Result } from '../../../../study/jobs/reports';
import { SearchWorker } from '../../../workers/search-driver';
import { causeOf } from '../../../workers/watched-worker';

export interface Finding {
  depths: DepthReport[];
  result: Result;
}

const SLICE_MS = 50;

async function search(worker: SearchWorker, job: Job): Promise<Finding> {
  await worker.call((remote) => remote.start(job, 'outline'));
  const depths = [];
  for (;;) {
    const batch = await worker.call((remote) => remote.advance({ ms: SLICE_MS }));
    depths.push(...batch.depths);
    if (batch.result) return { depths, result: batch.result };
  }
}

/** Runs a scene's searches one after another. */
export function useFindings(jobs: Job[]): { findings: Finding[]; failure: string | null } {
  const [findings, setFindings] = useState<Finding[]>([]);
  const [failure, setFailure] = useState<string | null>(null);
  useEffect(() => {
    const worker = new SearchWorker();
    let wanted = true;
    const searchAll = async (): Promise<void> => {
      const found: Finding[] = [];
      for (const job of jobs) {
        found.push(await search(worker, job));
        setFindings([...found]);
      }
    };
    searchAll().catch((error: unknown) => wanted && setFailure(causeOf(error)));
    return () => {
      wanted = false;
      worker.terminate();
    };
  }, [jobs]);
  return { findings, failure };
}
