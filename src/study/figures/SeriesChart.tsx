// It needs no style sheet but the colour tokens, so that a written report can hold it too.
import { area, line, symbol, symbolsFill } from 'd3-shape';
import { placeNotes } from './labels';
import { type Plot, type Point, rounded, type Series } from './plot';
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

function aboutOf(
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
  const { x, y, xTicks, yTicks, left, right, top, bottom, height, labels } = layOutPlot(
    plot,
    width,
    room,
    fontSize,
  );
  const curve = line<Point>(
    (point) => x(point.x),
    (point) => y(point.y),
  ).digits(1);
  // A count rises from nothing, and stands until the end.
  const stepsThrough = (points: Point[]): string | null =>
    points.length > 0
      ? `M${x(points[0].x)} ${y(0)}${points.map((point) => `H${x(point.x).toFixed(1)}V${y(point.y).toFixed(1)}`).join('')}H${right}`
      : null;
  const hasInterval = ({ low = NaN, high = NaN }: Point): boolean => !Number.isNaN(low + high);
  const band = area<Point>(
    (point) => x(point.x),
    ({ low = 0 }) => y(low),
    ({ high = 0 }) => y(high),
  )
    .defined(hasInterval)
    .digits(1);
  const halo = {
    fill: 'var(--ink)',
    fontWeight: 600,
    paintOrder: 'stroke',
    stroke: 'var(--surface)',
    strokeWidth: 3,
    strokeLinejoin: 'round',
  } as const;

  const drawSeries = (own: Series, i: number) => {
    const { label, group, points, style } = own;
    const colour = `var(${own.colour})`;
    const pen = {
      fill: 'none',
      stroke: colour,
      strokeWidth: fontSize / (style === 'dashed' || group ? 9 : 6.5),
      strokeDasharray: style === 'dashed' ? DASHES : undefined,
    };
    const marked = style === 'dots' || (!style && !group && points.length <= MOST_MARKERS);
    const marker = symbol(SHAPES[i % SHAPES.length], fontSize ** 2 / 4.5)() ?? '';
    const spots = points.map((point) => ({ x: x(point.x), y: y(point.y), note: point.note }));
    const notes = placeNotes(spots, fontSize, left);
    const barred = points.length === 1 || style === 'dots';
    return (
      <g key={i} data-series={label} fill={colour}>
        {!barred && points.some(hasInterval) && (
          <path d={band(points) ?? ''} fillOpacity={0.13} pointerEvents="none" />
        )}
        {style !== 'dots' && (
          <path
            d={(style === 'steps' ? stepsThrough(points) : curve(points)) ?? ''}
            {...pen}
            strokeLinejoin="round"
            pointerEvents="none"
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
                <text {...notes[index]} textAnchor="middle" {...halo}>
                  {point.note}
                </text>
              )}
              <circle
                fill="transparent"
                r={7}
                cursor={pick && 'pointer'}
                data-control
                onClick={pick}
              >
                <title>{aboutOf(plot, own, point)}</title>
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
    <svg
      className="series-chart"
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      fontSize={fontSize}
      role="img"
      aria-label={`${yName} by ${xName.toLowerCase()}`}
    >
      <g fill="var(--ink-muted)" textAnchor="middle">
        {yTicks.map(({ y: at, label, strong }) => (
          <g key={at}>
            <line
              x1={left}
              x2={right}
              y1={at}
              y2={at}
              stroke={strong ? 'var(--rule-strong)' : 'var(--rule-faint)'}
            />
            <text x={left - 6} y={at} dy="0.35em" textAnchor="end">
              {label}
            </text>
          </g>
        ))}
        <text transform={`translate(${1.3 * fontSize} ${(top + bottom) / 2}) rotate(-90)`}>
          {yName}
        </text>
        {xTicks.map(({ at, label }) => (
          <text key={at} x={at} y={bottom + 1.4 * fontSize}>
            {label}
          </text>
        ))}
        <text x={(left + right) / 2} y={height - 0.5 * fontSize}>
          {xName}
        </text>
      </g>
      {series.map(drawSeries)}
      {series.every(({ points }) => points.length === 0) && (
        <text x={(left + right) / 2} y={(top + bottom) / 2} textAnchor="middle" {...halo}>
          Not enough results to draw
        </text>
      )}
    </svg>
  );
}
