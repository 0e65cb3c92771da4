/*
 * The frame of every x-y chart, and the marks that many draw on it. A chart names its two axes,
 * takes their scales from `layOutFrame`, and puts its marks in a `Frame`. All this needs no style
 * sheet but the colour tokens, so that a written report can hold it too.
 */
import { curveLinear, curveStepAfter, line } from 'd3-shape';
import type { ComponentProps, ReactNode } from 'react';
import { type Axis, MATE_BAND, type Scale } from './axes';
import { spreadLabels, textWidth } from './labels';

/** In ems: the room of the horizontal axis. */
const AXIS_HEIGHT = 3;

export interface Size {
  width: number;
  height: number;
}

interface FrameOptions<X, Y> extends Size {
  fontSize?: number;
  /**
   * `bottom` lies between the plot and its horizontal axis. `left` follows the labels, unless it is
   * given, as it is where a growing search would make it jump.
   */
  margin: { top?: number; right: number; bottom?: number; left?: number };
  x: Axis<X>;
  y: Axis<Y>;
}

export interface FrameLayout<X = Scale<never>, Y = Scale<never>> {
  width: number;
  height: number;
  fontSize: number;
  /** The edges of the plot. */
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** The top of the horizontal axis. */
  foot: number;
  x: X;
  y: Y;
}

export function layOutFrame<X extends Scale<never>, Y extends Scale<never>>(
  options: FrameOptions<X, Y>,
): FrameLayout<X, Y> {
  const { width, height, fontSize = 11, margin } = options;
  const foot = height - AXIS_HEIGHT * fontSize;
  const [top, bottom] = [margin.top ?? 8, foot - (margin.bottom ?? 0)];
  const y = options.y(bottom, top, fontSize);
  const widest = Math.max(0, ...y.ticks.map(({ label }) => textWidth(label, fontSize)));
  const [left, right] = [margin.left ?? widest + 1.6 * fontSize + 8, width - margin.right];
  const x = options.x(left, right, fontSize);
  return { width, height, fontSize, left, right, top, bottom, foot, x, y };
}

interface FrameProps {
  frame: FrameLayout;
  /** For those who cannot see it. */
  label: string;
  className?: string;
  /** Marks that lie under the grid. */
  behind?: ReactNode;
  /** Said in the middle, where there is nothing to draw. */
  notice?: string;
  children: ReactNode;
}

/** The grid follows the upright axis, and scores where they run across. */
export function Frame({ frame, label, className = 'chart', behind, notice, children }: FrameProps) {
  const { width, height, fontSize, left, right, top, bottom, foot, x, y } = frame;
  const [across, down] = [Math.max(0, right - left), Math.max(0, bottom - top)];
  const [centre, middle] = [(left + right) / 2, (top + bottom) / 2];
  const titleY = height - 0.5 * fontSize;
  const rule = (strong?: boolean): string => (strong ? 'var(--rule-strong)' : 'var(--rule-faint)');
  return (
    <svg
      className={className}
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      fontSize={fontSize}
      role="img"
      aria-label={label}
    >
      <g fill="var(--wash)">
        {y.bands?.map(({ at }) => (
          <rect key={at} x={left} y={at - MATE_BAND / 2} width={across} height={MATE_BAND} />
        ))}
        {x.bands?.map(({ at }) => (
          <rect key={at} x={at - MATE_BAND / 2} y={top} width={MATE_BAND} height={down} />
        ))}
      </g>
      {behind}
      <g fill="var(--ink-muted)" textAnchor="middle" pointerEvents="none">
        {y.ticks.map(({ at, strong }, i) => (
          <line key={i} x1={left} x2={right} y1={at} y2={at} stroke={rule(strong)} />
        ))}
        {[...y.ticks, ...(y.bands ?? [])].map(({ at, label: text }, i) => (
          <text key={i} x={left - 6} y={at} dy="0.35em" textAnchor="end">
            {text}
          </text>
        ))}
        <text transform={`translate(${1.25 * fontSize} ${middle}) rotate(-90)`}>{y.title}</text>
        {x.ticks.map(({ at, label: text, strong }, i) => (
          <g key={i}>
            {x.bands && <line x1={at} x2={at} y1={top} y2={bottom} stroke={rule(strong)} />}
            {'invert' in x && <line x1={at} x2={at} y1={foot} y2={foot + 3} stroke={rule(true)} />}
            <text x={Math.min(at, width - textWidth(text, fontSize) / 2)} y={foot + 1.3 * fontSize}>
              {text}
            </text>
          </g>
        ))}
        {[{ at: centre, label: x.title }, ...(x.bands ?? [])].map(({ at, label: text }) => (
          <text key={text} x={at} y={titleY}>
            {text}
          </text>
        ))}
        {notice && (
          <Label x={centre} y={middle}>
            {notice}
          </Label>
        )}
      </g>
      {children}
    </svg>
  );
}

