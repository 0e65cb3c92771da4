import { rounded, seriesColour } from '../../figures/plot';
import { finishedOf } from '../../runs/lab-run';
import type { Presentation } from '../../runs/presentation';
import { makeShareText } from '../../stats/elo';
import { gameCases, gameRows, makeMatchPgn, type NamedGame } from '../match/game-views';
import type { Pairing } from '../match/match';
import { standingOf } from '../match/standing';
import { rote, type RoteRow, type RoteRun, type RoteSettings } from './rote';

const NAMES = ['Learner', 'Opponent'];

function matchesOf(run: RoteRun) {
  const series = finishedOf(run);
  const gamesAt = (number: number): NamedGame[] =>
    series.flatMap(({ index, task, row }) =>
      number in row.games
        ? [
            {
              ...task,
              ...row.games[number],
              index: number * run.header.total + index,
              names: NAMES,
            },
          ]
        : [],
    );
  return Array.from({ length: run.header.settings.matches }, (_, i) => {
    const [games, before] = [gamesAt(i), gamesAt(i - 1)];
    const changed = games.filter(
      ({ moves }, j) => i > 0 && moves.join() !== before[j].moves.join(),
    ).length;
    return { match: i + 1, games, changed, standing: standingOf(games) };
  }).filter(({ standing }) => !Number.isNaN(standing.score.value));
}

const allGames = (run: RoteRun): NamedGame[] => matchesOf(run).flatMap(({ games }) => games);

export const rotePresentation: Presentation<RoteSettings, Pairing, RoteRow> = {
  experiment: rote,
  title: 'Rote learning',
  facts(run) {
    const scores = matchesOf(run).map(({ standing }) => makeShareText(standing.score));
    return scores.length > 0
      ? [
          `The learner scored ${scores[0]} in the first match, and ${scores[scores.length - 1]} in the last.`,
        ]
      : [];
  },
  exhibits(run) {
    const matches = matchesOf(run);
    const points = matches.map(({ match, games, standing: { score } }) => ({
      x: match,
      y: 100 * score.value,
      low: 100 * score.low,
      high: 100 * score.high,
      n: games.length,
      behind: () => gameCases(`Match ${match}`, games),
    }));
    return [
      {
        title: 'Score, match by match',
        caption:
          'Without learning, every match would repeat the first. BeBe went from 5–5 to an average of 7–3.',
        plot: {
          series: [
            { label: 'Learner', colour: seriesColour(0), points },
            {
              label: 'First match',
              colour: '--ink-muted',
              style: 'dashed',
              points: points.map(({ x }) => ({ x, y: points[0].y })),
            },
          ],
          xName: 'Match',
          yName: '% of the points',
          xHolds: [1, run.header.settings.matches],
          yHolds: [0, 100],
          baseline: 50,
        },
      },
      {
        title: 'Matches',
        caption: 'A game has changed if it differs from the same game of the match before.',
        table: {
          columns: ['Match', 'Won', 'Drawn', 'Lost', 'Score %', 'Games changed'],
          rows: matches.map(({ match, changed, standing: { wins, draws, losses, score } }) => [
            match,
            wins,
            draws,
            losses,
            rounded(100 * score.value, 1),
            match > 1 ? changed : null,
          ]),
        },
      },
    ];
  },
  rows: (run) => gameRows(allGames(run)),
  records: (run) =>
    matchesOf(run).map(({ match, changed, standing }) => ({
      type: 'rote',
      match,
      changed,
      ...standing,
    })),
  pgn: (run, date) =>
    allGames(run)
      .map((game) => makeMatchPgn(game, date))
      .join('\n'),
};
