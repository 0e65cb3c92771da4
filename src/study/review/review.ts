/*
 * A game's review: what the searches found, and the judgements that follow from it. The scale, the
 * marks and a move's accuracy are Lichess's.
 */
import { harmonicMean, mean } from 'simple-statistics';
import type { Delay } from '../explain/change';
import type { GamePosition, Step } from '../notation/line';
import { type PawnScale, type Score, winningChances } from '../notation/score';

/** The best move and the move played, as one search scored them. */
export interface ScoredMove {
  /** That search's budget. */
  nodes: number;
  /** At each depth from 1: the best score, and that of the move played. */
  depths: [best: Score, played: Score][];
  /** The lines of the last depth. */
  best: string[];
  played: string[];
  /** Of a mistake: why no shallower depth saw it. */
  delay?: Delay;
  /** The ending whose table gave the scores, with no search. */
  table?: string;
}

/** Its `moves` are the game's main line. The browser stores it as it is. */
export interface Review extends GamePosition {
  version: 1;
  /** The name of the engine, and what its centipawns are worth. */
  engine: string;
  scale: PawnScale;
  /** Of the built-in engine. The handwritten one unless given. */
  evaluation?: 'learned';
  /** For each move. A doubtful one gets more. */
  nodes: number;
  /** By ply, from 0. */
  scored: (ScoredMove | null)[];
  finished: boolean;
}

/** Each begins at a loss of so many points of winning chances. */
export const MARKS = [
  { mark: '?!', name: 'inaccuracy', plural: 'inaccuracies', from: 5 },
  { mark: '?', name: 'mistake', plural: 'mistakes', from: 10 },
  { mark: '??', name: 'blunder', plural: 'blunders', from: 15 },
] as const;
export type Mark = (typeof MARKS)[number];

export const markFor = (loss: number): Mark | undefined =>
  MARKS.findLast(({ from }) => loss >= from);

/** The winning chances of `side`, in per cent. */
function chancesOf(score: Score, side: number, scale: PawnScale): number {
  const white = winningChances(score, scale);
  return side === 0 ? white : 100 - white;
}

/** To a tenth of a point, so that a mark agrees with the figure beside it. */
export function lossOf([best, played]: [Score, Score], side: number, scale: PawnScale): number {
  const loss = chancesOf(best, side, scale) - chancesOf(played, side, scale);
  return Math.max(0, Math.round(10 * loss) / 10);
}

/** A depth sees a loss if it finds half of it, or enough for a blunder. */
export const leastSeen = (loss: number): number => Math.min(MARKS[2].from, loss / 2);

/** The depth from which the last one's loss is seen. Scores waver, so one depth alone neither finds nor loses it. */
export function seenFrom(losses: number[]): number {
  const sees = losses.map((loss) => loss >= leastSeen(losses[losses.length - 1]));
  const blind = sees.findLastIndex((own, i) => !own && !sees[i - 1]);
  return 1 + sees.findIndex((own, i) => i > blind && own && (sees.at(i + 1) ?? true));
}

export interface JudgedMove extends ScoredMove {
  /** From 1. */
  ply: number;
  step: Step;
  /** The position before it. */
  fen: string;
  side: number;
  /** The mover's winning chances after the best move, and after this one. */
  before: number;
  after: number;
  /** The position's score after the move. */
  score: Score;
  loss: number;
  /** At each depth from 1. */
  losses: number[];
  mark: Mark | undefined;
  /** The depth from which this search sees the loss, and from which any does, with pruning or without. */
  shownAt: number;
  seenAt: number;
}

/** `steps` are those of the review's moves. Null stands for a move that has not been searched yet. */
export function judgeMoves(review: Review, steps: Step[]): (JudgedMove | null)[] {
  return steps.map((step, i) => {
    const scored = review.scored[i];
    const fen = i > 0 ? steps[i - 1].fen : review.fen;
    if (!scored) return null;
    const move = { ply: i + 1, fen, ...judgeMove(scored, step, review.scale) };
    // A first glance finds inaccuracies everywhere, and most of them come to nothing.
    const isPremature = scored.nodes < review.nodes && move.mark === MARKS[0];
    return isPremature ? { ...move, mark: undefined } : move;
  });
}

export function judgeMove(
  scored: ScoredMove,
  step: Step,
  scale: PawnScale,
): Omit<JudgedMove, 'ply' | 'fen'> {
  const { depths, delay } = scored;
  const side = step.byWhite ? 0 : 1;
  const scores = depths[depths.length - 1];
  const [before, after] = scores.map((score) => chancesOf(score, side, scale));
  const losses = depths.map((pair) => lossOf(pair, side, scale));
  const loss = losses[losses.length - 1];
  const shownAt = seenFrom(losses);
  const seenAt = delay?.cause === 'pruning' ? delay.settledAt : shownAt;
  // The move itself was one of those to mate.
  const [, played] = scores;
  const mates = 'mate' in played && after === 100;
  const score = mates ? { mate: played.mate - Math.sign(played.mate) } : played;
  const judgement = { loss, losses, mark: markFor(loss), shownAt, seenAt };
  return { ...scored, step, side, before, after, score, ...judgement };
}

export type MarkedMove = JudgedMove & { mark: Mark };

export const markedIn = (moves: (JudgedMove | null)[]): MarkedMove[] =>
  moves.filter((move): move is MarkedMove => move?.mark !== undefined);

export const whiteChances = ({ side }: JudgedMove, chances: number): number =>
  side === 0 ? chances : 100 - chances;

const accuracyOf = (loss: number): number =>
  Math.max(1, Math.min(100, 103.1668 * Math.exp(-0.04354 * loss) - 3.1669));

export interface Tally {
  /** In per cent. Null for a side that has not moved. */
  accuracy: number | null;
  /** As `MARKS` are listed. */
  counts: number[];
}

/** A plain mean would let forty easy moves hide the one that lost, so the harmonic mean has half a say. */
export function tallyOf(moves: (JudgedMove | null)[], side: number): Tally {
  const own = moves.filter((move) => move !== null).filter((move) => move.side === side);
  const accuracies = own.map(({ loss }) => accuracyOf(loss));
  return {
    accuracy: own.length > 0 ? Math.round((mean(accuracies) + harmonicMean(accuracies)) / 2) : null,
    counts: MARKS.map((mark) => own.filter((move) => move.mark === mark).length),
  };
}
