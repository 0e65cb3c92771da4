import { sum } from 'simple-statistics';
import { type ChartExhibit, estimateAt, type Point } from '../../figures/plot';
import { makeShortCountText } from '../../notation/numbers';
import { namesOf } from '../../runs/contestant';
import type { Presentation } from '../../runs/presentation';
import { estimateScore, makeEloText, makeShareText } from '../../stats/elo';
import type { PlayedGame } from './game';
import { gameCases, gameExports, gameRecord, gamesTable, type NamedGame } from './game-views';
import { gamesOf, match, type MatchRun, type MatchSettings, type Pairing } from './match';
import { ownMoves, pairPoints, type Standing, standingOf } from './standing';

const MOST_POINTS = 100;

function matchNames({ header: { settings, engines } }: MatchRun): string[] {
  const names = namesOf(settings.contestants, engines);
  return names.map((name, seat) => (settings.books?.[seat] ? `${name}, with a book` : name));
}

const namedGames = (run: MatchRun): NamedGame[] => {
  const names = matchNames(run);
  return gamesOf(run).map((game) => ({ ...game, names }));
};

/** The mean over the games that lasted so long, while a quarter of them did. */
function effortChart(games: NamedGame[], names: string[], list: 'ms' | 'nodes'): ChartExhibit {
  const pointsOf = (seat: number): Point[] => {
    const lists = games.map((game) => ownMoves(game, list, seat));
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
      series: names.map((label, seat) => ({ label, points: pointsOf(seat) })),
      xName: 'Move after the opening',
      yName: list === 'ms' ? 'Seconds so far' : 'Nodes so far',
      yText: list === 'ms' ? undefined : makeShortCountText,
      yHolds: [0],
    },
  };
}

function scoreChart(games: NamedGame[], [name]: string[]): ChartExhibit {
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
  const [first, second] = conduct.map((own, seat) => ({ name: names[seat], ...own }));
  return { type: 'match', first, second, ...totals };
}

export const matchPresentation: Presentation<MatchSettings, Pairing, PlayedGame> = {
  experiment: match,
  title: 'Match',
  facts: (run) => standingText(standingOf(gamesOf(run)), matchNames(run)[0]),
  exhibits(run) {
    const [games, names] = [namedGames(run), matchNames(run)];
    return [
      scoreChart(games, names),
      gamesTable(games),
      effortChart(games, names, 'ms'),
      effortChart(games, names, 'nodes'),
    ];
  },
  records: (run) => [
    ...namedGames(run).map(gameRecord),
    matchRecord(standingOf(gamesOf(run)), matchNames(run)),
  ],
  ...gameExports(namedGames),
};
