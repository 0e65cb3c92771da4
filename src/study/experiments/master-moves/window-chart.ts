import type { Cases, Exhibit, Series } from '../../figures/plot';
import { stepsOf } from '../../notation/line';
import { makeLink } from '../../views/link-fields';
import { type Level, randomShare, shareOf, SIZES } from './levels';
import { chanceInWindow } from './master-moves';

function missesOf({ ranked, label }: Level, size: number): Cases {
  const missed = ranked
    .filter(({ rank }) => chanceInWindow(rank, size) < 1)
    .sort((a, b) => b.rank.better - a.rank.better);
  return {
    title: `${label}: moves played outside the top ${size}, the lowest first`,
    count: missed.length,
    at(index) {
      const {
        task: { fen, id, played },
        rank,
        legalMoves,
      } = missed[index];
      const san = stepsOf(fen, [played]).at(0)?.san ?? played;
      return {
        title: id ?? 'Position',
        detail: `${san} is ranked ${rank.better + 1} of ${legalMoves}`,
        fen,
        link: makeLink('analyse', { fen, pin: played }),
      };
    },
  };
}

export function windowChart(
  title: string,
  caption: string,
  levels: Level[],
  withIntervals: boolean,
): Exhibit {
  const series: Series[] = levels.map((level) => ({
    label: level.label,
    colour: level.colour,
    points: SIZES.map((size) => {
      const { value, low, high } = shareOf(level, size);
      return {
        x: size,
        y: 100 * value,
        ...(withIntervals && { low: Math.max(0, 100 * low), high: Math.min(100, 100 * high) }),
        n: level.ranked.length,
        behind: () => missesOf(level, size),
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
    title,
    caption,
    plot: {
      series: [...series, ...random],
      xName: 'Window size K',
      yName: '% of moves played in the top K',
      xHolds: [1, 10],
      yHolds: [0, 100],
    },
  };
}
