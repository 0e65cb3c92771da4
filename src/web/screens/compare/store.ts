import { create } from 'zustand';
import { SearchTree } from '../../../engine/trace/search-tree';
import type { SearchView } from '../../../study/jobs/tree-view';
import {
  type Comparison,
  jobsOf,
  makeCompareLink,
  parseCompareLink,
} from '../../../study/views/comparison';
import { PRESETS } from '../../../study/views/presets';
import { type FollowedLink, writeLink } from '../../routing/address';
import { noteVisit } from '../../routing/visits';
import type { Notice } from '../../ui/toolbar/NoticeBar';
import { runControls, type Status } from '../../ui/toolbar/RunButtons';
import { NO_PROGRESS, type Progress, withBatch } from '../../workers/batches';
import { Lockstep, type Turn } from '../../workers/lockstep';

/** What one search has done so far. */
export interface Track extends Progress {
  /** Alpha-beta's trees by depth, from depth 1. They grow in place. */
  trees: SearchTree[];
  /** A best-first search's tree. */
  view: SearchView | null;
}

interface CompareState {
  comparison: Comparison;
  tracks: Track[];
  status: Status;
  notice: Notice | null;
}

const freshState = (comparison: Comparison): CompareState => ({
  comparison,
  tracks: comparison.columns.map(() => ({ ...NO_PROGRESS, trees: [], view: null })),
  status: 'searching',
  notice: null,
});

export const useCompare = create<CompareState>(() => freshState(PRESETS[0].comparison));
const { getState, setState } = useCompare;
export const setNotice = (notice: Notice | null): void => setState({ notice });

let lockstep: Lockstep | null = null;

function advanced(track: Track, { batches, view }: Turn): Track {
  if (batches.length === 0) return track;
  const trees = [...track.trees];
  for (const { depth, update } of batches.flatMap((batch) => batch.trees)) {
    if (depth > trees.length) trees.push(new SearchTree());
    trees[depth - 1].trunk.apply(update);
  }
  return { ...batches.reduce<Progress>(withBatch, track), trees, view };
}

function start(comparison: Comparison): void {
  lockstep?.close();
  setState(freshState(comparison));
  noteVisit('compare', makeCompareLink(comparison), comparison);
  lockstep = new Lockstep(jobsOf(comparison), comparison.budget.unit, {
    onProgress(turns, finished) {
      const { tracks, status } = getState();
      setState({
        tracks: tracks.map((track, i) => advanced(track, turns[i])),
        status: finished ? 'finished' : status,
      });
    },
    onDeath(message) {
      setState({ status: 'failed' });
      setNotice({ kind: 'error', text: `${message} Press Restart to try again.` });
    },
  });
}

export function changeComparison(change: Partial<Comparison>): void {
  const comparison = { ...getState().comparison, ...change };
  writeLink(() => makeCompareLink(comparison), change.moves ? 'push' : 'replace');
  start(comparison);
}

/** The searches go on. */
export function flipBoard(): void {
  const comparison = { ...getState().comparison, flipped: !getState().comparison.flipped };
  setState({ comparison });
  noteVisit('compare', makeCompareLink(comparison), comparison);
  writeLink(() => makeCompareLink(comparison), 'replace');
}

export const COMPARE_CONTROLS = runControls(useCompare, {
  pause: () => lockstep?.pause(),
  resume: () => lockstep?.resume(),
  restart: () => start(getState().comparison),
});

export function openLink({ query }: FollowedLink): void {
  const link = query ? parseCompareLink(query) : null;
  if (link && !link.ok) {
    if (!lockstep) COMPARE_CONTROLS.restart();
    setNotice({ kind: 'error', text: `This link could not be opened. ${link.message}` });
    return;
  }
  start(link?.value.comparison ?? PRESETS[0].comparison);
  if (link?.value.warnings.length) setNotice({ kind: 'info', text: link.value.warnings.join(' ') });
}

export function closeSearches(): void {
  lockstep?.close();
  lockstep = null;
}
