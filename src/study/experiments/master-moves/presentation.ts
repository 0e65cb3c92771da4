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
import { moveSan } from '../../notation/line';
import { makeCountText } from '../../notation/numbers';
import { namesOf } from '../../runs/contestant';
import { finishedOf } from '../../runs/lab-run';
import type { Presentation } from '../../runs/presentation';
import { clusteredMean } from '../../stats/estimate';
import { makeLink } from '../../views/link-fields';
import {
  chanceInWindow,
  type Decision,
  masterMoves,
  type MasterRow,
  type MasterRun,
  type MasterSettings,
  randomChance,
  type Rank,
} from './master-moves';

const SIZES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const STATIC = 'Static evaluation';

interface Ranked {
  task: Decision;
  legalMoves: number;
  rank: Rank;
}

/** One way of ranking, over all the positions that it ranked. */
interface Level {
  contestant: string;
  seat: number;
  depth: number | null;
  label: string;
  /** The same in every chart. */
  colour: string;
  ranked: Ranked[];
}

function rankingLevels(run: MasterRun, recaptures: boolean): Level[] {
  const rows = finishedOf(run).filter(({ task }) => recaptures || !task.recapture);
  const names = namesOf(
    run.header.settings.contestants.map((own) => ({ ...own, depth: undefined })),
    run.header.engines,
  );
  const rankedBy = (pick: (row: MasterRow) => Rank | undefined): Ranked[] =>
    rows.flatMap(({ task, row }) => {
      const rank = pick(row);
      return rank ? [{ task, legalMoves: row.legalMoves, rank }] : [];
    });
  if (rows.length === 0) return [];
  const searched = names.flatMap((contestant, seat) =>
    [...new Set(rows.flatMap(({ row }) => row.ranks[seat].map(({ depth }) => depth)))]
      .sort((a, b) => (a ?? 0) - (b ?? 0))
      .map((depth) => {
        const deep = names.length > 1 ? `${contestant}, depth ${depth}` : `Depth ${depth}`;
        const ranked = rankedBy(({ ranks }) => ranks[seat].find((rank) => rank.depth === depth));
        return { contestant, seat, depth, label: depth === null ? contestant : deep, ranked };
      }),
  );
  const ranked = rankedBy((row) => row.static);
  const levels = [{ contestant: STATIC, seat: -1, depth: 0, label: STATIC, ranked }, ...searched];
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
const isDeepest = (level: { seat: number }, i: number, all: { seat: number }[]): boolean =>
  all.at(i + 1)?.seat !== level.seat;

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
    label: 'Random player',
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

export const masterPresentation = (
  recaptures = true,
): Presentation<MasterSettings, Decision, MasterRow> => ({
  experiment: masterMoves,
  title: 'Master moves',
  facts(run) {
    const rows = finishedOf(run);
    if (rows.length === 0) return [];
    const count = rows.filter(({ task }) => task.recapture).length;
    return [
      `${makeCountText(rows.length)} positions, with ${mean(rows.map(({ row }) => row.legalMoves)).toFixed(1)} legal moves on average. Recaptures${recaptures ? '' : ', left out'}: ${makeCountText(count)}.`,
    ];
  },
  exhibits(run) {
    const levels = rankingLevels(run, recaptures);
    const row = (name: string, level: Level, share: (size: number) => number) => [
      name,
      level.ranked.length,
      ...SIZES.map((size) => rounded(100 * share(size), 1)),
    ];
    return [
      {
        title: 'The move played, by contestant',
        caption:
          'Marsland and Rushton’s Figure 3. Tied moves share their places. Bands are 95% intervals that allow for shared games.',
        plot: windowPlot(levels.filter(isDeepest), true),
      },
      {
        title: 'The move played, by depth',
        caption: 'The first contestant at each depth.',
        plot: windowPlot(
          levels.filter(({ seat }) => seat <= 0),
          false,
        ),
      },
      {
        title: 'Windows',
        caption: 'Per cent of the moves played.',
        table: {
          columns: ['Ranked by', 'n', ...SIZES.map((size) => `Top ${size}`)],
          rows: [
            ...levels.map((own) => row(own.label, own, (size) => windowShare(own, size).value)),
            ...levels
              .slice(0, 1)
              .map((own) => row('Random player', own, (size) => randomShare(own, size))),
          ],
        },
      },
    ];
  },
  rows(run) {
    const all = rankingLevels(run, recaptures).flatMap((level) =>
      level.ranked.map((own) => ({ level, ...own })),
    );
    return tabulate(all, {
      id: ({ task }) => task.id,
      fen: ({ task }) => task.fen,
      played: ({ task }) => task.played,
      recapture: ({ task }) => Number(task.recapture),
      legal_moves: ({ legalMoves }) => legalMoves,
      contestant: ({ level }) => level.contestant,
      depth: ({ level }) => level.depth,
      better: ({ rank }) => rank.better,
      tied: ({ rank }) => rank.tied,
    });
  },
  records(run) {
    const levels = rankingLevels(run, recaptures);
    const windowsOf = (level: Level) =>
      SIZES.map((size) => ({
        size,
        engine: windowShare(level, size).value,
        random: randomShare(level, size),
        n: level.ranked.length,
      }));
    const asked = levels.findLast(({ seat }) => seat === 0);
    return [
      ...(asked ? windowsOf(asked).map((own) => ({ type: 'window', ...own })) : []),
      ...levels.flatMap((level) =>
        windowsOf(level).map((own) => ({
          type: 'depth-window',
          contestant: level.contestant,
          depth: level.depth,
          ...own,
        })),
      ),
    ];
  },
});
