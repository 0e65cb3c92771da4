import { mean } from 'simple-statistics';
import { type Method, METHOD_IDS, METHODS } from '../../../engine/search/parallel/methods';
import { counted, percent } from '../../../engine/textbook/story';
import {
  type ChartExhibit,
  estimateAt,
  rounded,
  type Series,
  seriesColour,
  type TableExhibit,
  tabulate,
} from '../../figures/plot';
import { SCORE_COLUMNS, scoreCells } from '../../notation/score';
import { describeTechniques, eraWith, sharesOf } from '../../parallel/simulation';
import { finishedTasks } from '../../runs/lab-run';
import type { Presentation } from '../../runs/presentation';
import { clusteredMean } from '../../stats/estimate';
import { makeLink } from '../../views/link-fields';
import type { ParallelRun } from './parallel';
import { TimeBars } from './TimeBars';

/** From Marsland's workshop report. */
const PUBLISHED: Partial<Record<Method, { processors: number; speedup: number; machine: string }>> =
  {
    pvsplit: { processors: 16, speedup: 5.2, machine: 'Cray Blitz on a Sequent' },
    epvs: { processors: 16, speedup: 8.12, machine: 'Cray Blitz on a Sequent' },
    waycool: { processors: 256, speedup: 25, machine: 'Waycool on a hypercube' },
  };

function speedupsOf(run: ParallelRun) {
  const { methods, processors: counts } = run.header.settings;
  return finishedTasks(run).flatMap(({ task: { fen, id }, row }) =>
    row.flatMap(({ alone, trials }, m) =>
      trials.map(({ time, nodes, waited, move, score }, p) => {
        const { idle, messages } = sharesOf({ time, worked: nodes, waited }, counts[p]);
        return {
          ...{ fen, id, method: methods[m], processors: counts[p] },
          ...{
            speedup: alone / time,
            searchOverhead: nodes / alone - 1,
            idle,
            communication: messages,
          },
          ...{ bestMove: move, score, nodes, time },
        };
      }),
    ),
  );
}
type Speedup = ReturnType<typeof speedupsOf>[number];

/** Ratios are averaged geometrically, so that one lucky position cannot carry the rest. */
function meanOf(cases: Speedup[]) {
  const [{ method, processors }] = cases;
  const logs = clusteredMean(
    cases.map(({ speedup }) => Math.log(speedup)),
    [...cases.keys()],
  );
  const [speedup, low, high] = [logs.value, logs.low, logs.high].map(Math.exp);
  const searchOverhead = Math.exp(mean(cases.map((own) => Math.log1p(own.searchOverhead)))) - 1;
  const [idle, communication] = (['idle', 'communication'] as const).map((name) =>
    mean(cases.map((own) => own[name])),
  );
  return {
    method,
    processors,
    positions: cases.length,
    speedup,
    low,
    high,
    searchOverhead,
    idle,
    communication,
  };
}
type Mean = ReturnType<typeof meanOf>;

/** The extra nodes' share of the time is what they are of all the nodes. */
function timeOf({ searchOverhead, idle, communication }: Mean) {
  const busy = 1 - idle - communication;
  const useful = busy / (1 + Math.max(0, searchOverhead));
  return { useful, wasted: busy - useful, messages: communication, idle };
}

const LOSSES = { idle: 'idle time', wasted: 'extra nodes', messages: 'messages' };

function finding(own: Mean): string {
  const { method, processors, speedup, low, high } = own;
  const time = timeOf(own);
  const [worst] = (Object.keys(LOSSES) as (keyof typeof LOSSES)[]).sort(
    (a, b) => time[b] - time[a],
  );
  const published = PUBLISHED[method];
  const interval = Number.isNaN(low) ? '' : ` (${low.toFixed(1)} to ${high.toFixed(1)})`;
  const side =
    published &&
    (published.speedup > high
      ? 'below'
      : published.speedup < low
        ? 'above'
        : Number.isNaN(low)
          ? 'beside'
          : 'in line with');
  const beside =
    published?.processors === processors ? `, ${side} the published ${published.speedup}` : '';
  const loss = processors > 1 ? `; it loses most to ${LOSSES[worst]}, ${percent(time[worst])}` : '';
  return `${METHODS[method].name} on ${processors}: ${speedup.toFixed(1)}${interval}${beside}${loss}.`;
}

