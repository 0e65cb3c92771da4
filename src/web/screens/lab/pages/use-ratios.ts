import { useMemo } from 'react';
import type { Dataset } from '../../../../study/experiments/go-deep/observations';
import { countTransitions, type DepthRatios } from '../../../../study/experiments/go-deep/rates';
import { useRunner } from '../state/runner';
import { type Question, useLabWorker } from '../state/use-lab-worker';

/** While a run grows, its ratios are drawn afresh only each time it has grown by this share. */
const GROWTH = 1.15;

/** Null until they have been drawn. */
export function useRatios(dataset: Dataset | null, seed: number): DepthRatios[] | null {
  const running = useRunner((state) => state.running !== null);
  const text = useMemo(() => {
    if (!dataset) return null;
    const { observations, depth } = dataset;
    const count = running
      ? Math.floor(GROWTH ** Math.floor(Math.log(observations.length) / Math.log(GROWTH)))
      : observations.length;
    return JSON.stringify(countTransitions(observations.slice(0, count), depth));
  }, [dataset, running]);
  const question = useMemo(
    (): Question<DepthRatios[]> | null =>
      text
        ? (remote) =>
            remote.bootstrapRatios(JSON.parse(text) as ReturnType<typeof countTransitions>, seed)
        : null,
    [text, seed],
  );
  const { answer, current } = useLabWorker(question);
  return answer?.ok && (current || running) ? answer.value : null;
}
