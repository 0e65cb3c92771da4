import { create } from 'zustand';
import type { TreeSize } from '../../../../engine/search/depth-first/tree-size';
import type { Job } from '../../../../study/jobs/job';
import { candidatesOf, type DepthReport } from '../../../../study/jobs/reports';
import type { SearchView } from '../../../../study/jobs/tree-view';
import type { Step } from '../../../../study/notation/line';
import type { Game } from '../../../../study/notation/pgn/game';
import type { Verdict } from '../../../../study/verdict/verdict';
import {
  type AnalyseView,
  type Extra,
  DEFAULT_SETTINGS,
  jobOf,
  wantsReview,
} from '../../../../study/views/analyse-link';
import { type Example, EXAMPLES } from '../../../../study/views/examples';
import type { Shown } from '../../../../study/views/searched-position';
import type { Arrow } from '../../../ui/board/Diagram';
import type { Notice } from '../../../routing/notice';
import type { Status } from '../../../ui/toolbar/RunButtons';
import { NO_PROGRESS, type Progress } from '../../../workers/batches';
import type { ReplayProgress } from '../../../workers/replay-driver';
import { DepthTrees } from './depth-trees';

/** All that belongs to one run of one job. It is replaced whole, so nothing stale can show. */
interface SearchState extends Progress {
  job: Job;
  status: Status;
  sizes: TreeSize[];
  trees: DepthTrees;
  /** Counts changes to `trees`, which are made in place. */
  treeVersion: number;
  /** The folded node being opened. */
  replay: (ReplayProgress & { depth: number; serial: number }) | null;
  preview: (Step & Shown) | null;

  // Of a best-first search.
  snapshot: SearchView | null;
  /** The candidates of the snapshots so far, which moves' colours come from. */
  groups: string[][];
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
  /** The one on show, which the evaluation bar follows. */
  verdict: Verdict | null;
  /** What the review draws on the board. */
  marks: Arrow[];
  /** Whether the review needs the processor, so that the search rests after its first depths. */
  yields: boolean;
  notice: Notice | null;
  /** Whether the examples are on show. */
  browsing: boolean;
}

export function freshSearch(job: Job): SearchState {
  return {
    job,
    status: 'searching',
    ...NO_PROGRESS,
    sizes: [],
    trees: new DepthTrees(),
    treeVersion: 0,
    replay: null,
    preview: null,
    snapshot: null,
    groups: [],
  };
}

export const candidateGroups = ({ lines, pinned }: Job, depths: DepthReport[]): string[][] =>
  depths.map((report) => candidatesOf(report, lines, pinned).map(({ move }) => move));

export function viewOfExample({ fen, pinned = [], settings }: Example): AnalyseView {
  const unmoved = {
    game: undefined,
    size: undefined,
    moves: [],
    ply: 0,
    flipped: false,
    selection: null,
  };
  return { ...unmoved, fen, pinned, settings: { ...DEFAULT_SETTINGS, ...settings } };
}

const firstView = viewOfExample(EXAMPLES[0]);

/** A page that is not isolated cannot share memory, and searches on one thread. */
export const pageJob = (view: AnalyseView): Job => ({
  ...jobOf(view),
  ...(!crossOriginIsolated && { threads: undefined }),
});

export const useAnalyse = create<AnalyseState>(() => ({
  ...freshSearch(pageJob(firstView)),
  view: firstView,
  game: null,
  beforePin: null,
  verdict: null,
  marks: [],
  yields: false,
  notice: null,
  browsing: false,
}));

export const isReviewing = ({ game, view } = useAnalyse.getState()): boolean =>
  game !== null && game.tree.children.length > 0 && wantsReview(view);

/** An explanation stands where growth and the node would. */
export const isShown = ({ panels = [], why }: AnalyseView, panel: Extra): boolean =>
  panels.includes(panel) && (why === undefined || panel === 'depths');

export function notify(kind: Notice['kind'], text: string): void {
  useAnalyse.setState({ notice: { kind, text } });
}

export const browse = (browsing: boolean): void => useAnalyse.setState({ browsing });

export const setNotice = (notice: Notice | null): void => useAnalyse.setState({ notice });
