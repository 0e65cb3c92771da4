// Runs the screen's job in a worker, and streams what it finds into the store.
import { hasDepths } from '../../../../engine/search/algorithms';
import { type TreeNode, workOf } from '../../../../engine/trace/search-tree';
import { engineOf } from '../../../../study/jobs/engines';
import type { Job } from '../../../../study/jobs/job';
import type { Batch } from '../../../../study/jobs/reports';
import { isLive, type RunControls } from '../../../ui/toolbar/RunButtons';
import { ReplayDriver, type ReplayProgress } from '../../../workers/replay-driver';
import { SearchDriver } from '../../../workers/search-driver';
import { StockfishDriver } from '../../../workers/stockfish-driver';
import { causeOf } from '../../../workers/watched-worker';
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

// Keeps the store's snapshot of a best-first search in step with the search and the selection.

/** The candidate groups that colours are drawn from. Older ones no longer matter. */
const MOST_GROUPS = 60;

/** Returns a function that asks for a snapshot. Requests made while one is on its way are merged. */
export function snapshotFetcher(driver: SearchDriver): () => void {
  let busy = false;
  let stale = false;

  async function fetchSnapshot(): Promise<void> {
    const { job, view } = useAnalyse.getState();
    const snapshot = await driver.view({
      step: view.selection?.depth ?? null,
      line: view.selection?.line ?? [],
      focus: view.focus,
    });
    const { job: current, groups } = useAnalyse.getState();
    if (!snapshot || current !== job) return;
    const isNew = snapshot.candidates.some((move) => !groups.at(-1)?.includes(move));
    useAnalyse.setState({
      snapshot,
      groups: isNew && groups.length < MOST_GROUPS ? [...groups, snapshot.candidates] : groups,
    });
  }

  return function request(): void {
    const { job, nodes } = useAnalyse.getState();
    if (hasDepths(job.algorithm) || nodes === 0) return;
    stale = busy;
    if (busy) return;
    busy = true;
    void fetchSnapshot().finally(() => {
      busy = false;
      if (stale) request();
    });
  };
}

let replayer: ReplayDriver | null = null;

export async function openFolded(depth: number, node: TreeNode): Promise<void> {
  const { job, depths, trees, replay } = getState();
  const tree = trees.get(depth);
  const { serial } = node;
  if (!tree || (replay?.depth === depth && replay.serial === serial)) return;

  const show = (progress: ReplayProgress): void =>
    setState({ replay: { ...progress, depth, serial } });
  show({ fraction: 0, msLeft: 0 });
  const earlierNodes = depth > 1 ? depths[depth - 2].nodes : 0;
  try {
    replayer ??= new ReplayDriver(job);
    const update = await replayer.record(
      { first: earlierNodes + serial, work: workOf(node) },
      show,
    );
    if (!update) return;
    trees.graft(tree, serial, update);
    setState(({ treeVersion }) => ({ replay: null, treeVersion: treeVersion + 1 }));
  } catch (error) {
    setState({ replay: null });
    notify('error', `The replay worker died (${causeOf(error)}). Open the part again to retry.`);
  }
}

export function closeReplay(): void {
  replayer?.cancel();
  replayer = null;
  setState({ replay: null });
}
