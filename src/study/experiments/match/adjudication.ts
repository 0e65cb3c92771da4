import type { Score } from '../../notation/score';

export type GameResult = '1-0' | '0-1' | '1/2-1/2';

const WIN = { plies: 8, centipawns: 700 };
const DRAW = { plies: 16, centipawns: 10, afterPlies: 70 };

const centipawnsOf = (score: Score | null): number =>
  score === null ? NaN : 'cp' in score ? score.cp : score.mate * Infinity;

/** The result on which both engines have agreed for some moves, given the score of each ply. */
export function adjudicate(scores: readonly (Score | null)[]): GameResult | null {
  const held = (plies: number, holds: (centipawns: number) => boolean): boolean =>
    scores.length >= plies && scores.slice(-plies).map(centipawnsOf).every(holds);
  if (held(WIN.plies, (cp) => cp >= WIN.centipawns)) return '1-0';
  if (held(WIN.plies, (cp) => cp <= -WIN.centipawns)) return '0-1';
  const level = held(DRAW.plies, (cp) => Math.abs(cp) <= DRAW.centipawns);
  return level && scores.length >= DRAW.afterPlies ? '1/2-1/2' : null;
}
