import { line } from 'd3-shape';
import { spreadLabels } from '../../study/figures/labels';
import { type ScoreScale, scoreScale } from '../../study/figures/scales';
import type { Score } from '../../study/notation/score';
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
import { markerRadius, MoveCurve, pointAt, pointText, type Series } from './MoveCurve';
import { type Opinion, OpinionCurve } from './OpinionCurve';
import { ValueAxis } from './ValueAxis';

interface Props {
  width: number;
  height: number;
  /** The candidates, best first. */
  series: Series[];
  /** The best move at each completed depth. */
  best: (StripMove & { score: Score })[];
  /** Drawn if it has a depth. */
  opinion: Opinion;
  depthLimit: number | undefined;
  selectedDepth: number | undefined;
  selectedMove: string | undefined;
  onSelect: (depth: number, move?: string) => void;
}

const MARGIN = { top: 8, right: 104, left: 56 };

/** Each candidate's score by depth, over a strip of the best move at each depth. */
export function EvaluationChart(props: Props) {
  const { width, height, series, best, opinion, selectedDepth, selectedMove, onSelect } = props;
  const axisTop = height - DEPTH_AXIS_HEIGHT;
  const bottom = axisTop - STRIP_HEIGHT - 10;
  const other = opinion.best;
  const reached = Math.max(best.length, other.length);
  const depths = depthScale(reached, props.depthLimit, MARGIN.left, width - MARGIN.right);
  const anchors = series.flatMap(({ points }) =>
    points.filter(({ bound, depth }) => bound === 'exact' || depth === best.length),
  );
  const scores = scoreScale(
    [...anchors, ...best, ...other].map(({ score }) => score),
    MARGIN.top,
    bottom,
  );
  const ends = series.map(({ points }) => points[points.length - 1]);
  // The opinion's label takes two rows.
  const otherEnds = other.slice(-1).flatMap((end) => [end, end]);
  const labelYs = spreadLabels(
    [...ends, ...otherEnds].map(({ score }) => scores.y(score)),
    15,
    MARGIN.top,
    bottom,
  );
  const changes = classifyChanges(best.map(({ move }) => move));

  const describe = (depth: number): string => {
    const change = changes[depth - 1];
    const heading = `Depth ${depth}: ${best[depth - 1].label} is best${change ? ` (${CHANGE_NAMES[change]})` : ''}`;
    const values = series.flatMap((one) => {
      const point = pointAt(one, depth);
      return point ? `${one.label} ${pointText(point)}` : [];
    });
    return [heading, ...values].join('\n');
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
      {other.length > 0 && (
        <OpinionCurve
          opinion={opinion}
          depths={depths}
          scores={scores}
          labelY={labelYs[ends.length]}
        />
      )}
      {series
        .map((one, rank) => (
          <g key={one.move} data-series={one.label}>
            <MoveCurve
              series={one}
              bold={selectedMove ? selectedMove === one.move : rank === 0}
              depths={depths}
              scores={scores}
              onSelect={onSelect}
            />
            <g className="end-label" onClick={() => onSelect(ends[rank].depth, one.move)}>
              <path
                d={`M${depths.x(ends[rank].depth) + 5},${scores.y(ends[rank].score)}L${depths.x(ends[rank].depth) + 13},${labelYs[rank]}h7`}
                fill="none"
                stroke={`var(${one.colour})`}
                strokeWidth={1.5}
              />
              <text
                className="label halo"
                x={depths.x(ends[rank].depth) + 23}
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

/** The search's own answer at each depth, whichever move gave it. */
function BestScores({
  best,
  depths,
  scores,
}: Pick<Props, 'best'> & { depths: DepthScale; scores: ScoreScale }) {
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
