// Runs the comparison, and keeps it as it was while the user is on another screen.
import { create } from 'zustand';
import { hasDepths } from '../../../engine/search/algorithms';
import { SearchTree } from '../../../engine/trace/search-tree';
import type { Ruling } from '../../../study/compare/referee';
import { solve } from '../../../study/compare/solver';
import { jobKey } from '../../../study/jobs/job';
import type { Batch } from '../../../study/jobs/reports';
import type { SearchView } from '../../../study/jobs/tree-view';
import {
  type Comparison,
  jobsOf,
  makeCompareLink,
  parseCompareLink,
  unitOf,
} from '../../../study/views/comparison';
import { PRESETS } from '../../../study/views/presets';
import { type FollowedLink, writeLink } from '../../routing/address';
import { noteVisit } from '../../routing/visits';
import { merging } from '../../ui/scheduling';
import type { Notice } from '../../routing/notice';
import { withAdvice } from '../../ui/toolbar/NoticeBar';
import { oneThreadNotice } from '../../routing/one-thread';
import { runControls, type Status } from '../../ui/toolbar/RunButtons';
import { NO_PROGRESS, type Progress, withBatch } from '../../workers/batches';
import { Lockstep } from '../../workers/lockstep';
import { SearchWorker } from '../../workers/search-driver';
import { loadEngines } from '../../workers/uci-driver';
import { causeOf } from '../../workers/watched-worker';

/** What one search has done so far. */
export interface Track extends Progress {
  /** Alpha-beta's trees by depth, from depth 1. They grow in place. */
  trees: SearchTree[];
}

interface CompareState {
  comparison: Comparison;
  tracks: Track[];
  /** Each best-first search, at the effort on show. */
  views: (SearchView | null)[];
  status: Status;
  /** Undefined until the referee has spoken. */
  ruling: Ruling | { failure: string } | null | undefined;
  notice: Notice | null;
}

const freshState = (comparison: Comparison): CompareState => ({
  comparison,
  tracks: comparison.columns.map(() => ({ ...NO_PROGRESS, trees: [] })),
  views: comparison.columns.map(() => null),
  status: 'searching',
  ruling: undefined,
  notice: null,
});

export const useCompare = create<CompareState>(() => freshState(PRESETS[0].comparison));
const { getState, setState } = useCompare;
export const setNotice = (notice: Notice | null): void => setState({ notice });

let lockstep: Lockstep | null = null;
/** Ends the referee's work. */
let dismiss: (() => void) | null = null;

function advanced(track: Track, batches: Batch[]): Track {
  if (batches.length === 0) return track;
  const trees = [...track.trees];
  for (const { depth, update } of batches.flatMap((batch) => batch.trees)) {
    if (depth > trees.length) trees.push(new SearchTree());
    trees[depth - 1].trunk.apply(update);
  }
  return { ...batches.reduce<Progress>(withBatch, track), trees };
}

function start(comparison: Comparison): void {
  lockstep?.close();
  dismiss?.();
  setState({ ...freshState(comparison), notice: oneThreadNotice(comparison.columns) });
  lockstep = new Lockstep(jobsOf(comparison), comparison.budget.unit, {
    onProgress(batches, finished) {
      const { tracks, status } = getState();
      setState({
        tracks: tracks.map((track, i) => advanced(track, batches[i])),
        status: finished ? 'finished' : status,
      });
      for (const { remark } of batches.flat())
        if (remark) setNotice({ kind: 'info', text: remark });
      fetchViews();
      if (finished) void askReferee();
    },
    onDeath(message) {
      setState({ status: 'failed' });
      setNotice({ kind: 'error', text: withAdvice(message, 'Press Restart to try again.') });
    },
  });
}

const fetchViews = merging(async () => {
  const [own, { comparison, tracks }] = [lockstep, getState()];
  if (!own) return;
  const { at = Infinity, chosen, columns } = comparison;
  const unit = unitOf(comparison.budget);
  const views = await Promise.all(
    tracks.map(async (track, column) => {
      if (hasDepths(columns[column].algorithm) || track.nodes === 0) return null;
      const step =
        at < track[unit]
          ? (track.moments.findLast((moment) => moment[unit] <= at)?.step ?? 0)
          : null;
      return own.view(column, { step, line: chosen?.column === column ? chosen.line : [] });
    }),
  );
  if (own === lockstep) setState({ views });
});

export async function askReferee(): Promise<void> {
  const [own, { comparison, tracks }] = [lockstep, getState()];
  const isWanted = () => own === lockstep && comparison.referee === getState().comparison.referee;
  dismiss?.();
  setState({ ruling: undefined });
  try {
    const results = tracks.flatMap(({ result }) => result ?? []);
    let ruling: Ruling | null;
    if (comparison.game) {
      const worker = new SearchWorker();
      const close = (dismiss = () => worker.terminate());
      ruling = await solve(worker.search, comparison, results).finally(close);
    } else {
      const { prepareEngine, referee } = await loadEngines();
      const { make } = await prepareEngine(comparison.referee ?? 'stockfish');
      if (!isWanted()) return;
      const engine = make();
      const close = (dismiss = () => engine.close());
      ruling = await referee(engine, comparison, results).finally(close);
    }
    if (isWanted()) setState({ ruling: ruling && { ...ruling, engine: comparison.referee } });
  } catch (error) {
    if (isWanted()) setState({ ruling: { failure: causeOf(error) } });
  }
}

const keyOf = (comparison: Comparison): string => jobsOf(comparison).map(jobKey).join();

/** The searches start again only if they would find something else. */
function show(comparison: Comparison): void {
  noteVisit('compare', makeCompareLink(comparison), comparison);
  if (!lockstep || keyOf(comparison) !== keyOf(getState().comparison)) start(comparison);
  else {
    const { status, comparison: before } = getState();
    setState({ comparison });
    fetchViews();
    if (status === 'finished' && comparison.referee !== before.referee) void askReferee();
  }
}

export function changeComparison(change: Partial<Comparison>): void {
  const before = getState().comparison;
  const comparison = { ...before, ...change };
  if (keyOf(comparison) !== keyOf(before)) comparison.at = comparison.chosen = undefined;
  // Back returns to the last position, and brings back a search that was removed.
  const isStep = change.moves ?? comparison.columns.length < before.columns.length;
  writeLink(() => makeCompareLink(comparison), isStep ? 'push' : 'replace');
  show(comparison);
}

export const COMPARE_CONTROLS = runControls(useCompare, {
  pause: () => lockstep?.pause(),
  resume: () => lockstep?.resume(),
  restart() {
    changeComparison({ at: undefined, chosen: undefined });
    start(getState().comparison);
  },
});

/** After so long on another screen, finished searches give their memory back. */
const RELEASE_MS = 5000;
let releasing: ReturnType<typeof setTimeout> | undefined;

export function openLink({ query }: FollowedLink): void {
  clearTimeout(releasing);
  const link = query ? parseCompareLink(query) : null;
  if (getState().status === 'searching') lockstep?.resume();
  if (link && !link.ok) {
    if (!lockstep) start(getState().comparison);
    setNotice({ kind: 'error', text: `This link could not be opened. ${link.message}` });
    return;
  }
  show(link?.value.comparison ?? PRESETS[0].comparison);
  if (link?.value.warnings.length) setNotice({ kind: 'info', text: link.value.warnings.join(' ') });
}

/** The searches wait, so that another screen has the processor. */
export function leaveScreen(): void {
  lockstep?.pause();
  releasing = setTimeout(() => lockstep?.release(), RELEASE_MS);
}
