// Another engine's search of the same position, for as long as the view asks for it.
import { create } from 'zustand';
import { DEFAULT_ALGORITHM, hasDepths, hasOption } from '../../../../engine/search/algorithms';
import { engineName, type OtherEngine } from '../../../../study/jobs/engines';
import type { Job } from '../../../../study/jobs/job';
import type { DepthReport } from '../../../../study/jobs/reports';
import { withAdvice } from '../../../ui/toolbar/NoticeBar';
import type { SearchListener } from '../../../workers/batches';
import { UciDriver } from '../../../workers/uci-driver';
import { notify, useAnalyse } from './store';
import { changeView } from './view';

/** It ends by itself, and a link draws the same curve again. */
const OPINION_NODES = 3_000_000;

export const useOpinion = create<{ engine: OtherEngine; depths: DepthReport[] }>(() => ({
  engine: 'stockfish',
  depths: [],
}));

export const useOpinionName = (): string => useOpinion(({ engine }) => engineName(engine));

export const askForOpinion = (opinion: OtherEngine | undefined): void => changeView({ opinion });

const driver = new UciDriver();
const listener: SearchListener = {
  onBatch({ depths }) {
    if (depths.length > 0)
      useOpinion.setState((state) => ({ depths: [...state.depths, ...depths] }));
  },
  onDeath(message) {
    askForOpinion(undefined);
    notify('error', withAdvice(message, 'Press Second opinion to try again.'));
  },
};

/** It is laid over the chart by depth, or judges the moves that a window dropped. */
const takesOpinion = ({ algorithm }: Job): boolean =>
  hasDepths(algorithm) || hasOption(algorithm, 'width');

function wantedJob(): Job | null {
  const { view, job } = useAnalyse.getState();
  if (!view.opinion || job.game || job.engine === view.opinion || !takesOpinion(job)) return null;
  const { fen, moves } = job;
  const depth = hasDepths(job.algorithm) ? job.depth : undefined;
  const search = { engine: view.opinion, algorithm: DEFAULT_ALGORITHM, lines: 1 } as const;
  return { ...search, off: [], pinned: [], fen, moves, depth, nodes: OPINION_NODES };
}

/** Keeps the opinion in step with the screen. Returns the way to end that. */
export function followOpinion(): () => void {
  let running = JSON.stringify(null);
  const run = (job: Job | null): void => {
    if (JSON.stringify(job) === running) return;
    running = JSON.stringify(job);
    useOpinion.setState({ engine: useAnalyse.getState().view.opinion ?? 'stockfish', depths: [] });
    if (job) driver.start(job, listener);
    else driver.close();
  };
  run(wantedJob());
  const unsubscribe = useAnalyse.subscribe(({ view, job, status }, before) => {
    if (view !== before.view || job !== before.job) run(wantedJob());
    if (status === before.status) return;
    if (status === 'searching') driver.resume();
    else if (status === 'paused' || status === 'stopped') driver.pause();
  });
  return () => {
    unsubscribe();
    run(null);
  };
}
