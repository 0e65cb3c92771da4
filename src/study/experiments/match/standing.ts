import { WHITE } from '../../../engine/chess/piece';
import { estimateElo, estimateScore } from '../../stats/elo';
import type { Estimate } from '../../stats/estimate';
import type { MatchGame } from './match';

/** One contestant's means for a move, and the games that it forfeited. */
export interface Conduct {
  moves: number;
  meanMs: number;
  longestMs: number;
  meanNodes: number;
  meanDepth: number;
  forfeits: number;
}

/** From the first contestant's side. */
export interface Standing {
  games: number;
  wins: number;
  draws: number;
  losses: number;
  /** How many openings gave 0, ½, 1, 1½ and 2 points. */
  pairs: number[];
  score: Estimate;
  elo: Estimate;
  conduct: Conduct[];
}

/** The first contestant's. */
export function pointsOf({ result, firstSide }: MatchGame): number {
  if (result === '1/2-1/2') return 0.5;
  return (result === '1-0') === (firstSide === WHITE) ? 1 : 0;
}

function conductOf(games: readonly MatchGame[], contestant: number): Conduct {
  const moves = games.flatMap((game) =>
    game.moves.filter(({ side }) => side === (game.firstSide ^ contestant)),
  );
  const meanOf = (name: 'ms' | 'nodes' | 'depth'): number =>
    moves.reduce((sum, move) => sum + move[name], 0) / Math.max(1, moves.length);
  return {
    moves: moves.length,
    meanMs: meanOf('ms'),
    longestMs: moves.reduce((longest, { ms }) => Math.max(longest, ms), 0),
    meanNodes: meanOf('nodes'),
    meanDepth: meanOf('depth'),
    forfeits: games.filter((game) => game.fault && pointsOf(game) === contestant).length,
  };
}

/** `games` are whole pairs, in order. */
export function standingOf(games: readonly MatchGame[]): Standing {
  const points = games.map(pointsOf);
  const pairs = points.flatMap((own, i) => (i % 2 === 1 ? points[i - 1] + own : []));
  const count = (values: number[], wanted: number) => values.filter((v) => v === wanted).length;
  const score = estimateScore(pairs.map((pair) => pair / 2));
  return {
    games: games.length,
    wins: count(points, 1),
    draws: count(points, 0.5),
    losses: count(points, 0),
    pairs: [0, 0.5, 1, 1.5, 2].map((total) => count(pairs, total)),
    score,
    elo: estimateElo(score),
    conduct: [conductOf(games, 0), conductOf(games, 1)],
  };
}
