import { estimateAt, tabulate } from '../../figures/plot';
import { finishedTasks } from '../../runs/lab-run';
import type { Presentation } from '../../runs/presentation';
import { makeShareText } from '../../stats/elo';
import { gameCases, gameExports, type NamedGame } from '../match/game-views';
import { matchStanding, STANDING_COLUMNS } from '../match/standing';
import type { RoteRun } from './rote';

const NAMES = ['Learner', 'Opponent'];

function roteMatches(run: RoteRun) {
  const series = finishedTasks(run);
  const gamesAt = (number: number): NamedGame[] =>
    series
      .filter(({ row }) => number in row.games)
      .map(({ index, task, row }) => ({
        ...task,
        ...row.games[number],
        index: number * run.header.total + index,
        names: NAMES,
      }));
  return Array.from({ length: run.header.settings.matches }, (_, i) => {
    const [games, before] = [gamesAt(i), gamesAt(i - 1)];
    const changed = games.filter(
      ({ moves }, j) => i > 0 && moves.join() !== before[j].moves.join(),
    ).length;
    return { match: i + 1, games, changed, standing: matchStanding(games) };
  }).filter(({ standing }) => !Number.isNaN(standing.score.value));
}

export function presentRote(run: RoteRun): Presentation {
  const matches = roteMatches(run);
  const scores = matches.map(({ standing }) => makeShareText(standing.score));
  const summary = `The learner scored ${scores[0]} in the first match, and ${scores[scores.length - 1]} in the last.`;
  const points = matches.map(({ match, games, standing: { score } }) => ({
    ...estimateAt(match, score, 100),
    n: games.length,
    behind: () => gameCases(`Match ${match}`, games),
  }));
  const first = points.map(({ x }) => ({ x, y: points[0].y }));
  return {
    facts: matches.length > 0 ? [summary] : [],
    exhibits: () => [
      {
        title: 'Score, match by match',
        caption:
          'Without learning, every match would repeat the first. BeBe went from 5–5 to an average of 7–3.',
        plot: {
          series: [
            { label: 'Learner', points },
            { label: 'First match', colour: '--ink-muted', style: 'dashed', points: first },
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
        table: tabulate(matches, {
          Match: ({ match }) => match,
          ...STANDING_COLUMNS,
          'Games changed': ({ match, changed }) => (match > 1 ? changed : null),
        }),
      },
    ],
    records: () =>
      matches.map(({ match, changed, standing }) => ({
        type: 'rote',
        match,
        changed,
        ...standing,
      })),
    ...gameExports(matches.flatMap(({ games }) => games)),
  };
}
