// Runs the screen's job in a worker, and streams what it finds into the store.
import { hasDepths } from '../../../../engine/search/algorithms';
import { MAX_DEPTH } from '../../../../engine/search/core/definition';
import { type TreeNode, workOf } from '../../../../engine/trace/search-tree';
import { engineOf, isLocal } from '../../../../study/jobs/engines';
import { hasThreads, type Job, jobKey } from '../../../../study/jobs/job';
import { type Batch, deepestOf } from '../../../../study/jobs/reports';
import { oneThreadNotice } from '../../../routing/one-thread';
import { merging } from '../../../ui/scheduling';
import { withAdvice } from '../../../ui/toolbar/NoticeBar';
import { isLive, runControls } from '../../../ui/toolbar/RunButtons';
import { type Progress, withBatch } from '../../../workers/batches';
import { ReplayDriver, type ReplayProgress } from '../../../workers/replay-driver';
import { SearchDriver } from '../../../workers/search-driver';
import { UciDriver } from '../../../workers/uci-driver';
import { causeOf } from '../../../workers/watched-worker';
import { freshSearch, notify, setNotice, useAnalyse } from './store';

/** Batches come a hundred times a second; the page shows them at a pace that can be read. */
const PUBLISH_MS = 50;
/** A hidden tab's timers may wait a minute, and batches must not pile up meanwhile. */
const MOST_UNPUBLISHED = 20;
const MAX_RESTARTS = 2;
/** The candidate groups that colours are drawn from. Older ones no longer matter. */
const MOST_GROUPS = 60;

const { getState, setState } = useAnalyse;
const drivers = { builtin: new SearchDriver(), other: new UciDriver() };
const driver = () => drivers[engineOf(getState().job) === 'builtin' ? 'builtin' : 'other'];
let unpublished: Batch[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;

export function startSearch(job = getState().job, restarts = 0): void {
  takeUnpublished();
  closeReplay();
  if (engineOf(job) !== engineOf(getState().job)) driver().close();
  setState(freshSearch(job));
  sayIfOneThread();
  driver().start(job, {
    onBatch,
    onTreeSizes: (sizes) => setState({ sizes }),
    onDeath(message) {
      publish();
      const { status } = getState();
      // A local engine's failure is what its author has come to see.
      if (status === 'searching' && !isLocal(job.engine) && restarts < MAX_RESTARTS) {
        startSearch(job, restarts + 1);
        notify('error', `${message} The search has started again in a new worker.`);
      } else if (isLive(status)) {
        setState({ status: 'failed' });
        notify('error', withAdvice(message, 'Press Restart to try again.'));
      }
    },
  });
}

export function sayIfOneThread(): void {
  const notice = oneThreadNotice([getState().view.settings]);
  if (notice) setNotice(notice);
}

/** Whether a finished search can go on, keeping its table and its chart. */
export const canDeepen = ({ job, status, depths, result } = getState()): boolean =>
  status === 'finished' &&
  hasDepths(job.algorithm) &&
  !result?.reason &&
  deepestOf(depths) < MAX_DEPTH;

/** Carries the finished search on, if `job` differs from it only in going further. */
export function deepenSearch(job: Job): boolean {
  const { job: before, depths } = getState();
  const goesFurther =
    jobKey(job) === jobKey({ ...before, depth: job.depth, nodes: undefined, time: undefined }) &&
    (job.depth ?? Infinity) > deepestOf(depths);
  if (!canDeepen() || !goesFurther || !driver().deepenTo(job.depth)) return false;
  closeReplay();
  setState({ job, status: 'searching', result: null });
  return true;
}

export function closeSearch(): void {
  takeUnpublished();
  closeReplay();
  driver().close();
}

export const SEARCH_CONTROLS = runControls(useAnalyse, {
  pause() {
    driver().pause();
    publish();
  },
  resume: () => driver().resume(),
  restart: () => startSearch(),
});

/** Pauses a best-first search; or, if it is paused, makes one more expansion. */
export function stepSearch(): void {
  if (getState().status === 'searching') SEARCH_CONTROLS.togglePause();
  else if (getState().status === 'paused') drivers.builtin.step();
}

/** Enough for a verdict. */
const NODES_BEFORE_REST = 50_000;

export const isResting = ({ yields, nodes } = getState()): boolean =>
  yields && nodes >= NODES_BEFORE_REST;

export function yieldToReview(yields: boolean): void {
  if (yields === getState().yields) return;
  setState({ yields });
  if (!yields && getState().status === 'searching') driver().resume();
}

function onBatch(batch: Batch): void {
  if (isResting({ ...getState(), nodes: batch.nodes })) driver().pause();
  if (batch.remark) notify('info', batch.remark);
  unpublished.push(batch);
  const { moments, status, trees, view } = getState();
  // An old tree is folded now, so that the task which draws the new one need not do it.
  if (batch.trees.some(({ depth }) => !trees.get(depth))) trees.freeBuffer(view.selection?.depth);
  const urgent = moments.length === 0 || batch.result !== null || status !== 'searching';
  if (urgent || unpublished.length >= MOST_UNPUBLISHED) publish();
  else timer ??= setTimeout(publish, PUBLISH_MS);
}

function publish(): void {
  const batches = takeUnpublished();
  if (batches.length === 0) return;
  const { trees, treeVersion, view, status, snapshot } = getState();
  for (const { depth, update } of batches.flatMap((batch) => batch.trees)) {
    trees.apply(depth, update, view.selection?.depth);
  }
  const progress = batches.reduce<Progress>(withBatch, getState());
  setState({
    ...progress,
    status: progress.result ? 'finished' : status,
    treeVersion: treeVersion + 1,
  });
  // A held step does not change as the search goes on.
  if (progress.result || !snapshot || snapshot.step !== view.selection?.depth) requestSnapshot();
}

function takeUnpublished(): Batch[] {
  const batches = unpublished;
  clearTimeout(timer);
  timer = undefined;
  unpublished = [];
  return batches;
}

/** Asks for the best-first search as the view would show it. */
export const requestSnapshot = merging(async () => {
  const { job, nodes, view } = getState();
  if (hasDepths(job.algorithm) || nodes === 0) return;
  const { depth: step = null, line = [] } = view.selection ?? {};
  const snapshot = await drivers.builtin.view({ step, line, focus: view.focus });
  if (!snapshot) return;
  const { groups } = getState();
  const isNew = snapshot.candidates.some((move) => !groups.at(-1)?.includes(move));
  const grown = isNew && groups.length < MOST_GROUPS;
  setState({ snapshot, groups: grown ? [...groups, snapshot.candidates] : groups });
});

let replayer: ReplayDriver | null = null;

/** Records what is folded under a node, by searching again in a second worker. */
export async function openFolded(depth: number, node: TreeNode): Promise<void> {
  const { job, depths, trees, replay } = getState();
  const tree = trees.get(depth);
  const { serial } = node;
  if (!tree || (replay?.depth === depth && replay.serial === serial)) return;
  if (hasThreads(job)) {
    notify(
      'info',
      'A search on several threads will not repeat, so its folded parts cannot be opened.',
    );
    return;
  }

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
