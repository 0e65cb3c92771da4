import { create } from 'zustand';
import type { TreeSize } from '../../../../engine/search/alphabeta/tree-size';
import { type AnalyseView, DEFAULT_SETTINGS, jobOf } from '../../../../study/jobs/analyse-link';
import { type Example, EXAMPLES } from '../../../../study/jobs/examples';
import type { Job } from '../../../../study/jobs/job';
import type { DepthReport, Result } from '../../../../study/jobs/reports';
import type { Step } from '../../../../study/notation/line';
import type { ReplayProgress } from '../../../workers/replay-driver';
import { TreeShelf } from './tree-shelf';

export type Status = 'searching' | 'paused' | 'stopped' | 'finished' | 'failed';

/** All that belongs to one run of one job. It is replaced whole, so nothing stale can show. */
export interface SearchState {
  job: Job;
  status: Status;
  depths: DepthReport[];
  result: Result | null;
  nodes: number;
  ms: number;
  sizes: TreeSize[];
  trees: TreeShelf;
  /** Counts changes to `trees`, which are made in place. */
  treeVersion: number;
  /** The folded node being opened. */
  replay: (ReplayProgress & { depth: number; serial: number }) | null;
  preview: Step | null;
}

export interface Notice {
  kind: 'error' | 'info';
  text: string;
}

interface AnalyseState extends SearchState {
  view: AnalyseView;
  notice: Notice | null;
  dialog: 'examples' | 'editor' | null;
}

export function freshSearch(job: Job): SearchState {
  return {
    job,
    status: 'searching',
    depths: [],
    result: null,
    nodes: 0,
    ms: 0,
    sizes: [],
    trees: new TreeShelf(),
    treeVersion: 0,
    replay: null,
    preview: null,
  };
}

export function viewOfExample({ fen, pinned = [], settings }: Example): AnalyseView {
  return {
    fen,
    moves: [],
    ply: 0,
    settings: { ...DEFAULT_SETTINGS, ...settings },
    pinned,
    flipped: false,
    selection: null,
  };
}

const firstView = viewOfExample(EXAMPLES[0]);

export const useAnalyse = create<AnalyseState>(() => ({
  ...freshSearch(jobOf(firstView)),
  view: firstView,
  notice: null,
  dialog: null,
}));

export function notify(kind: Notice['kind'], text: string): void {
  useAnalyse.setState({ notice: { kind, text } });
}

export function openDialog(dialog: AnalyseState['dialog']): void {
  useAnalyse.setState({ dialog });
}
