// A suite's results: solved against effort, or else what each technique was worth.
import { geometricMean } from 'simple-statistics';
import {
  type Technique,
  TECHNIQUE_INFO,
  TECHNIQUES,
} from '../../../engine/search/alphabeta/techniques';
import { type Case, type Exhibit, rounded, type Series, tabulate } from '../../figures/plot';
import { resultRecord } from '../../jobs/records';
import { makeCountText } from '../../notation/numbers';
import { SCORE_COLUMNS, scoreCells } from '../../notation/score';
import { describeLimits } from '../../runs/contestant';
import { finishedOf } from '../../runs/lab-run';
import type { Presentation } from '../../runs/presentation';
import {
  allAnswers,
  answerText,
  compareLink,
  namesIn,
  scored,
  solvedBy,
  summaries,
  wantedText,
} from './answers';
import {
  type Answer,
  type Problem,
  suite,
  type SuiteRow,
  type SuiteRun,
  type SuiteSettings,
  withoutEach,
} from './suite';

/** A chart's line has at most this many steps, and the chart this many lines. */
const MOST_POINTS = 60;
const MOST_LINES = 9;

function effortChart(run: SuiteRun, unit: 'nodes' | 'ms'): Exhibit {
  const series = namesIn(run)
    .slice(0, MOST_LINES)
    .map((label, seat): Series => {
      const solved = solvedBy(run, seat).sort((a, b) => a.held[unit] - b.held[unit]);
      const stride = Math.ceil(solved.length / MOST_POINTS);
      const caseAt = (index: number): Case => {
        const { task, held } = solved[index];
        return {
          title: task.id ?? 'Position',
          detail: `${wantedText(task)}, held from ${makeCountText(held.nodes)} nodes`,
          fen: task.fen,
          link: compareLink(run, task, seat),
        };
      };
      const points = solved
        .map(({ held }, i) => ({
          x: Math.max(1, held[unit]),
          y: i + 1,
          behind: () => ({
            title: 'Solved by then, the hardest first',
            count: i + 1,
            at: (index: number) => caseAt(i - index),
          }),
        }))
        .filter(({ y }) => (solved.length - y) % stride === 0);
      return { label, colour: seat === 8 ? '--ink-muted' : undefined, points, style: 'steps' };
    });
  return {
    title: unit === 'nodes' ? 'Solved against nodes' : 'Solved against time',
    caption: 'A position counts from the point at which the right answer was held to the end.',
    plot: {
      series,
      xName: unit === 'nodes' ? 'Nodes (log scale)' : 'Milliseconds (log scale)',
      xLog: true,
      yName: 'Positions solved',
      yHolds: [0, Math.max(1, scored(run).length)],
    },
  };
}

/** What each contestant after the first lacks, if they are the first without each technique in turn. */
function droppedTechniques({ header: { settings } }: SuiteRun): Technique[] | null {
  const [whole, ...rest] = settings.contestants;
  const sameOff =
    withoutEach(whole)
      .map(({ off }) => off.join())
      .join(' ') === settings.contestants.map(({ off }) => off.join()).join(' ');
  return sameOff && rest.length > 0 ? TECHNIQUES.filter((name) => !whole.off.includes(name)) : null;
}

function techniqueWorth(run: SuiteRun, techniques: Technique[]): Exhibit {
  const whole = solvedBy(run, 0);
  const rows = techniques.map((technique, i) => {
    const both = scored(run).flatMap(({ row: { answers } }) =>
      answers[0].held && answers[i + 1].held
        ? [Math.max(1, answers[i + 1].held?.nodes ?? 1) / Math.max(1, answers[0].held.nodes)]
        : [],
    );
    const without = solvedBy(run, i + 1).length;
    return [
      TECHNIQUE_INFO[technique].name,
      whole.length - without,
      without,
      both.length > 0 ? rounded(geometricMean(both)) : null,
    ] as [string, number, number, number | null];
  });
  return {
    title: 'What each technique was worth',
    caption: `With all of them ${whole.length} were solved. The last column is how many times more nodes it took without, where both solved: a geometric mean. A few positions either way are noise.`,
    table: {
      columns: ['Technique', 'Positions lost without it', 'Solved', 'Nodes without it, ×'],
      rows: rows.sort((a, b) => b[1] - a[1] || (b[3] ?? 0) - (a[3] ?? 0)),
    },
    bars: 1,
  };
}