/** In pixels. */
export type Spot = [x: number, y: number];

interface LineProps extends Omit<ComponentProps<'path'>, 'points'> {
  /** The line breaks at a null. */
  points: (Spot | null)[];
  /** Whether each value stands until the next. */
  steps?: boolean;
}

export function Line({ points, steps, ...pen }: LineProps) {
  const path = line<Spot | null>(
    (spot) => spot?.[0] ?? 0,
    (spot) => spot?.[1] ?? 0,
  )
    .defined((spot) => spot !== null)
    .curve(steps ? curveStepAfter : curveLinear)
    .digits(1);
  return (
    <path
      d={path(points) ?? ''}
      fill="none"
      strokeWidth={2}
      strokeLinejoin="round"
      pointerEvents="none"
      {...pen}
    />
  );
}

export const MUTED = { fill: 'var(--ink-muted)', fontWeight: 400 };

/** Text that stays legible over lines. */
export const Label = (props: ComponentProps<'text'>) => (
  <text
    fill="var(--ink)"
    fontWeight={600}
    paintOrder="stroke"
    stroke="var(--surface)"
    strokeWidth={3}
    strokeLinejoin="round"
    {...props}
  />
);

interface EndLabel {
  /** Where its line ends. */
  end: Spot;
  rows: { name?: string; value?: string }[];
  /** The pen of a leader from the line to the label. */
  leader?: ComponentProps<'path'>;
  onClick?: () => void;
}

interface EndLabelsProps {
  frame: FrameLayout;
  labels: EndLabel[];
  fontSize?: number;
  /** Where they all begin, if not just after their lines. */
  x?: number;
}

/** Names at the ends of lines, moved apart until they can be read. */
export function EndLabels({ frame, labels, fontSize = frame.fontSize + 1, x }: EndLabelsProps) {
  const wanted = labels.flatMap(({ end, rows }) => rows.map(() => end[1]));
  const places = spreadLabels(wanted, 1.2 * fontSize, 8, frame.bottom);
  return labels.map(({ end: [endX, endY], rows, leader, onClick }, i) => {
    const ys = places.splice(0, rows.length);
    const start = x ?? endX + (leader ? 23 : 8);
    const path =
      x === undefined
        ? `M${endX + 5},${endY}l8,${ys[0] - endY}h7`
        : `M${endX},${endY}H${x - 8}L${x - 2},${ys[0]}`;
    return (
      <g
        key={i}
        fontSize={fontSize}
        cursor={onClick && 'pointer'}
        pointerEvents={onClick ? undefined : 'none'}
        onClick={onClick}
      >
        {leader && <path d={path} fill="none" {...leader} />}
        {rows.map(({ name, value }, row) => (
          <Label key={row} x={start} y={ys[row]} dy="0.35em">
            {name}
            {value && <tspan {...MUTED}> {value}</tspan>}
          </Label>
        ))}
      </g>
    );
  });
}
