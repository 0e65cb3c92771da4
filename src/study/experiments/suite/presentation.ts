import type { Exhibit } from '../../figures/plot';
import { resultRecord } from '../../jobs/records';
import { SCORE_COLUMNS, scoreCells } from '../../notation/score';
import { describeLimits } from '../../runs/contestant';
import { finishedOf } from '../../runs/lab-run';
import type { Presentation } from '../../runs/presentation';
import { hasAnswer, type Problem, suite, type SuiteRow, type SuiteSettings } from './suite';
import { effortChart } from './effort-chart';
import { namesIn, wantedOf, cellOf, compareLink, pointsOf, summaryOf } from './answers';
import { droppedTechniques, worthOf } from './technique-worth';

export const suitePresentation: Presentation<SuiteSettings, Problem, SuiteRow> = {
  experiment: suite,
  title: 'Test suite',
  facts(run) {
    const { solved, total, unanswered, points, maxPoints } = summaryOf(run, 0);
    const [first] = run.header.settings.contestants;
    return [
      `${namesIn(run)[0]} solved ${solved} of ${total}, with ${describeLimits(first).join(' and ')}.`,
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
      table: {
        columns: [
          'Contestant',
          'Solved',
          'Of',
          'Engine faults',
          ...(hasPoints ? ['Points', 'Most points'] : []),
        ],
        rows: names.map((name, seat) => {
          const { solved, total, faults, points = 0, maxPoints = 0 } = summaryOf(run, seat);
          return [name, solved, total, faults, ...(hasPoints ? [points, maxPoints] : [])];
        }),
      },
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
          wantedOf(task) || 'no answer given',
          ...row.answers.map((answer) => cellOf(task, answer)),
        ]),
      },
      linkAt: (row, at) => (at < 2 ? null : compareLink(run, all[row].task, at - 2)),
      wide: techniques !== null,
    };
    return techniques
      ? [{ ...worthOf(run, techniques), wide: true }, who]
      : [effortChart(run, 'nodes'), effortChart(run, 'ms'), totals, who];
  },
  rows(run) {
    const names = namesIn(run);
    const hasPoints = finishedOf(run).some(({ task }) => task.points);
    return {
      columns: [
        'id',
        'fen',
        'contestant',
        'solved',
        'move',
        ...SCORE_COLUMNS,
        'held_nodes',
        'held_ms',
        'nodes',
        'ms',
        'fault',
        ...(hasPoints ? ['points'] : []),
      ],
      rows: finishedOf(run).flatMap(({ task, row }) =>
        row.answers.map(({ result, held, fault }, seat) => [
          task.id ?? null,
          task.fen,
          names[seat],
          hasAnswer(task) ? Number(held !== null) : null,
          result?.bestMove ?? null,
          ...scoreCells(result?.score ?? null),
          held?.nodes ?? null,
          held?.ms ?? null,
          result?.nodes ?? null,
          result?.ms ?? null,
          fault ?? null,
          ...(hasPoints ? [pointsOf(task, row.answers[seat])?.points ?? null] : []),
        ]),
      ),
    };
  },
  records(run) {
    const names = namesIn(run);
    const results = finishedOf(run).flatMap(({ task, row }) =>
      row.answers.map(({ result, held, fault }, seat) => {
        const own = {
          contestant: names[seat],
          solved: hasAnswer(task) ? held !== null : null,
          held,
          ...pointsOf(task, row.answers[seat]),
        };
        return result
          ? { ...resultRecord(result, task.id), ...own }
          : { type: 'fault', fen: task.fen, id: task.id, message: fault, ...own };
      }),
    );
    return [
      ...results,
      ...names.map((contestant, seat) => ({ type: 'suite', ...summaryOf(run, seat), contestant })),
    ];
  },
};