export const suitePresentation: Presentation<SuiteSettings, Problem, SuiteRow> = {
  experiment: suite,
  title: 'Test suite',
  facts(run) {
    const [{ contestant, solved, total, unanswered, points, maxPoints }] = summaries(run);
    const [first] = run.header.settings.contestants;
    return [
      `${contestant} solved ${solved} of ${total}, with ${describeLimits(first).join(' and ')}.`,
      ...(points === undefined ? [] : [`It scored ${points} of ${maxPoints} points.`]),
      ...(unanswered > 0
        ? [`Positions with no bm, am or dm, which are not counted: ${unanswered}.`]
        : []),
    ];
  },
  exhibits(run) {
    const [names, all, techniques] = [namesIn(run), finishedOf(run), droppedTechniques(run)];
    const hasPoints = all.some(({ task }) => task.points);
    const totals: Exhibit = {
      title: 'Solved',
      caption: 'A proof search has a move only when it proves a mate.',
      table: tabulate(summaries(run), {
        Contestant: ({ contestant }) => contestant,
        Solved: ({ solved }) => solved,
        Of: ({ total }) => total,
        'Engine faults': ({ faults }) => faults,
        Points: hasPoints && (({ points = 0 }) => points),
        'Most points': hasPoints && (({ maxPoints = 0 }) => maxPoints),
      }),
      bars: 1,
    };
    const who: Exhibit = {
      title: 'Who solved what',
      caption: `✓ has the nodes from which the right answer was held, and ✗ the move chosen.${hasPoints ? ' Points are in brackets.' : ''} Any cell opens in Compare.`,
      table: {
        columns: [
          'Position',
          'Wanted',
          ...(techniques ? ['All', ...techniques.map((name) => `No ${name}`)] : names),
        ],
        rows: all.map(({ index, task, row }) => [
          task.id ?? `${index + 1}`,
          wantedText(task) || 'no answer given',
          ...row.answers.map((answer) => answerText(task, answer)),
        ]),
      },
      linkAt: (row, at) => (at < 2 ? null : compareLink(run, all[row].task, at - 2)),
      wide: techniques !== null,
    };
    return techniques
      ? [{ ...techniqueWorth(run, techniques), wide: true }, who]
      : [effortChart(run, 'nodes'), effortChart(run, 'ms'), totals, who];
  },
  rows(run) {
    const all = allAnswers(run);
    const scoreColumns = SCORE_COLUMNS.map(
      (name, i) => [name, ({ result }: Answer) => scoreCells(result?.score ?? null)[i]] as const,
    );
    return tabulate(all, {
      id: ({ task }) => task.id,
      fen: ({ task }) => task.fen,
      contestant: ({ contestant }) => contestant,
      solved: ({ solved }) => (solved === null ? null : Number(solved)),
      move: ({ result }) => result?.bestMove,
      ...Object.fromEntries(scoreColumns),
      held_nodes: ({ held }) => held?.nodes,
      held_ms: ({ held }) => held?.ms,
      nodes: ({ result }) => result?.nodes,
      ms: ({ result }) => result?.ms,
      fault: ({ fault }) => fault,
      points: all.some(({ earned }) => earned) && (({ earned }) => earned?.points),
    });
  },
  records: (run) => [
    ...allAnswers(run).map(({ task, result, fault, contestant, solved, held, earned }) => {
      const own = { contestant, solved, held, ...earned };
      return result
        ? { ...resultRecord(result, task.id), ...own }
        : { type: 'fault', fen: task.fen, id: task.id, message: fault, ...own };
    }),
    ...summaries(run).map((summary) => ({ type: 'suite', ...summary })),
  ],
};
