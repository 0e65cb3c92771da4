// How often the move played lies within a window of the best few, for each way of ranking.
import { mean } from 'simple-statistics';
import {
  type Cases,
  type Plot,
  rounded,
  type Series,
  seriesColour,
  tabulate,
} from '../../figures/plot';
import type { DataTable } from '../../notation/csv';
import { moveSan } from '../../notation/line';
import { makeCountText } from '../../notation/numbers';
import { contestantNames } from '../../runs/contestant';
import { finishedTasks } from '../../runs/lab-run';
import type { Presentation } from '../../runs/presentation';
import { clusteredMean } from '../../stats/estimate';
import { makeLink } from '../../views/link-fields';
import {
  chanceInWindow,
  type Decision,
  type MasterRow,
  type MasterRun,
  randomChance,
  type Rank,
} from './master-moves';

const SIZES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const STATIC = 'Static evaluation';
const RANDOM = 'Random player';

/** One way of ranking, over all the positions that it ranked. */
interface Level {
  contestant: string;
  /** -1 for the static evaluation. */
  contestantIndex: number;
  depth: number | null;
  label: string;
  /** The same in every chart. */
  colour: string;
  ranked: { task: Decision; legalMoves: number; rank: Rank }[];
}

function rankingLevels(run: MasterRun, recaptures: boolean): Level[] {
  const rows = finishedTasks(run).filter(({ task }) => recaptures || !task.recapture);
  const names = contestantNames(
    run.header.settings.contestants.map((own) => ({ ...own, depth: undefined })),
    run.header.engines,
  );
  const rankedBy = (pick: (row: MasterRow) => Rank | undefined) =>
    rows.flatMap(({ task, row }) => {
      const rank = pick(row);
      return rank ? [{ task, legalMoves: row.legalMoves, rank }] : [];
    });
  if (rows.length === 0) return [];
  const searched = names.flatMap((contestant, contestantIndex) =>
    [...new Set(rows.flatMap(({ row }) => row.ranks[contestantIndex].map(({ depth }) => depth)))]
      .sort((a, b) => (a ?? 0) - (b ?? 0))
      .map((depth) => {
        const deep = names.length > 1 ? `${contestant}, depth ${depth}` : `Depth ${depth}`;
        const ranked = rankedBy(({ ranks }) =>
          ranks[contestantIndex].find((rank) => rank.depth === depth),
        );
        return {
          contestant,
          contestantIndex,
          depth,
          label: depth === null ? contestant : deep,
          ranked,
        };
      }),
  );
  const ranked = rankedBy((row) => row.static);
  const levels = [
    { contestant: STATIC, contestantIndex: -1, depth: 0, label: STATIC, ranked },
    ...searched,
  ];
  const byColour = [...new Set([...levels.filter(isDeepest), ...levels])];
  return levels.map((level) => ({ ...level, colour: seriesColour(byColour.indexOf(level)) }));
}

const windowShare = ({ ranked }: Level, size: number) =>
  clusteredMean(
    ranked.map(({ rank }) => chanceInWindow(rank, size)),
    ranked.map(({ task }, i) => task.game ?? -1 - i),
  );
const randomShare = ({ ranked }: Level, size: number): number =>
  mean(ranked.map(({ legalMoves }) => randomChance(legalMoves, size)));
const isDeepest = (level: Pick<Level, 'contestantIndex'>, i: number, all: (typeof level)[]) =>
  all.at(i + 1)?.contestantIndex !== level.contestantIndex;

function missedCases({ ranked, label }: Level, size: number): Cases {
  const missed = ranked
    .filter(({ rank }) => chanceInWindow(rank, size) < 1)
    .sort((a, b) => b.rank.better - a.rank.better);
  return {
    title: `${label}: moves played outside the top ${size}, the lowest first`,
    count: missed.length,
    at(index) {
      const { task, rank, legalMoves } = missed[index];
      const { fen, id, played } = task;
      return {
        title: id ?? 'Position',
        detail: `${moveSan(fen, played)} is ranked ${rank.better + 1} of ${legalMoves}`,
        fen,
        link: makeLink('analyse', { fen, pin: played }),
      };
    },
  };
}

