import { type Case, type Exhibit, type Point, seriesColour } from '../../figures/plot';
import { makeCountText } from '../../notation/quantities';
import type { SuiteRun } from './suite';
import { namesIn, scored, solvedBy, wantedOf, compareLink } from './answers';

/** A chart's line has at most this many steps, and the chart this many lines. */
const MOST_POINTS = 60;
const MOST_LINES = 9;

export function effortChart(run: SuiteRun, unit: 'nodes' | 'ms'): Exhibit {
  const series = namesIn(run)
    .slice(0, MOST_LINES)
    .map((label, seat) => {
      const solved = solvedBy(run, seat).sort((a, b) => a.held[unit] - b.held[unit]);
      const stride = Math.ceil(solved.length / MOST_POINTS);
      const caseAt = (index: number): Case => {
        const { task, held } = solved[index];
        return {
          title: task.id ?? 'Position',
          detail: `${wantedOf(task)}, held from ${makeCountText(held.nodes)} nodes`,
          fen: task.fen,
          link: compareLink(run, task, seat),
        };
      };
      const points = solved.flatMap(({ held }, i): Point[] =>
        (solved.length - 1 - i) % stride === 0
          ? [
              {
                x: Math.max(1, held[unit]),
                y: i + 1,
                behind: () => ({
                  title: 'Solved by then, the hardest first',
                  count: i + 1,
                  at: (index) => caseAt(i - index),
                }),
              },
            ]
          : [],
      );
      return {
        label,
        colour: seat === 8 ? '--ink-muted' : seriesColour(seat),
        points,
        style: 'steps' as const,
      };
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
