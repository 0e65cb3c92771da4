import { area, curveStepAfter } from 'd3-shape';
import { type LogScale, scoreAxis } from '../figures/axes';
import { EndLabels, Frame, type FrameLayout, layOutFrame, Line, type Size } from '../figures/Frame';
import { textWidth } from '../figures/labels';
import type { Moment } from '../jobs/reports';
import { makeScoreText, type Score } from '../notation/score';
import type { StripMove } from './BestMoveStrip';
import { effortAxis, EffortCursor, type EffortUnit } from './marks';
import { useScoreWords } from './game-words';

/** How one search is drawn among others. */
export interface Pen {
  /** Empty for a search on its own. */
  name: string;
  colour: string;
  dashes?: string;
}

interface Course extends Pen {
  moments: Moment[];
  /** The effort spent so far. */
  reached: number;
}

interface Props extends Size {
  courses: Course[];
  unit: EffortUnit;
  limit: number | undefined;
  named: (move: string) => StripMove;
  heldAt?: number;
  onChoose?: (effort: number) => void;
}

const STRIP_ROW = 17;

/** Each search's value against effort, over a strip of the move it would play. */
export function EffortChart(props: Props) {
  const { courses, unit } = props;
  const alone = courses.length === 1;
  const firsts = courses.flatMap(({ moments }) => moments.slice(0, 1).map((own) => own[unit]));
  const reached = Math.max(...courses.map((course) => course.reached));
  const scored = courses.map(({ moments }) =>
    moments.flatMap(({ score, ...rest }) => (score ? [{ ...rest, score }] : [])),
  );
  const values = scored.flat().map(({ score }) => score);
  // The latest range is shown whole. The first ones are so wide that they would flatten the rest.
  const latestRange = alone ? (scored[0].at(-1)?.range ?? []).filter((end) => 'cp' in end) : [];
  const nameWidth = Math.max(...courses.map(({ name }) => textWidth(name, 12)));
  const hasPawns = values.some((score) => 'cp' in score);
  const words = useScoreWords();
  const scores = scoreAxis([...values, ...latestRange], words);
  const frame = layOutFrame({
    ...props,
    margin: {
      left: Math.max(58, nameWidth + 10),
      right: 46 + nameWidth + (alone ? 0 : 14),
      bottom: courses.length * STRIP_ROW + 10,
    },
    x: effortAxis(unit, Math.min(reached, ...firsts), reached, props.limit),
    y: (...place) => Object.assign(scores(...place), !hasPawns && { title: '', ticks: [] }),
  });
  const { x, y, top, bottom } = frame;
  const clamped = (score: Score): number => Math.max(top, Math.min(bottom, y(score)));
  const band = area<(typeof scored)[number][number]>(
    (moment) => x(moment[unit]),
    ({ range, score }) => clamped(range?.[0] ?? score),
    ({ range, score }) => clamped(range?.[1] ?? score),
  ).curve(curveStepAfter);
  // A search's last value stands until the effort that it has reached.
  const lines = courses.flatMap((course, i) =>
    scored[i].slice(-1).map((last) => ({
      ...course,
      ink: `var(${course.colour})`,
      score: last.score,
      steps: [...scored[i], { ...last, [unit]: course.reached }],
    })),
  );

  return (
    <Frame
      frame={frame}
      label="Value and best move against effort"
      notice={!hasPawns && reached > 0 ? `No value in ${words.unit.toLowerCase()}` : ''}
    >
      {lines.map(({ name, ink, dashes, steps, score, reached: end }) => (
        <g key={name} data-series={name} fill={ink}>
          {alone && <path d={band(steps) ?? ''} fillOpacity={0.12} />}
          <Line
            steps
            points={steps.map((moment) => [x(moment[unit]), y(moment.score)])}
            stroke={ink}
            strokeDasharray={dashes}
          />
          <circle cx={x(end)} cy={y(score)} r={3} />
        </g>
      ))}
      <EndLabels
        frame={frame}
        x={frame.right + 8}
        labels={lines.map(({ name, ink, score, reached: end }) => ({
          end: [x(end), y(score)],
          rows: [{ name: name, value: makeScoreText(score) }],
          leader: { stroke: ink, strokeOpacity: 0.3 },
        }))}
      />
      {courses.map((course, row) => (
        <MoveStrip key={course.name} {...props} frame={frame} row={row} />
      ))}
      <EffortCursor frame={frame} at={props.heldAt} onChoose={props.onChoose} />
    </Frame>
  );
}

function MoveStrip(props: Props & { frame: FrameLayout<LogScale>; row: number }) {
  const { courses, unit, named, frame, row } = props;
  const [course, y] = [courses[row], frame.foot - (courses.length - row) * STRIP_ROW];
  const changes = course.moments.filter(
    ({ move }, i) => i === 0 || move !== course.moments[i - 1].move,
  );
  return (
    <g className="strip" transform={`translate(0 ${y})`}>
      <text
        className={course.name ? 'label' : 'value'}
        x={frame.left - 6}
        y={STRIP_ROW / 2}
        dy="0.3em"
        textAnchor="end"
      >
        {course.name || 'Move'}
      </text>
      {changes.map((moment, i) => {
        if (moment.move === null) return null;
        const { label, colour } = named(moment.move);
        const x = frame.x(moment[unit]);
        const width = Math.max(1, frame.x(changes.at(i + 1)?.[unit] ?? course.reached) - x);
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
