import { area, curveStepAfter, line } from 'd3-shape';
import { spreadLabels } from '../../study/figures/labels';
import { scoreScale } from '../../study/figures/scales';
import type { Moment } from '../../study/jobs/reports';
import { makeScoreText, type Score } from '../../study/notation/score';
import type { StripMove } from './BestMoveStrip';
import './charts.css';
import {
  EFFORT_AXIS_HEIGHT,
  EffortAxis,
  EffortCursor,
  type EffortScale,
  effortScale,
  type EffortUnit,
} from './effort-axis';
import { MateBands } from './MateBands';
import { ValueAxis } from './ValueAxis';

/** How one search is drawn among others. */
export interface Pen {
  /** A letter, or nothing for a search on its own. */
  tag: string;
  colour: string;
  dashes?: string;
}

export interface Course extends Pen {
  moments: Moment[];
  /** The effort spent so far. */
  reached: number;
}

interface Props {
  width: number;
  height: number;
  courses: Course[];
  unit: EffortUnit;
  limit: number | undefined;
  named: (move: string) => StripMove;
  heldAt?: number;
  onChoose?: (effort: number) => void;
}

const STRIP_ROW = 17;
const TOP = 8;
const LEFT = 58;

/** Each search's value against effort, over a strip of the move it would play. */
export function EffortChart({
  width,
  height,
  courses,
  unit,
  limit,
  named,
  heldAt,
  onChoose,
}: Props) {
  const alone = courses.length === 1;
  const axisTop = height - EFFORT_AXIS_HEIGHT;
  const stripTop = axisTop - courses.length * STRIP_ROW;
  const bottom = stripTop - 10;
  const firsts = courses.flatMap(({ moments }) =>
    moments.slice(0, 1).map((moment) => moment[unit]),
  );
  const reached = Math.max(...courses.map((course) => course.reached));
  const efforts = effortScale(
    Math.min(reached, ...firsts),
    reached,
    limit,
    LEFT,
    width - (alone ? 46 : 68),
  );
  const scored = courses.map(({ moments }) =>
    moments.flatMap(({ score, ...rest }) => (score ? [{ ...rest, score }] : [])),
  );
  const values = scored.flat().map(({ score }) => score);
  // The latest range is shown whole. The first ones are so wide that they would flatten the rest.
  const latestRange = alone ? (scored[0].at(-1)?.range ?? []).filter((end) => 'cp' in end) : [];
  const scores = scoreScale([...values, ...latestRange], TOP, bottom);
  const hasPawns = values.some((score) => 'cp' in score);
  const clamped = (score: Score): number => Math.max(TOP, Math.min(bottom, scores.y(score)));
  const ended = courses.flatMap((course, i) =>
    scored[i].slice(-1).map((last) => ({ course, points: scored[i], last })),
  );
  const labelYs = spreadLabels(
    ended.map(({ last }) => scores.y(last.score)),
    14,
    TOP,
    bottom,
  );

  return (
    <svg
      className="chart"
      width={width}
      height={height}
      role="img"
      aria-label="Value and best move against effort"
    >
      <MateBands scale={scores} left={efforts.left} right={efforts.right} />
      {hasPawns ? (
        <ValueAxis
          name={bottom > 130 ? 'Pawns, for White' : 'Pawns'}
          ticks={scores.ticks}
          left={efforts.left}
          right={efforts.right}
          middle={(TOP + bottom) / 2}
        />
      ) : (
        <text
          className="value"
          x={(efforts.left + efforts.right) / 2}
          y={(TOP + bottom) / 2}
          textAnchor="middle"
        >
          {reached > 0 && 'No value in pawns'}
        </text>
      )}
      {ended.map(({ course, points, last }, i) => {
        const steps = [...points, { ...last, [unit]: course.reached }];
        const x = (moment: Moment): number => efforts.x(moment[unit]);
        const range = area<(typeof steps)[number]>(
          x,
          ({ range: ends, score }) => clamped(ends?.[0] ?? score),
          ({ range: ends, score }) => clamped(ends?.[1] ?? score),
        );
        const curve = line<(typeof steps)[number]>(x, ({ score }) => scores.y(score));
        const colour = `var(${course.colour})`;
        return (
          <g key={course.tag} data-series={course.tag}>
            {alone && (
              <path d={range.curve(curveStepAfter)(steps) ?? ''} fill={colour} fillOpacity={0.12} />
            )}
            <path
              className="curve"
              d={curve.curve(curveStepAfter)(steps) ?? ''}
              stroke={colour}
              strokeWidth={2}
              strokeDasharray={course.dashes}
            />
            <circle cx={efforts.x(course.reached)} cy={scores.y(last.score)} r={3} fill={colour} />
            <path
              className="curve"
              d={`M${efforts.x(course.reached)},${scores.y(last.score)}H${efforts.right}L${efforts.right + 6},${labelYs[i]}`}
              stroke={colour}
              strokeOpacity={0.3}
            />
            <text className="label halo" x={efforts.right + 8} y={labelYs[i]} dy="0.35em">
              {course.tag} <tspan className="value">{makeScoreText(last.score)}</tspan>
            </text>
          </g>
        );
      })}
      {courses.map((course, i) => (
        <MoveStrip
          key={course.tag}
          course={course}
          unit={unit}
          efforts={efforts}
          named={named}
          y={stripTop + i * STRIP_ROW}
        />
      ))}
      <EffortAxis scale={efforts} unit={unit} y={axisTop} />
      <EffortCursor scale={efforts} height={axisTop} at={heldAt} onChoose={onChoose} />
    </svg>
  );
}

function MoveStrip({
  course,
  unit,
  efforts,
  named,
  y,
}: Pick<Props, 'unit' | 'named'> & { course: Course; efforts: EffortScale; y: number }) {
  const changes = course.moments.filter(
    ({ move }, i) => i === 0 || move !== course.moments[i - 1].move,
  );
  return (
    <g className="strip" transform={`translate(0 ${y})`}>
      <text
        className={course.tag ? 'label' : 'value'}
        x={efforts.left - 6}
        y={STRIP_ROW / 2}
        dy="0.3em"
        textAnchor="end"
      >
        {course.tag || 'Move'}
      </text>
      {changes.map((moment, i) => {
        if (moment.move === null) return null;
        const { label, colour } = named(moment.move);
        const x = efforts.x(moment[unit]);
        const width = Math.max(1, efforts.x(changes.at(i + 1)?.[unit] ?? course.reached) - x);
        return (
          <g key={i} fill={`var(${colour})`} pointerEvents="all">
            <title>{label}</title>
            <rect x={x} width={width} height={STRIP_ROW - 2} fillOpacity={0.35} />
            {width >= label.length * 7 + 2 && (
              <text
                className="label small"
                x={x + width / 2}
                y={STRIP_ROW / 2}
                dy="0.3em"
                textAnchor="middle"
              >
                {label}
              </text>
            )}
          </g>
        );
      })}
    </g>
  );
}
