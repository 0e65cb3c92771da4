import { mean } from 'simple-statistics';
import { ALGORITHMS, DEFAULT_ALGORITHM } from '../../../engine/search/algorithms';
import { tabulate } from '../../figures/plot';
import { makeShortCountText } from '../../notation/numbers';
import { finishedTasks } from '../../runs/lab-run';
import type { Presentation } from '../../runs/presentation';
import { clusteredMean } from '../../stats/estimate';
import { together } from '../../verdict/material';
import { MOST_LOSS, TrialFigure, type TrialSummary, trialTable } from './TrialFigure';
import { KINDS, type TrialRun } from './which-search';

const meanOf = (values: number[]) => clusteredMean(values, [...values.keys()]);

/** By kind, and in it by position: each search's loss at each budget. */
function lossesByKind(run: TrialRun) {
  const all = finishedTasks(run);
  return KINDS.map((kind) => ({
    kind,
    losses: all
      .filter(({ task }) => task.kind === kind)
      .map(({ row }) => row.losses.map((own) => own.map((loss) => Math.min(MOST_LOSS, loss)))),
  })).filter(({ losses }) => losses.length > 0);
}

function summaryOf(run: TrialRun): TrialSummary {
  const { budgets, searches } = run.header.settings;
  const kinds = lossesByKind(run);
  const rows = searches.map((search, s) => ({
    search,
    cells: kinds.map(({ losses }) =>
      budgets.map((_, b) => {
        const { value, low, high } = meanOf(losses.map((own) => own[s][b]));
        const ends = Number.isNaN(low)
          ? [0, MOST_LOSS]
          : [Math.max(0, low), Math.min(MOST_LOSS, high)];
        return [value, ...ends].map(Math.round);
      }),
    ),
  }));
  const overall = ({ cells }: (typeof rows)[number]): number =>
    mean([0, ...cells.map((cell) => cell[budgets.length - 1][0])]);
  return {
    budgets,
    kinds: kinds.map(({ kind, losses }) => ({ kind, positions: losses.length })),
    rows: rows.sort((a, b) => overall(a) - overall(b)),
  };
}

/** At the largest budget, by paired differences whose interval leaves out 0. */
function againstAlphaBeta(run: TrialRun): string[] {
  const { budgets, searches } = run.header.settings;
  const [own, last] = [searches.indexOf(DEFAULT_ALGORITHM), budgets.length - 1];
  if (own < 0) return [];
  return lossesByKind(run).map(({ kind, losses }) => {
    const gaps = searches.map((_, s) => meanOf(losses.map((one) => one[s][last] - one[own][last])));
    const better = searches.filter((_, s) => gaps[s].high < 0).map((id) => ALGORITHMS[id].name);
    const worse = gaps.filter(({ low }) => low > 0).length;
    const loss = Math.round(mean(losses.map((one) => one[own][last])));
    return `${kind}, at ${makeShortCountText(budgets[last])} nodes: alpha-beta loses ${loss} cp a move. Of the other ${searches.length - 1} searches, ${worse || 'none'} clearly ${worse === 1 ? 'loses' : 'lose'} more, and ${together.format(better) || 'none'} clearly less.`;
  });
}

export function presentTrial(run: TrialRun): Presentation {
  const { budgets, searches } = run.header.settings;
  const summary = summaryOf(run);
  const answers = finishedTasks(run).flatMap(({ task, row }) =>
    searches.flatMap((algorithm, s) =>
      budgets.map((nodes, b) => ({
        ...task,
        algorithm,
        nodes,
        move: row.moves[s][b],
        loss: row.losses[s][b],
      })),
    ),
  );
  return {
    facts: againstAlphaBeta(run),
    exhibits: () =>
      summary.kinds.length === 0
        ? []
        : [
            {
              title: 'Which search, when',
              caption: `Further left is better, on a square-root scale, and the bars are 95% intervals. Stockfish scores each chosen move, and a loss counts as ${MOST_LOSS} at most, as does a mate that is not found. A search with no move, such as a proof search with no proof, plays the move of the two-ply probe.`,
              table: trialTable(summary),
              figure: (width) => <TrialFigure summary={summary} width={width} />,
              wide: true,
            },
          ],
    rows: () =>
      tabulate(answers, {
        id: ({ id }) => id,
        fen: ({ fen }) => fen,
        kind: ({ kind }) => kind,
        algorithm: ({ algorithm }) => algorithm,
        nodes: ({ nodes }) => nodes,
        move: ({ move }) => move,
        loss: ({ loss }) => loss,
      }),
    records: () => [
      ...answers.map((own) => ({ type: 'trial', ...own })),
      { type: 'which-search', ...summary },
    ],
  };
}