function windowPlot(levels: Level[], withIntervals: boolean): Plot {
  const series: Series[] = levels.map((level) => ({
    label: level.label,
    colour: level.colour,
    points: SIZES.map((size) => {
      const { value, low, high } = windowShare(level, size);
      return {
        x: size,
        y: 100 * value,
        ...(withIntervals && { low: Math.max(0, 100 * low), high: Math.min(100, 100 * high) }),
        n: level.ranked.length,
        behind: () => missedCases(level, size),
      };
    }),
  }));
  const random = levels.slice(0, 1).map((level): Series => ({
    label: RANDOM,
    colour: '--ink-muted',
    style: 'dashed',
    points: SIZES.map((x) => ({ x, y: 100 * randomShare(level, x) })),
  }));
  return {
    series: [...series, ...random],
    xName: 'Window size K',
    yName: '% of moves played in the top K',
    xHolds: [1, 10],
    yHolds: [0, 100],
  };
}

function windowTable(levels: Level[]): DataTable {
  const row = (name: string, level: Level, share: (size: number) => number) => [
    name,
    level.ranked.length,
    ...SIZES.map((size) => rounded(100 * share(size), 1)),
  ];
  const rows = levels.map((own) => row(own.label, own, (size) => windowShare(own, size).value));
  if (levels.length > 0) rows.push(row(RANDOM, levels[0], (size) => randomShare(levels[0], size)));
  return { columns: ['Ranked by', 'n', ...SIZES.map((size) => `Top ${size}`)], rows };
}

const windowRecords = (level: Level, head: { type: string } & Record<string, unknown>) =>
  SIZES.map((size) => ({
    ...head,
    size,
    engine: windowShare(level, size).value,
    random: randomShare(level, size),
    n: level.ranked.length,
  }));

function describePositions(run: MasterRun, recaptures: boolean): string {
  const rows = finishedTasks(run);
  const count = rows.filter(({ task }) => task.recapture).length;
  return `${makeCountText(rows.length)} positions, with ${mean(rows.map(({ row }) => row.legalMoves)).toFixed(1)} legal moves on average. Recaptures${recaptures ? '' : ', left out'}: ${makeCountText(count)}.`;
}

export function presentMasterMoves(run: MasterRun, { recaptures = true }): Presentation {
  const levels = rankingLevels(run, recaptures);
  const ofFirst = levels.filter(({ contestantIndex }) => contestantIndex <= 0);
  const ranks = levels.flatMap((level) => level.ranked.map((own) => ({ level, ...own })));
  return {
    facts: run.rows.size > 0 ? [describePositions(run, recaptures)] : [],
    exhibits: () => [
      {
        title: 'The move played, by contestant',
        caption:
          'Marsland and Rushton’s Figure 3. Tied moves share their places. Bands are 95% intervals that allow for shared games.',
        plot: windowPlot(levels.filter(isDeepest), true),
      },
      {
        title: 'The move played, by depth',
        caption: 'The first contestant at each depth.',
        plot: windowPlot(ofFirst, false),
      },
      { title: 'Windows', caption: 'Per cent of the moves played.', table: windowTable(levels) },
    ],
    rows: () =>
      tabulate(ranks, {
        id: ({ task }) => task.id,
        fen: ({ task }) => task.fen,
        played: ({ task }) => task.played,
        recapture: ({ task }) => Number(task.recapture),
        legal_moves: ({ legalMoves }) => legalMoves,
        contestant: ({ level }) => level.contestant,
        depth: ({ level }) => level.depth,
        better: ({ rank }) => rank.better,
        tied: ({ rank }) => rank.tied,
      }),
    records() {
      const asked = levels.findLast(({ contestantIndex }) => contestantIndex === 0);
      const byDepth = levels.flatMap((own) =>
        windowRecords(own, { type: 'depth-window', contestant: own.contestant, depth: own.depth }),
      );
      return [...(asked ? windowRecords(asked, { type: 'window' }) : []), ...byDepth];
    },
  };
}
