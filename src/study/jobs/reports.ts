// What a job reports. Moves are in UCI form, and scores from White's side.
import type { Bound } from '../../engine/game/score';
import type { GameOverReason } from '../notation/game-end';
import type { Score } from '../notation/score';
import type { Algorithm } from './algorithms';

export interface MoveReport {
  move: string;
  score: Score;
  bound: Bound;
  /** Starts with `move`. */
  line: string[];
}

export interface DepthReport {
  depth: number;
  /** Every legal move, best first. */
  moves: MoveReport[];
  /** Since the search began. */
  nodes: number;
  ms: number;
}

export type Outcome = 'depth' | 'budget' | 'game-over';

export interface Result {
  fen: string;
  algorithm: Algorithm;
  outcome: Outcome;
  /** Only with the outcome `game-over`. */
  reason?: GameOverReason;
  bestMove: string | null;
  score: Score | null;
  line: string[];
  /** The last completed depth. */
  depth: number;
  nodes: number;
  ms: number;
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
