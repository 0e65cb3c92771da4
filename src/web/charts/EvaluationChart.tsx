import { line } from 'd3-shape';
import type { Bound } from '../../engine/game/score';
import { makeScoreText, type Score } from '../../study/notation/score';
import { CHANGE_NAMES, classifyChanges } from '../../study/verdict/best-move-changes';
import { BestMoveStrip, STRIP_HEIGHT, type StripMove } from './BestMoveStrip';
import './charts.css';
import {
  DEPTH_AXIS_HEIGHT,
  DepthAxis,
  DepthColumns,
  type DepthScale,
  depthScale,
} from './depth-axis';
import { MateBands } from './MateBands';
import { type ScoreScale, scoreScale } from './score-scale';
import { spreadLabels } from './spread-labels';
import { ValueAxis } from './ValueAxis';

interface Point {
  depth: number;
  score: Score;
  bound: Bound;
}

export interface Series extends StripMove {
  /** One for each completed depth. */
  points: Point[];
}

interface Props {
  width: number;
  height: number;
  /** The candidates, best first. */
  series: Series[];
  /** The best move at each completed depth. */
  best: (StripMove & { score: Score })[];
  depthLimit: number | undefined;
  selectedDepth: number | undefined;
  selectedMove: string | undefined;
  onSelect: (depth: number, move?: string) => void;
}

const MARGIN = { top: 8, right: 104, left: 56 };

/** Each candidate's score by depth, over a strip of the best move at each depth. */
export function EvaluationChart(props: Props) {
  const { width, height, series, best, selectedDepth, selectedMove, onSelect } = props;
  const axisTop = height - DEPTH_AXIS_HEIGHT;
  const bottom = axisTop - STRIP_HEIGHT - 10;
  const depths = depthScale(best.length, props.depthLimit, MARGIN.left, width - MARGIN.right);
  const anchors = series.flatMap(({ points }) =>
    points.filter(({ bound, depth }) => bound === 'exact' || depth === best.length),
  );
  const scores = scoreScale(
    [...anchors, ...best].map(({ score }) => score),
    MARGIN.top,
    bottom,
  );
  const ends = series.map(({ points }) => points[points.length - 1]);
  const labelYs = spreadLabels(
    ends.map(({ score }) => scores.y(score)),
    15,
    MARGIN.top,
    bottom,
  );
  const changes = classifyChanges(best.map(({ move }) => move));

  const describe = (depth: number): string => {
    const change = changes[depth - 1];
    const heading = `Depth ${depth}: ${best[depth - 1].label} is best${change ? ` (${CHANGE_NAMES[change]})` : ''}`;
    return [
      heading,
      ...series.map(({ label, points }) => `${label} ${pointText(points[depth - 1])}`),
    ].join('\n');
  };

  return (
    <svg
      className="chart"
      width={width}
      height={height}
      role="img"
      aria-label="Each candidate move's score, and the best move, by depth"
    >
      <MateBands scale={scores} left={depths.left} right={depths.right} />
      <DepthColumns
        scale={depths}
        reached={best.length}
        top={0}
        bottom={axisTop + 17}
        selected={selectedDepth}
        describe={describe}
        onSelect={onSelect}
      />
      <ValueAxis
        name="Pawns, for White"
        ticks={scores.ticks}
        left={depths.left}
        right={depths.right}
        middle={(MARGIN.top + bottom) / 2}
      />
      <BestScores best={best} depths={depths} scores={scores} />
      {series
        .map((one, rank) => (
          <g key={one.move} data-series={one.label}>
            <Curve
              series={one}
              bold={selectedMove ? selectedMove === one.move : rank === 0}
              depths={depths}
              scores={scores}
              onSelect={onSelect}
            />
            <g className="end-label" onClick={() => onSelect(best.length, one.move)}>
              <path
                d={`M${depths.x(best.length) + 5},${scores.y(ends[rank].score)}L${depths.x(best.length) + 13},${labelYs[rank]}h7`}
                fill="none"
                stroke={`var(${one.colour})`}
                strokeWidth={1.5}
              />
              <text
                className="label halo"
                x={depths.x(best.length) + 23}
                y={labelYs[rank]}
                dy="0.35em"
              >
                {one.label} <tspan className="value">{pointText(ends[rank])}</tspan>
              </text>
            </g>
          </g>
        ))
        .reverse()}
      <BestMoveStrip best={best} scale={depths} y={axisTop - STRIP_HEIGHT} />
      <DepthAxis scale={depths} y={axisTop} />
    </svg>
  );
}

const pointText = ({ score, bound }: Point): string => makeScoreText(score, bound);

/** The search's own answer at each depth, whichever move gave it. */
function BestScores({
  best,
  depths,
  scores,
}: Pick<Props, 'best'> & Pick<CurveProps, 'depths' | 'scores'>) {
  const places = best.map(({ score }, i): [number, number] => [depths.x(i + 1), scores.y(score)]);
  return (
    <g className="best-scores">
      <path className="curve" d={line()(places) ?? ''} />
      {places.map(([x, y], i) => (
        <circle key={i} cx={x} cy={y} r={markerRadius(depths)} fill={`var(${best[i].colour})`} />
      ))}
    </g>
  );
}

const markerRadius = ({ step }: DepthScale): number => Math.min(3.2, Math.max(1.5, step / 5));

interface CurveProps {
  series: Series;
  bold: boolean;
  depths: DepthScale;
  scores: ScoreScale;
  onSelect: Props['onSelect'];
}

/** Solid through exact scores. A bound is a hollow triangle that points to where the truth lies. */
function Curve({ series, bold, depths, scores, onSelect }: CurveProps) {
  const path = line<Point>(
    ({ depth }) => depths.x(depth),
    ({ score }) => scores.y(score),
  );
  const colour = `var(${series.colour})`;
  const radius = markerRadius(depths);
  const dotted = path.defined(({ score }) => scores.holds(score))(series.points) ?? '';
  const solid = path.defined(({ bound }) => bound === 'exact')(series.points) ?? '';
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