function speedupChart(
  means: Mean[],
  { methods, processors, off }: ParallelRun['header']['settings'],
): ChartExhibit {
  const colourOf = (method: Method) => seriesColour(METHOD_IDS.indexOf(method));
  const measured = methods.map((method): Series => ({
    label: METHODS[method].name,
    colour: colourOf(method),
    points: means
      .filter((own) => own.method === method)
      .map((own) => ({
        ...estimateAt(own.processors, { ...own, value: own.speedup }),
        n: own.positions,
      })),
  }));
  const most = Math.max(2, ...processors);
  const published = methods.flatMap((method) => {
    const { processors: x = Infinity, speedup: y = 0, machine } = PUBLISHED[method] ?? {};
    return x <= most
      ? {
          x,
          y,
          note: `${METHODS[method].name} ${y}`,
          about: `${METHODS[method].name}, published: ${y} on ${x} processors. ${machine}.`,
        }
      : [];
  });
  const why =
    eraWith(off) === '1987'
      ? 'The published figures are the best of other programs, on other positions and deeper trees.'
      : 'The published figures are for full-width searches. Pruning leaves thin trees, with most of the work under the first move, and so little to share.';
  return {
    title: 'Speed-up',
    caption: `One processor’s time to the depth, over that of several: the geometric mean, with its 95% interval. ${published.length > 0 ? why : ''}`,
    plot: {
      series: [
        ...measured,
        ...(published.length > 0
          ? [{ label: 'Published', colour: '--ink', style: 'dots' as const, points: published }]
          : []),
      ],
      xName: 'Processors',
      yName: 'Speed-up',
      xHolds: [1, most],
      yHolds: [1, 2],
      doubles: true,
    },
  };
}

export function presentParallel(run: ParallelRun): Presentation {
  const { settings } = run.header;
  const { methods, processors, depth, off, message } = settings;
  const speedups = speedupsOf(run);
  const means = methods.flatMap((method) =>
    processors.flatMap((count) => {
      const cases = speedups.filter((own) => own.method === method && own.processors === count);
      return cases.length > 0 ? meanOf(cases) : [];
    }),
  );
  const headlines = methods.flatMap((method) => {
    const own = means.filter((one) => one.method === method);
    return own.find((one) => one.processors === PUBLISHED[method]?.processors) ?? own.at(-1) ?? [];
  });
  const inPercent = (name: 'searchOverhead' | 'idle' | 'communication') => (own: Mean) =>
    rounded(100 * own[name], 1);
  const overheads: TableExhibit = {
    title: 'Where the time goes',
    caption:
      'Each bar is all the processors’ time. Search overhead is the nodes made beyond one processor’s, and idle time and messages are shares of the whole.',
    table: tabulate(means, {
      Method: ({ method }) => METHODS[method].name,
      Processors: (own) => own.processors,
      'Speed-up': (own) => rounded(own.speedup),
      Low: (own) => rounded(own.low),
      High: (own) => rounded(own.high),
      'Search overhead, %': inPercent('searchOverhead'),
      'Idle, %': inPercent('idle'),
      'Messages, %': inPercent('communication'),
    }),
    figure: (width) => (
      <TimeBars
        width={width}
        groups={methods.map((method) => ({
          name: METHODS[method].name,
          bars: means
            .filter((own) => own.method === method)
            .map((own) => ({ ...own, shares: timeOf(own) })),
        }))}
      />
    ),
  };
  const shown = headlines.at(0)?.processors ?? 1;
  const tasks = finishedTasks(run);
  const byPosition: TableExhibit = {
    title: `Each position, on ${counted(shown, 'processor')}`,
    caption: 'A speed-up opens its lanes.',
    table: {
      columns: ['Position', ...methods.map((method) => METHODS[method].name)],
      rows: tasks.map(({ task, row }) => [
        task.id ?? task.fen,
        ...row.map(({ alone, trials }) =>
          rounded(alone / trials[processors.indexOf(shown)].time, 1),
        ),
      ]),
    },
    linkAt: (row, column) =>
      column > 0
        ? makeLink('lab/lanes', {
            fen: tasks[row].task.fen,
            a: methods[column - 1],
            b: 'none',
            processors: shown,
            depth,
            off: off.join() || 'none',
            message,
          })
        : null,
  };
  return {
    facts: [`Depth ${depth}, ${describeTechniques(off)}.`, ...headlines.map(finding)],
    exhibits: () => [speedupChart(means, settings), byPosition, overheads],
    rows() {
      const { columns, rows } = tabulate(
        speedups,
        Object.fromEntries(
          (
            [
              'id',
              'fen',
              'method',
              'processors',
              'speedup',
              'searchOverhead',
              'idle',
              'communication',
              'nodes',
              'time',
              'bestMove',
            ] as const
          ).map((name) => [name, (own: Speedup) => own[name]]),
        ),
      );
      return {
        columns: [...columns, ...SCORE_COLUMNS],
        rows: rows.map((row, i) => [...row, ...scoreCells(speedups[i].score)]),
      };
    },
    records: () => [
      ...speedups.map((own) => ({ type: 'speedup', ...own })),
      ...means.map((own) => ({ type: 'mean-speedup', ...own })),
    ],
  };
}
