// Runs the screen's job in a worker, and streams what it finds into the store.
import { engineOf } from '../../../../study/jobs/engines';
import type { Job } from '../../../../study/jobs/job';
import type { Batch } from '../../../../study/jobs/reports';
import { isLive, type RunControls } from '../../../ui/toolbar/RunButtons';
import { SearchDriver } from '../../../workers/search-driver';
import { StockfishDriver } from '../../../workers/stockfish-driver';
import { closeReplay } from './replay';
import { snapshotFetcher } from './snapshots';
import { freshSearch, notify, useAnalyse } from './store';

/** Batches come a hundred times a second; the page shows them at a pace that can be read. */
const PUBLISH_MS = 50;
/** A hidden tab's timers may wait a minute, and batches must not pile up meanwhile. */
const MOST_UNPUBLISHED = 20;
const MAX_RESTARTS = 2;

const { getState, setState } = useAnalyse;
let unpublished: Batch[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;
let restarts = 0;

function onBatch(batch: Batch): void {
  unpublished.push(batch);
  const { moments, status } = getState();
  const urgent = moments.length === 0 || batch.result !== null || status !== 'searching';
  if (urgent || unpublished.length >= MOST_UNPUBLISHED) publish();
  else timer ??= setTimeout(publish, PUBLISH_MS);
}

function onLoss(lost: string): void {
  publish();
  const { job, status } = getState();
  if (status === 'searching' && restarts++ < MAX_RESTARTS) {
    begin(job);
    notify('error', `${lost} The search has started again in a new worker.`);
  } else if (isLive(status)) {
    setState({ status: 'failed' });
    notify('error', `${lost} Press Restart to try again.`);
  }
}

const drivers = {
  builtin: new SearchDriver({
    onBatch,
    onTreeSizes: (sizes) => setState({ sizes }),
    onDeath: (cause) => onLoss(`The search worker died (${cause}).`),
  }),
  stockfish: new StockfishDriver({ onBatch, onDeath: onLoss }),
};
const driver = () => drivers[engineOf(getState().job)];

export const requestSnapshot = snapshotFetcher(drivers.builtin);

function publish(): void {
  const batches = takeUnpublished();
  const last = batches.at(-1);
  if (!last) return;
  const { depths, moments, trees, treeVersion, view, status, snapshot } = getState();
  for (const { depth, update } of batches.flatMap((batch) => batch.trees)) {
    trees.apply(depth, update, view.selection?.depth);
  }
  const completed = batches.flatMap((batch) => batch.depths);
  setState({
    depths: completed.length > 0 ? [...depths, ...completed] : depths,
    moments: [...moments, ...batches.flatMap((batch) => batch.moments)],
    proof: last.proof ?? null,
    building: last.building,
    nodes: last.nodes,
    ms: last.ms,
    result: last.result,
    status: last.result ? 'finished' : status,
    treeVersion: treeVersion + 1,
  });
  // A held step does not change as the search goes on.
  if (last.result || !snapshot || snapshot.step !== view.selection?.depth) requestSnapshot();
}

function takeUnpublished(): Batch[] {
  const batches = unpublished;
  clearTimeout(timer);
  timer = undefined;
  unpublished = [];
  return batches;
}

function begin(job: Job): void {
  takeUnpublished();
  closeReplay();
  if (engineOf(job) !== engineOf(getState().job)) driver().close();
  setState(freshSearch(job));
  driver().start(job);
}

export function startSearch(job = getState().job): void {
  restarts = 0;
  begin(job);
}

export function closeSearch(): void {
  takeUnpublished();
  closeReplay();
  driver().close();
}

function halt(status: 'paused' | 'stopped'): void {
  if (!isLive(getState().status)) return;
  driver().pause();
  setState({ status });
  publish();
}

/** Pauses a best-first search; or, if it is paused, makes one more expansion. */
export function stepSearch(): void {
  if (getState().status === 'searching') halt('paused');
  else if (getState().status === 'paused') drivers.builtin.step();
}

/** Pauses a running search, and resumes a paused one. */
function togglePause(): void {
  if (getState().status !== 'paused') {
    halt('paused');
    return;
  }
  setState({ status: 'searching' });
  driver().resume();
}

export const SEARCH_CONTROLS: RunControls = {
  togglePause,
  stop: () => halt('stopped'),
  restart: () => startSearch(),
};
