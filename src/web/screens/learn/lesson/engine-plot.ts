import type { EngineScene } from '../../../../study/learn/lessons/lesson';
import { stepsOf } from '../../../../study/notation/line';
import { makeCountText } from '../../../../study/notation/quantities';
import { makePawnsText, makeScoreText } from '../../../../study/notation/score';
import type { Plot } from '../../../../study/figures/plot';
import type { Finding } from './use-findings';

/** More changes of move than this would crowd a line with their names. */
const MOST_NOTES = 8;

export const searchColour = (index: number): string => `--move-${index}`;

/** The axes hold all that will be shown, so that they keep still as it is uncovered. */
export function enginePlot(
  { fen, picture, searches }: EngineScene,
  findings: Finding[],
  shown: number,
  depth: number,
): Plot {
  const pawns = findings.flatMap(({ depths }) =>
    depths.flatMap(({ moves: [{ score }] }) => ('cp' in score ? [Math.abs(score.cp)] : [])),
  );
  const mate = 1.25 * Math.max(200, ...pawns);
  const lines = findings.map(({ depths }, i) => {
    const changes = depths.filter(
      (report, j) => report.moves[0].move !== depths[j - 1]?.moves[0].move,
    );
    const named = picture === 'scores' && i === shown - 1 && changes.length <= MOST_NOTES;
    return depths.map((report) => {
      const [{ move, score }] = report.moves;
      const san = stepsOf(fen, [move])[0].san;
      const y =
        picture === 'nodes'
          ? report.nodes
          : 'cp' in score
            ? score.cp
            : Math.sign(score.mate) * mate;
      const about = `Depth ${report.depth}: ${san}, ${makeScoreText(score)}, ${makeCountText(report.nodes)} nodes`;
      const note =
        picture === 'scores' && 'mate' in score
          ? makeScoreText(score)
          : named && changes.includes(report)
            ? san
            : undefined;
      return { x: report.depth, y, about, note };
    });
  });
  return {
    series: searches.map(({ label }, i) => ({
      label,
      colour: searchColour(i),
      points: i < shown ? (lines.at(i) ?? []).filter(({ x }) => x <= depth) : [],
    })),
    xName: 'Depth (plies)',
    xHolds: lines.flat().map(({ x }) => x),
    // Level is always in view, so that a small wobble does not look like a large one.
    yHolds: [0, ...lines.flat().map(({ y }) => y)],
    ...(picture === 'nodes'
      ? { yName: 'Nodes so far (log scale)', log: true }
      : { yName: 'Score (pawns, for White)', yText: (value) => makePawnsText(value) }),
  };
}
