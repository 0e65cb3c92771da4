// Runs a report behind its dialog, and keeps it past a reload.
import { create } from 'zustand';
import { compare, type Compared, type Hosts } from '../../../study/compare/compare';
import type { KeptEngine } from '../../../study/uci/client';
import {
  keepList,
  keepPlan,
  keepRow,
  type PositionList,
  readShelf,
  type ReportPlan,
} from '../../storage/report-shelf';
import { whyNotStored } from '../../storage/run-shelf';
import { type OpenedFile, useInput } from '../../ui/input/store';
import { SearchWorker } from '../../workers/search-driver';
import { loadEngines } from '../../workers/uci-driver';
import { causeOf } from '../../workers/watched-worker';

/** The command line takes any number. */
const MOST_POSITIONS = 200;

interface ReportState {
  /** Whether the shelf has been read. */
  ready: boolean;
  list: PositionList | null;
  plan: ReportPlan | null;
  done: Compared[];
  /** Null unless it is running. */
  stop: (() => void) | null;
  /** Zero until a position has ended on this visit. */
  msEach: number;
  failure: string;
  /** What is wrong with the browser's copy. */
  unkept: string;
}

export const useReport = create<ReportState>(() => ({
  ready: false,
  list: null,
  plan: null,
  done: [],
  stop: null,
  msEach: 0,
  failure: '',
  unkept: '',
}));
const { getState, setState } = useReport;

const UNKEPT = 'so this report lasts only until the page closes. Save it as a file.';
const FOREIGN = 'Another version of Plyscope has kept a report here. A new one will replace it.';

const notKept = (error: unknown): void => setState({ unkept: `${whyNotStored(error)}, ${UNKEPT}` });

const restored = readShelf()
  .then(({ isForeign, ...kept }) => setState({ ...kept, unkept: isForeign ? FOREIGN : '' }))
  .catch(notKept)
  .then(() => setState({ ready: true }));

let taken: { id: number; count: number } | undefined;

/** Keeps the first positions of a file, which itself is gone after a reload. */
export async function takeList({ id, name, worker, tally: { total } }: OpenedFile): Promise<void> {
  const count = Math.min(total, MOST_POSITIONS + 1);
  if (taken?.id === id && taken.count === count) return;
  const own = (taken = { id, count });
  try {
    const { rows } = await worker.call((reader) =>
      reader.page({ words: '', onlyProblems: false }, 0, MOST_POSITIONS),
    );
    await restored;
    if (own !== taken) return;
    const positions = rows.flatMap(({ fen, title }) => (fen ? { title, fen } : []));
    const list = positions.length > 0 ? { name, isCut: total > MOST_POSITIONS, positions } : null;
    setState({ list, failure: '' });
    await keepList(list).catch(notKept);
  } catch (error) {
    if (own === taken) setState({ failure: `The list must be opened again: ${causeOf(error)}.` });
  }
}

export async function carryOn(): Promise<void> {
  const { plan } = getState();
  if (!plan || getState().stop) return;
  const worker = new SearchWorker();
  const engines = new Map<string, KeptEngine>();
  const isWanted = (): boolean => getState().stop === stop;
  const stop = (): void => {
    worker.terminate();
    for (const engine of engines.values()) engine.close();
    if (isWanted()) setState({ stop: null });
  };
  setState({ stop, failure: '' });
  const hosts: Hosts = {
    search: worker.search,
    async engine(id, options) {
      const key = JSON.stringify([id, options]);
      const engine =
        engines.get(key) ?? (await (await loadEngines()).prepareEngine(id)).make(options);
      if (!isWanted()) throw new Error('It was stopped.');
      engines.set(key, engine);
      return engine;
    },
  };
  try {
    for (let i = getState().done.length; i < plan.wanted.length && isWanted(); i++) {
      const began = performance.now();
      const compared = await compare(plan.wanted[i].title, plan.wanted[i].comparison, hosts);
      // Kept before it is counted, so that a reload loses nothing that was shown.
      if (isWanted() && (await keepRow(plan, i, compared).catch(notKept)) === false)
        setState(({ unkept }) => ({
          unkept: unkept || `Another tab has replaced the browser’s copy, ${UNKEPT}`,
        }));
      if (isWanted())
        setState(({ done }) => ({ done: [...done, compared], msEach: performance.now() - began }));
    }
  } catch (error) {
    if (isWanted()) setState({ failure: `The report stopped: ${causeOf(error)}` });
  }
  stop();
}

async function replacePlan(plan: ReportPlan | null): Promise<void> {
  getState().stop?.();
  setState({ plan, done: [], msEach: 0, failure: '', unkept: '' });
  await keepPlan(plan).catch(notKept);
}

export function beginReport(wanted: ReportPlan['wanted']): void {
  void replacePlan({ id: Date.now(), wanted });
  void carryOn();
}

export async function deleteReport(): Promise<void> {
  if (useInput.getState().file) (await import('../../ui/input/open')).closeFile();
  setState({ list: null });
  await Promise.all([replacePlan(null), keepList(null).catch(notKept)]);
}
