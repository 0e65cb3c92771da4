// The page's other engines. This module, and all of the UCI client, loads only when one is chosen.
import { isLocal, type OtherEngine } from '../../study/jobs/engines';
import type { Searcher } from '../../study/runs/searcher';
import { uciSearcher } from '../../study/runs/uci-searcher';
import { KeptEngine } from '../../study/uci/client';
import type { Timers } from '../../study/uci/conversation';
import { localSetup, offerFor } from './local-engine';
import { stockfishSetup } from './stockfish';

export { referee } from '../../study/compare/referee';
export { UciRun } from '../../study/uci/uci-run';

const TIMERS: Timers = {
  now: () => performance.now(),
  after(ms, call) {
    const timer = setTimeout(call, ms);
    return () => clearTimeout(timer);
  },
};

type Options = Record<string, string>;

/** Downloads the engine, or finds its offer. Each copy then made starts when it is first used. */
export async function prepareEngine(engine: OtherEngine) {
  const offer = isLocal(engine) ? await offerFor(engine) : undefined;
  const setup = offer ? localSetup(offer) : await stockfishSetup();
  const make = (options?: Options) => new KeptEngine({ ...setup, timers: TIMERS, options });
  const makeSearcher = (options?: Options): Searcher => uciSearcher(make(options), offer?.build);
  return { make, makeSearcher };
}
