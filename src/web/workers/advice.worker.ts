import { adviceCase } from '../../study/advice/cases';
import { ADVICE_ENDING, type AdviceCase } from '../../study/advice/scores';
import { prepareEvaluation } from '../../study/jobs/evaluations';
import { supplier } from './table-cache';
import { serve } from './watched-worker';

const api = {
  /** Null if the table has not been built. */
  async cases(first: number, count: number, seed: number): Promise<AdviceCase[] | null> {
    await prepareEvaluation('learned');
    const numbers = Array.from({ length: count }, (_, i) => first + i);
    return supplier.ask(
      (tablebase) =>
        tablebase.isBuilt(ADVICE_ENDING)
          ? numbers.map((number) => adviceCase(tablebase, number, seed))
          : null,
      () => Promise.resolve(),
    );
  },
};

export type AdviceApi = typeof api;
serve(api);
