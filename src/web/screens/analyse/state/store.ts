import { create } from 'zustand';
import type { TreeSize } from '../../../../engine/search/depth-first/tree-size';
import type { BuildProgress } from '../../../../study/endgames/build-progress';
import type { FlatProof } from '../../../../study/jobs/flat-proof';
import type { Job } from '../../../../study/jobs/job';
import {
  candidatesOf,
  type DepthReport,
  type Moment,
  type Result,
} from '../../../../study/jobs/reports';
import type { SearchView } from '../../../../study/jobs/tree-view';
import type { Step } from '../../../../study/notation/line';
import type { Game } from '../../../../study/notation/pgn/game';
import { type AnalyseView, DEFAULT_SETTINGS, jobOf } from '../../../../study/views/analyse-link';
import { type Example, EXAMPLES } from '../../../../study/views/examples';
import type { Notice } from '../../../ui/toolbar/NoticeBar';
import type { Status } from '../../../ui/toolbar/RunButtons';
import type { ReplayProgress } from '../../../workers/replay-driver';
import { TreeShelf } from './tree-shelf';

/** All that belongs to one run of one job. It is replaced whole, so nothing stale can show. */
export interface SearchState {
  job: Job;
  status: Status;
  depths: DepthReport[];
  result: Result | null;
  nodes: number;
  ms: number;
  /** While it waits for an endgame table. */
  building?: BuildProgress;
  sizes: TreeSize[];
  trees: TreeShelf;
  /** Counts changes to `trees`, which are made in place. */
  treeVersion: number;
  /** The folded node being opened. */
  replay: (ReplayProgress & { depth: number; serial: number }) | null;
  preview: Step | null;

  // Of a best-first search.
  moments: Moment[];
  snapshot: SearchView | null;
  /** The candidates of the snapshots so far, which moves' colours come from. */
  groups: string[][];
  proof: FlatProof | null;
}

export interface OpenGame extends Game {
  title: string;
}

interface AnalyseState extends SearchState {
  view: AnalyseView;
  /** The game that the view's moves belong to. Its tree grows in place, under a new object. */
  game: OpenGame | null;
  /** The candidates before a pin started the search again, so that moves keep their colours. */
  beforePin: { fen: string; groups: string[][] } | null;
  notice: Notice | null;
  /** Whether the examples are on show. */
  browsing: boolean;
}

export function freshSearch(job: Job): SearchState {
  return {
    job,
    status: 'searching',
    depths: [],
    result: null,
    nodes: 0,
    ms: 0,
    building: undefined,
    sizes: [],
    trees: new TreeShelf(),
    treeVersion: 0,
    replay: null,
    preview: null,
    moments: [],
    snapshot: null,
    groups: [],
    proof: null,
  };
}

export const candidateGroups = ({ lines, pinned }: Job, depths: DepthReport[]): string[][] =>
  depths.map((report) => candidatesOf(report, lines, pinned).map(({ move }) => move));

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
  game: null,
  beforePin: null,
  notice: null,
  browsing: false,
}));

export function notify(kind: Notice['kind'], text: string): void {
  useAnalyse.setState({ notice: { kind, text } });
}

export const browse = (browsing: boolean): void => useAnalyse.setState({ browsing });
