import { mean } from 'simple-statistics';
import { seriesColour } from '../../figures/plot';
import { namesOf } from '../../runs/contestant';
import { finishedOf } from '../../runs/lab-run';
import { clusteredMean } from '../../stats/mean';
import {
  chanceInWindow,
  type Decision,
  type MasterRow,
  type MasterRun,
  randomChance,
  type Rank,
} from './master-moves';

export const SIZES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const STATIC = 'Static evaluation';

interface Ranked {
  task: Decision;
  legalMoves: number;
  rank: Rank;
}

/** One way of ranking, over all the positions that it ranked. */
export interface Level {
  contestant: string;
  seat: number;
  depth: number | null;
  label: string;
  /** The same in every chart. */
  colour: string;
  ranked: Ranked[];
}

export function levelsOf(run: MasterRun, recaptures: boolean): Level[] {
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
  const searched = names.flatMap((contestant, seat) =>
    [...new Set(rows.flatMap(({ row }) => row.ranks[seat].map(({ depth }) => depth)))]
      .sort((a, b) => (a ?? 0) - (b ?? 0))
      .map((depth) => ({
        contestant,
        seat,
        depth,
        label:
          depth === null
            ? contestant
            : names.length > 1
              ? `${contestant}, depth ${depth}`
              : `Depth ${depth}`,
        ranked: rankedBy(({ ranks }) => ranks[seat].find((rank) => rank.depth === depth)),
      })),
  );
  const levels =
    rows.length > 0
      ? [
          {
            contestant: STATIC,
            seat: -1,
            depth: 0,
            label: STATIC,
            ranked: rankedBy((row) => row.static),
          },
          ...searched,
        ]
      : [];
  const byColour = [...new Set([...levels.filter(isDeepest), ...levels])];
  return levels.map((level) => ({ ...level, colour: seriesColour(byColour.indexOf(level)) }));
}

export const shareOf = ({ ranked }: Level, size: number) =>
  clusteredMean(
    ranked.map(({ rank }) => chanceInWindow(rank, size)),
    ranked.map(({ task }, i) => task.game ?? -1 - i),
  );
export const randomShare = ({ ranked }: Level, size: number): number =>
  mean(ranked.map(({ legalMoves }) => randomChance(legalMoves, size)));
export const isDeepest = (level: { seat: number }, i: number, all: { seat: number }[]): boolean =>
  all.at(i + 1)?.seat !== level.seat;
