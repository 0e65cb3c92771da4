import { sum } from 'simple-statistics';
import { BLACK, WHITE } from '../../../engine/chess/piece';
import { rounded } from '../../figures/plot';
import { estimateElo, estimateScore } from '../../stats/elo';
import { sequentialTest, type Sprt } from '../../stats/sprt';
import type { MatchGame } from './match';

/** The first contestant's. */
export function firstPoints({
  result,
  firstSide,
}: Pick<MatchGame, 'result' | 'firstSide'>): number {
  if (result === '1/2-1/2') return 0.5;
  return (result === '1-0') === (firstSide === WHITE) ? 1 : 0;
}

/** One of a game's lists, for the moves of the first (0) or the second (1) contestant. */
export function ownMoves(game: MatchGame, list: 'ms' | 'nodes' | 'depths', contestant: number) {
  const mover = (game.fen.includes(' w') ? WHITE : BLACK) ^ (game.opening.length & 1);
  return game[list].filter((_, ply) => (mover ^ (ply & 1)) === (game.firstSide ^ contestant));
}

/** One contestant's means for a move, and the games that it forfeited. */
function measureEffort(games: readonly MatchGame[], contestant: number) {
  const [ms, nodes, depths] = (['ms', 'nodes', 'depths'] as const).map((list) =>
    games.flatMap((game) => ownMoves(game, list, contestant)),
  );
  const meanOf = (values: number[]): number => sum(values) / Math.max(1, values.length);
  return {
    moves: ms.length,
    meanMs: meanOf(ms),
    longestMs: ms.reduce((a, b) => Math.max(a, b), 0),
    meanNodes: meanOf(nodes),
    meanDepth: meanOf(depths),
    forfeits: games.filter((game) => game.fault && firstPoints(game) === contestant).length,
  };
}

/** The points of each opening that has been played with both colours, by its number. `games` are in order. */
export function pairPoints(games: readonly MatchGame[]): Map<number, number> {
  return new Map(
    games.flatMap((game, i) =>
      game.pair === games[i - 1]?.pair
        ? [[game.pair, firstPoints(game) + firstPoints(games[i - 1])]]
        : [],
    ),
  );
}

/** It takes the games in their order, up to the first that is not finished, so the number played at once changes nothing. */
export function testMatch(games: readonly MatchGame[], [elo0, elo1]: number[]): Sprt {
  const pairs = pairPoints(games.filter(({ index }, place) => index === place));
  return sequentialTest(
    [...pairs.values()].map((points) => points / 2),
    elo0,
    elo1,
  );
}

export type Standing = ReturnType<typeof matchStanding>;

/** From the first contestant's side. `score` and `elo` count whole pairs only. */
export function matchStanding(games: readonly MatchGame[]) {
  const points = games.map(firstPoints);
  const pairs = [...pairPoints(games).values()];
  const count = (values: number[], wanted: number) => values.filter((v) => v === wanted).length;
  const score = estimateScore(pairs.map((pair) => pair / 2));
  return {
    games: games.length,
    wins: count(points, 1),
    draws: count(points, 0.5),
    losses: count(points, 0),
    /** How many openings gave 0, ½, 1, 1½ and 2 points. */
    pairs: [0, 0.5, 1, 1.5, 2].map((total) => count(pairs, total)),
    score,
    elo: estimateElo(score),
    conduct: [measureEffort(games, 0), measureEffort(games, 1)],
  };
}

/** For a table of several matches. */
export const STANDING_COLUMNS: Record<string, (item: { standing: Standing }) => number | null> = {
  Won: ({ standing }) => standing.wins,
  Drawn: ({ standing }) => standing.draws,
  Lost: ({ standing }) => standing.losses,
  'Score %': ({ standing }) => rounded(100 * standing.score.value, 1),
};
