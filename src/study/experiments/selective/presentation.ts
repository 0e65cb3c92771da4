import { mean } from 'simple-statistics';
import { estimateAt, type Exhibit, rounded, tabulate } from '../../figures/plot';
import { makeShortCountText } from '../../notation/numbers';
import { finishedTasks } from '../../runs/lab-run';
import type { Presentation } from '../../runs/presentation';
import { clusteredMean, wilsonInterval } from '../../stats/estimate';
import { CRITICAL, type SelectiveRun } from './selective';

function findingsOf(run: SelectiveRun) {
  const { widths, depths } = run.header.settings;
  const all = finishedTasks(run);
  return [...widths, null].map((width, w) => {
    const games = all.flatMap(({ row }) => row.games[w]);
    const pairs = games.map((_, i) => i >> 1);
    const score =
      games.length > 0
        ? clusteredMean(
            games.map(({ points }) => 100 * points),
            pairs,
          )
        : null;
    const share = (d: number) =>
      wilsonInterval(all.filter(({ row }) => row.found[w][d]).length, all.length);
    return {
      width,
      found: all.length > 0 ? depths.map((depth, d) => ({ depth, ...share(d) })) : [],
      games: games.length,
      score: score && {
        value: score.value,
        low: Math.max(0, score.low || 0),
        high: Math.min(100, Number.isNaN(score.high) ? 100 : score.high),
      },
      errorsPerGame: games.length > 0 ? mean(games.map(({ errors }) => errors)) : null,
      gamesWithError: games.filter(({ errors }) => errors > 0).length,
    };
  });
}

const nameOf = ({ width }: { width: number | null }): string =>
  width ? `Width ${width}` : 'Full width';

export function presentSelective(run: SelectiveRun): Presentation {
  const findings = findingsOf(run);
  const { widths, depths, nodes } = run.header.settings;
  const played = findings.filter(({ games }) => games > 0);
  const [widest, control] = [played.at(-2), played.at(-1)];
  const found: Exhibit = {
    title: 'Master moves found',
    caption:
      'The share of positions in which the search chose the move that was played, with 95% intervals. Full width is alpha-beta with all its techniques.',
    plot: {
      series: findings.map((own) => ({
        label: nameOf(own),
        points: own.found.map((share) => ({ ...estimateAt(share.depth, share), n: share.n })),
      })),
      xName: 'Depth (plies)',
      yName: 'Found, %',
      yHolds: [0],
    },
  };
  const games: Exhibit = {
    title: 'Games against full width',
    caption: `Both sides have ${makeShortCountText(nodes)} nodes a move, and the score has its 95% interval. An error is critical if the opponent’s score rises by ${CRITICAL} cp or more, in a game that was not yet lost. The last row is the control: full width against itself.`,
    table: tabulate(played, {
      Search: nameOf,
      Games: (own) => own.games,
      'Score, %': ({ score }) => rounded(score?.value, 1),
      Low: ({ score }) => rounded(score?.low, 1),
      High: ({ score }) => rounded(score?.high, 1),
      'Critical errors a game': ({ errorsPerGame }) => rounded(errorsPerGame ?? undefined),
      'Games with one': (own) => own.gamesWithError,
    }),
  };
  const answers = finishedTasks(run).flatMap(({ task, row }) =>
    row.found.flatMap((own, w) =>
      own.map((isFound, d) => ({ task, isFound, width: widths.at(w), depth: depths[d] })),
    ),
  );
  return {
    facts:
      widest && control
        ? [
            `${nameOf(widest)} scored ${rounded(widest.score?.value, 0)}% against full width, and made a critical error in ${widest.gamesWithError} of ${widest.games} games. Full width did so in ${control.gamesWithError} of ${control.games}.`,
          ]
        : [],
    exhibits: () => (played.length > 0 ? [found, games] : [found]),
    rows: () =>
      tabulate(answers, {
        id: ({ task }) => task.id,
        fen: ({ task }) => task.fen,
        played: ({ task }) => task.played,
        width: ({ width }) => width ?? 'full',
        depth: ({ depth }) => depth,
        found: ({ isFound }) => Number(isFound),
      }),
    records: () => findings.map((own) => ({ type: 'selective', ...own })),
  };
}
