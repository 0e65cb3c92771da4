import { sum } from 'simple-statistics';
import { type ChartExhibit, estimateAt, type Point } from '../../figures/plot';
import { makeShortCountText } from '../../notation/numbers';
import { contestantNames } from '../../runs/contestant';
import type { Presentation } from '../../runs/presentation';
import { estimateScore, makeEloText, makeShareText } from '../../stats/elo';
import { gameCases, gameExports, gameRecord, gamesTable, type NamedGame } from './game-views';
import { type MatchRun, playedGames } from './match';
import { matchStanding, ownMoves, pairPoints, type Standing } from './standing';

const MOST_POINTS = 100;

/** The mean over the games that lasted so long, while a quarter of them did. */
function effortChart(games: NamedGame[], names: string[], list: 'ms' | 'nodes'): ChartExhibit {
  const costSoFar = (i: number): Point[] => {
    const lists = games.map((game) => ownMoves(game, list, i));
    const points = [];
    for (let move = 0, total = 0; ; move++) {
      const costs = lists.flatMap((own) => own.at(move) ?? []);
      if (costs.length === 0 || 4 * costs.length < games.length) return points;
      total += sum(costs) / costs.length;
      points.push({ x: move + 1, y: list === 'ms' ? total / 1000 : total, n: costs.length });
    }
  };
  return {
    title: list === 'ms' ? 'Computing time' : 'Nodes',
    caption: `Each side’s mean ${list === 'ms' ? 'time' : 'nodes'} a move, added up: Marsland and Rushton’s Figures 1 and 2. It ends where a quarter of the games are left.`,
    plot: {
      series: names.map((label, i) => ({ label, points: costSoFar(i) })),
      xName: 'Move after the opening',
      yName: list === 'ms' ? 'Seconds so far' : 'Nodes so far',
      yText: list === 'ms' ? undefined : makeShortCountText,
      // An empty axis would otherwise reach below zero.
      yHolds: games.length > 0 ? [0] : [0, 1],
    },
  };
}

export function scoreChart(games: NamedGame[], [name]: string[]): ChartExhibit {
  const pairs = [...pairPoints(games)];
  const stride = Math.ceil(pairs.length / MOST_POINTS);
  const points = pairs.flatMap(([pair], i) => {
    if ((pairs.length - 1 - i) % stride !== 0) return [];
    const score = estimateScore(pairs.slice(0, i + 1).map(([, own]) => own / 2));
    const behind = () =>
      gameCases('The latest first', games.filter((game) => game.pair <= pair).reverse());
    return [{ ...estimateAt(2 * (i + 1), score, 100), behind }];
  });
  return {
    title: 'Score',
    caption: 'With its 95% interval. The two games of an opening count as one observation.',
    plot: {
      series: [{ label: name, points }],
      xName: 'Games',
      yName: '% of the points',
      yHolds: [0, 100],
      baseline: 50,
    },
  };
}

export const standingText = (
  { games, wins, draws, losses, score, elo, pairs }: Standing,
  name: string,
): string[] => [
  `${name}: ${wins} won, ${draws} drawn, ${losses} lost, of ${games} games.`,
  ...(sum(pairs) > 0
    ? [`Score ${makeShareText(score)}, Elo ${makeEloText(elo)}, with 95% intervals.`]
    : []),
];

export function matchRecord({ conduct, ...totals }: Standing, names: string[]) {
  const [first, second] = conduct.map((own, i) => ({ name: names[i], ...own }));
  return { type: 'match', first, second, ...totals };
}

export function presentMatch(run: MatchRun): Presentation {
  const { settings, engines } = run.header;
  const names = contestantNames(settings.contestants, engines).map((name, i) =>
    settings.books?.[i] ? `${name}, with a book` : name,
  );
  const games = playedGames(run).map((game) => ({ ...game, names }));
  const standing = matchStanding(games);
  return {
    facts: standingText(standing, names[0]),
    exhibits: () => [
      scoreChart(games, names),
      gamesTable(games),
      effortChart(games, names, 'ms'),
      effortChart(games, names, 'nodes'),
    ],
    records: () => [...games.map(gameRecord), matchRecord(standing, names)],
    ...gameExports(games),
  };
}
