import { scaleLinear } from 'd3-scale';
import { area, line } from 'd3-shape';
import './charts.css';
import { countScale } from './count-scale';
import { spreadLabels } from './spread-labels';
import { textWidth } from './text-width';
import { ValueAxis } from './ValueAxis';

export interface Point {
  x: number;
  y: number;
  /** The ends of its interval. */
  low?: number;
  high?: number;
  /** Written beside it. */
  note?: string;
  /** Shown on hover. */
  about?: string;
}

export interface Series {
  label: string;
  /** The name of a CSS custom property. */
  colour: string;
  points: Point[];
  /** A dashed line has no dots, and stands for something that was not measured here. */
  dashed?: boolean;
}

export interface Plot {
  series: Series[];
  xName: string;
  yName: string;
  yText?: (value: number) => string;
  log?: boolean;
  /** Values that the axes must reach, so that they hold still as points arrive. */
  xHolds?: number[];
  yHolds?: number[];
}

interface Props extends Plot {
  width: number;
  height: number;
  fontSize?: number;
  onPick?: (series: number, point: number) => void;
}

const extentOf = (values: number[]): [number, number] => {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return values.length === 0 ? [0, 1] : least === most ? [least - 1, most + 1] : [least, most];
};

/** Lines against a whole-number axis, such as depth, each labelled at its end. */
export function SeriesChart({
  series,
  xName,
  yName,
  yText = String,
  log,
  xHolds = [],
  yHolds = [],
  width,
  height,
  fontSize = 12,
  onPick,
}: Props) {
  const points = series.flatMap((own) => own.points);
  const [top, bottom] = [1.6 * fontSize, height - 3.2 * fontSize];
  const ys = [...yHolds, ...points.flatMap(({ y, low = y, high = y }) => [low, high])];
  const tickCount = Math.max(2, (bottom - top) / (4 * fontSize));
  const linear = scaleLinear(extentOf(ys), [bottom, top]).nice(tickCount);
  const { y, ticks } = log
    ? countScale(Math.max(...ys), top, bottom)
    : {
        y: linear,
        ticks: linear
          .ticks(tickCount)
          .map((value) => ({ y: linear(value), label: yText(value), strong: value === 0 })),
      };

  const widest = (texts: string[]): number =>
    Math.max(0, ...texts.map((text) => textWidth(text, fontSize)));
  const left = widest(ticks.map(({ label }) => label)) + fontSize + 20;
  const labelsWidth = widest(series.map(({ label }) => label)) + 22;
  // Where end labels would take the plot's room, they sit over its right-hand end.
  const inside = labelsWidth > width / 3;
  const right = width - (inside ? 12 : labelsWidth);
  const x = scaleLinear(extentOf([...xHolds, ...points.map((point) => point.x)]), [
    left + 1.5 * fontSize,
    right,
  ]);
  const drawn = series.filter((own) => own.points.length > 0);
  const ends = drawn.map((own) => own.points[own.points.length - 1]);
  const labelYs = spreadLabels(
    ends.map((end) => y(end.y) - (inside ? fontSize : 0)),
    1.2 * fontSize,
    top,
    bottom,
  );
  const curve = line<Point>(
    (point) => x(point.x),
    (point) => y(point.y),
  );
  const band = area<Point>(
    (point) => x(point.x),
    (point) => y(point.low ?? point.y),
    (point) => y(point.high ?? point.y),
  );

  return (
    <svg
      className="chart series"
      width={width}
      height={height}
      style={{ fontSize }}
      role="img"
      aria-label={`${yName} by ${xName.toLowerCase()}`}
    >
      <ValueAxis name={yName} ticks={ticks} left={left} right={right} middle={(top + bottom) / 2} />
      <g className="axis" textAnchor="middle">
        {x
          .ticks((right - left) / (3 * fontSize))
          .filter(Number.isInteger)
          .map((value) => (
            <text key={value} x={x(value)} y={bottom + 1.4 * fontSize}>
              {value}
            </text>
          ))}
        <text x={(left + right) / 2} y={height - 0.4 * fontSize}>
          {xName}
        </text>
      </g>
      {drawn.map(({ label, colour, points: own, dashed }, i) => (
        <g key={i} data-series={label} fill={`var(${colour})`}>
          {own.some(({ low }) => low !== undefined) && (
            <path className="interval" d={band(own) ?? ''} />
          )}
          <path
            className="curve"
            d={curve(own) ?? ''}
            stroke={`var(${colour})`}
            strokeWidth={fontSize / (dashed ? 9 : 6)}
            strokeDasharray={dashed ? '5 3' : undefined}
          />
          {!dashed &&
            own.map((point, index) => (
              <g key={point.x} transform={`translate(${x(point.x)} ${y(point.y)})`}>
                <circle r={Math.min(fontSize / 4, (right - left) / own.length / 3)} />
                {point.note && (
                  <text className="label halo" y={-0.7 * fontSize} textAnchor="middle">
                    {point.note}
                  </text>
                )}
                <circle
                  className={onPick ? 'pad' : undefined}
                  fill="transparent"
                  r={8}
                  data-control
                  onClick={() => onPick?.(series.indexOf(drawn[i]), index)}
                >
                  <title>
                    {point.about ??
                      `${label}, ${xName.toLowerCase()} ${point.x}: ${yText(point.y)}`}
                  </title>
                </circle>
              </g>
            ))}
          <g
            transform={`translate(${inside ? right : x(ends[i].x) + 8} ${labelYs[i]})`}
            pointerEvents="none"
          >
            <rect x={inside ? 3 : 0} y={-4} width={8} height={8} rx={2} />
            <text
              className="label halo"
              x={inside ? 0 : 12}
              dy="0.35em"
              textAnchor={inside ? 'end' : 'start'}
            >
              {label}
            </text>
          </g>
        </g>
      ))}
    </svg>
  );
}
