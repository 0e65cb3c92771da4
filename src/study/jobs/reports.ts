// What a job reports. Moves are in UCI form, and scores from White's side.
import type { Bound } from '../../engine/game/score';
import type { Algorithm, Picture } from '../../engine/search/algorithms';
import type { Limit } from '../../engine/search/core/run';
import type { Conclusion } from '../../engine/search/core/search';
import type { TreeUpdate } from '../../engine/trace/rows';
import type { BuildProgress } from '../endgames/build-progress';
import type { GameId } from '../games/games';
import type { Score } from '../notation/score';
import type { FlatProof } from './flat-proof';
import type { Job } from './job';

export interface MoveReport {
  move: string;
  score: Score;
  bound: Bound;
  /** Starts with `move`. */
  line: string[];
}

export interface DepthReport {
  depth: number;
  /** Best first: every legal move, or from a UCI engine only the candidates. */
  moves: MoveReport[];
  /** Since the search began. */
  nodes: number;
  ms: number;
  /** If the search has one of its own. */
  picture?: Picture;
}

/** Where a search stood after some effort. */
export interface Moment {
  /** The completed depth, or the number of expansions. */
  step: number;
  nodes: number;
  ms: number;
  move: string | null;
  score: Score | null;
  /** Of a best-first search's nodes, those in probes. */
  probeNodes?: number;
  /** Where the search thought the value lay, lower end first. */
  range?: [Score, Score];
  /** Proof and disproof numbers. */
  numbers?: [number, number];
}

export function momentOf({ depth, nodes, ms, moves: [{ move, score }] }: DepthReport): Moment {
  return { step: depth, nodes, ms, move, score };
}

// Another engine may leave depths out, so a report's place in a list is not its depth.

/** The latest depth at which one is expected to begin. */
export const FIRST_REPORTED = 6;

export const deepestOf = (reports: readonly DepthReport[]): number => reports.at(-1)?.depth ?? 0;

/** The last report up to that depth, or else the first. */
export const reportAt = (reports: readonly DepthReport[], depth = Infinity) =>
  reports.findLast((report) => report.depth <= depth) ?? reports.at(0);

/** What one slice of a search brought. */
export interface Batch {
  nodes: number;
  ms: number;
  depths: DepthReport[];
  trees: { depth: number; update: TreeUpdate }[];
  moments: Moment[];
  /** The positions made so far at each ply, from ply 1. */
  shape: number[];
  /** In the last batch only. */
  result: Result | null;
  proof?: FlatProof;
  /** While the search waits for an endgame table. */
  building?: BuildProgress;
  /** A sentence for the user about the search's threads. */
  remark?: string;
}

export interface Result {
  /** The position, in its game's notation. */
  fen: string;
  /** Absent for chess. */
  game?: GameId;
  size?: string;
  algorithm: Algorithm;
  /** The name of the engine that searched. */
  engine: string;
  /** Left out for the handwritten one. */
  evaluation?: 'learned';
  outcome: Exclude<Conclusion, Limit> | 'budget' | 'game-over';
  /** Only with the outcome `game-over`. */
  reason?: string;
  /** Only with the outcome `budget`: what ran out. */
  limit?: Limit;
  /** Whose mate a proof search asked about. */
  attacker?: Job['attacker'];
  /** If it asked for a gain: how much, within how many plies, and the score that would make it. */
  goal?: number;
  plies?: number;
  target?: Score;
  /** In another game than chess, once it is certain. */
  winner?: 'first' | 'second' | 'draw';
  /** Of a typed tree: Max's value, which is null for a win or a loss, and the number of leaves read. */
  value?: number | null;
  leaves?: number;
  bestMove: string | null;
  score: Score | null;
  line: string[];
  /** The last completed depth, or the deepest ply that a best-first search stored. */
  depth: number;
  /** Of a best-first search. */
  expansions?: number;
  stored?: number;
  probeNodes?: number;
  /** Of a search that uses the endgame databases. */
  databaseHits?: number;
  /** Of a search on several threads, whose nodes are all counted. */
  threads?: number;
  repeatable?: false;
  nodes: number;
  ms: number;
}

const OUTCOME_NAMES = {
  depth: 'Finished',
  budget: 'Ran out of budget',
  satisfied: 'Stopped thinking',
  separated: 'Separated',
  converged: 'Converged',
  proved: 'Proved',
  disproved: 'Disproved',
  'game-over': 'Nothing to search',
};

export function outcomeName({ outcome, limit }: Result): string {
  if (limit === 'memory') return 'Ran out of memory';
  return limit === 'line-length' ? 'Cut short' : OUTCOME_NAMES[outcome];
}

/** The best `lines` moves, then the pinned ones that are not among them. */
export function candidatesOf(
  report: DepthReport,
  lines: number,
  pinned: readonly string[],
): MoveReport[] {
  return report.moves.filter(({ move }, rank) => rank < lines || pinned.includes(move));
}

/** The nodes of each depth alone. */
export const nodesByDepth = (reports: readonly DepthReport[]): number[] =>
  reports.map(({ nodes }, i) => nodes - (i === 0 ? 0 : reports[i - 1].nodes));

/**
 * How many times larger each depth's tree is than the last, given the nodes of each depth alone.
 * It is the mean over two plies where it can be, because alpha-beta's growth alternates.
 */
export function branchingFactors(nodesByDepth: readonly number[]): (number | null)[] {
  return nodesByDepth.map((nodes, index) => {
    const plies = Math.min(2, index);
    return plies === 0 ? null : (nodes / nodesByDepth[index - plies]) ** (1 / plies);
  });
}

/** The nodes of each report's depth alone, and its branching factor if the depths before are known. */
export function growthOf(reports: readonly DepthReport[]) {
  const nodes = nodesByDepth(reports);
  return branchingFactors(nodes).map((factor, i) => {
    const { depth } = reports[i];
    const isUnbroken = depth - (i < 3 ? 0 : reports[i - 3].depth) === Math.min(3, i + 1);
    const isKnown = isUnbroken && factor !== null && factor > 0 && factor < Infinity;
    return { depth, nodes: nodes[i], factor: isKnown ? factor : null };
  });
}
export type Growth = ReturnType<typeof growthOf>;
