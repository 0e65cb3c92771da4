// Draws a plot that is given as data: in Lab, in a lesson, and in a written report.
import { area, symbol, symbolsFill } from 'd3-shape';
import { Frame, Label, Line, type Spot } from './Frame';
import { placeNotes } from './labels';
import { type Plot, type Point, rounded, type Series, seriesColour } from './plot';
import { layOutPlot, LINE_HEIGHT } from './plot-layout';

interface Props extends Plot {
  width: number;
  height: number;
  fontSize?: number;
  onPick?: (series: Series, point: Point) => void;
}

/** Past this many, markers would hide their line. */
const MOST_MARKERS = 45;
const DASHES = '5 3';
/** Circle, square, triangle, diamond, cross, wye and star: so that colour is not the only signal. */
const SHAPES = [0, 3, 5, 2, 1, 6, 4].map((i) => symbolsFill[i]);

function describePoint(
  { xName, xText = String }: Plot,
  { label }: Series,
  { x, y, low, high, n, about }: Point,
): string {
  const interval =
    rounded(low) === null ? '' : ` (${rounded(low) ?? ''} to ${rounded(high) ?? '∞'})`;
  return (
    about ??
    `${label}. ${xName} ${xText(x)}: ${rounded(y) ?? ''}${interval}${n === undefined ? '' : `, n = ${n}`}`
  );
}

/** Lines with their intervals, each labelled at its end where there is room. */
export function SeriesChart({ width, height: room, fontSize = 12, onPick, ...plot }: Props) {
  const { series, xName, yName } = plot;
  const frame = layOutPlot(plot, width, room, fontSize);
  const { x, y, labels } = frame;
  // A count rises from nothing, and stands until the end.
  const counted = (spots: Spot[]): Spot[] =>
    spots.length > 0
      ? [[spots[0][0], y(0)], ...spots, [frame.right, spots[spots.length - 1][1]]]
      : [];
  const hasInterval = ({ low = NaN, high = NaN }: Point): boolean => !Number.isNaN(low + high);
  const band = area<Point>(
    (point) => x(point.x),
    ({ low = 0 }) => y(low),
    ({ high = 0 }) => y(high),
  )
    .defined(hasInterval)
    .digits(1);

  const drawSeries = (own: Series, i: number) => {
    const { label, group, points, style } = own;
    const colour = `var(${own.colour ?? seriesColour(i)})`;
    const pen = {
      fill: 'none',
      stroke: colour,
      strokeWidth: fontSize / (style === 'dashed' || group ? 9 : 6.5),
      strokeDasharray: style === 'dashed' ? DASHES : undefined,
    };
    const marked = style === 'dots' || (!style && !group && points.length <= MOST_MARKERS);
    const marker = symbol(SHAPES[i % SHAPES.length], fontSize ** 2 / 4.5)() ?? '';
    const spots = points.map((point): Spot => [x(point.x), y(point.y)]);
    const noted = points.map((point) => ({ x: x(point.x), y: y(point.y), note: point.note }));
    const notes = placeNotes(noted, fontSize, [frame.left, width]);
    const barred = points.length === 1 || style === 'dots';
    return (
      <g key={i} data-series={label} fill={colour}>
        {!barred && points.some(hasInterval) && (
          <path d={band(points) ?? ''} fillOpacity={0.13} pointerEvents="none" />
        )}
        {style !== 'dots' && (
          <Line
            points={style === 'steps' ? counted(spots) : spots}
            steps={style === 'steps'}
            {...pen}
          />
        )}
        {points.map((point, index) => {
          const pick = onPick && point.behind && (() => onPick(own, point));
          if (!marked && !pick && points.length > MOST_MARKERS) return null;
          return (
            <g
              key={index}
              transform={`translate(${x(point.x).toFixed(1)} ${y(point.y).toFixed(1)})`}
            >
              {barred && hasInterval(point) && (
                <path
                  d={`M0 ${y(point.low ?? 0) - y(point.y)}V${y(point.high ?? 0) - y(point.y)}`}
                  {...pen}
                />
              )}
              {marked && <path d={marker} />}
              {point.note && (
                <Label {...notes[index]} textAnchor="middle">
                  {point.note}
                </Label>
              )}
              <circle
                fill="transparent"
                r={7}
                cursor={pick && 'pointer'}
                data-control
                onClick={pick}
              >
                <title>{describePoint(plot, own, point)}</title>
              </circle>
            </g>
          );
        })}
        {labels[i] && (
          <g transform={`translate(${labels[i].x} ${labels[i].y})`} pointerEvents="none">
            {style !== 'dots' && <path d="M1 0H15" {...pen} />}
            {marked && <path d={marker} transform="translate(8 0)" />}
            {labels[i].lines.map((text, row) => (
              <text
                key={row}
                x={19}
                y={row * LINE_HEIGHT * fontSize}
                dy="0.35em"
                fill="var(--ink)"
                fontWeight={style === 'dashed' ? 400 : 600}
              >
                {text}
              </text>
            ))}
          </g>
        )}
      </g>
    );
  };

  return (
    <Frame
      frame={frame}
      className="series-chart"
      label={`${yName} by ${xName.toLowerCase()}`}
      notice={series.every(({ points }) => points.length === 0) ? 'Not enough results to draw' : ''}
    >
      {series.map(drawSeries)}
    </Frame>
  );
}
