import { line } from 'd3-shape';
import type { Bound } from '../../engine/game/score';
import type { ScoreScale } from '../../study/figures/scales';
import { makeScoreText, type Score } from '../../study/notation/score';
import type { StripMove } from './BestMoveStrip';
import type { DepthScale } from './depth-axis';

interface Point {
  depth: number;
  score: Score;
  bound: Bound;
}

export interface Series extends StripMove {
  /** At least one. A UCI engine scores a move only at the depths where it is a candidate. */
  points: Point[];
}

export const pointAt = ({ points }: Series, depth: number): Point | undefined =>
  points.find((point) => point.depth === depth);

export const pointText = ({ score, bound }: Point): string => makeScoreText(score, bound);

export const markerRadius = ({ step }: DepthScale): number =>
  Math.min(3.2, Math.max(1.5, step / 5));

interface Props {
  series: Series;
  bold: boolean;
  depths: DepthScale;
  scores: ScoreScale;
  onSelect: (depth: number, move: string) => void;
}

/** Solid through exact scores. A bound is a hollow triangle that points to where the truth lies. */
export function MoveCurve({ series, bold, depths, scores, onSelect }: Props) {
  // The line breaks at a depth that has no score for the move.
  const byDepth = Array.from({ length: depths.last }, (_, i) => pointAt(series, i + 1));
  const through = (shown: (point: Point) => boolean): string =>
    line<Point | undefined>()
      .defined((point) => point !== undefined && shown(point))
      .x((_, i) => depths.x(i + 1))
      .y((point) => (point ? scores.y(point.score) : 0))(byDepth) ?? '';
  const colour = `var(${series.colour})`;
  const radius = markerRadius(depths);
  const dotted = through(({ score }) => scores.holds(score));
  const solid = through(({ bound }) => bound === 'exact');
  return (
    <>
      <path className="curve" d={dotted} stroke={colour} strokeWidth={1} strokeDasharray="2 3" />
      <path className="curve" d={solid} stroke={colour} strokeWidth={bold ? 3 : 1.5} />
      {series.points
        .filter(({ score }) => scores.holds(score))
        .map((point) => (
          <g
            key={point.depth}
            className="point"
            transform={`translate(${depths.x(point.depth)} ${scores.y(point.score)})`}
            onClick={() => onSelect(point.depth, series.move)}
          >
            <title>{`${series.label} ${pointText(point)} at depth ${point.depth}`}</title>
            <circle data-control r={7} fill="transparent" />
            {point.bound === 'exact' ? (
              <circle r={radius} fill={colour} />
            ) : (
              <path
                d="M-1.1,-.7H1.1L0,1.1Z"
                transform={`scale(${point.bound === 'upper' ? radius : -radius})`}
                fill="var(--surface)"
                stroke={colour}
                strokeWidth={0.4}
              />
            )}
          </g>
        ))}
    </>
  );
}
