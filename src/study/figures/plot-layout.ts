// Where a plot's axes and labels go.
import { scaleLinear, scaleLog } from 'd3-scale';
import { makeShortCountText } from '../notation/numbers';
import { spreadLabels, textWidth } from './labels';
import type { Plot, Series } from './plot';
import { countScale } from './scales';

const KEY_WIDTH = 22;
/** In ems. */
export const LINE_HEIGHT = 1.25;
/** In ems: what the plot and its axis keep, however long the legend is. */
const LEAST_PLOT = 11;

function extentOf(values: number[]): [number, number] {
  const finite = values.filter(Number.isFinite);
  if (finite.length === 0) return [0, 1];
  const [least, most] = [
    finite.reduce((a, b) => Math.min(a, b)),
    finite.reduce((a, b) => Math.max(a, b)),
  ];
  return least === most ? [least - 1, most + 1] : [least, most];
}

/** Broken at spaces, or within a word that is too long by itself. */
function wrap(text: string, width: number, fontSize: number): string[] {
  let end = text.length;
  while (end > 1 && textWidth(text.slice(0, end), fontSize) > width) end--;
  if (end === text.length) return [text];
  const space = text.lastIndexOf(' ', end);
  if (space > 0) end = space;
  return [text.slice(0, end), ...wrap(text.slice(end).trimStart(), width, fontSize)];
}

/** In rows, for when labels at the lines' ends would take the plot's room. */
function legendOf(series: Series[], width: number, fontSize: number) {
  let [x, bottom] = [fontSize, fontSize * 0.7];
  const places = series.map(({ label }) => {
    const own = KEY_WIDTH + textWidth(label, fontSize) + fontSize;
    if (x + own > width + fontSize && x > fontSize)
      [x, bottom] = [fontSize, bottom + LINE_HEIGHT * fontSize];
    const lines = wrap(label, width - x - KEY_WIDTH, fontSize);
    const place = { x, y: bottom, lines };
    x += own;
    bottom += (lines.length - 1) * LINE_HEIGHT * fontSize;
    return place;
  });
  return { places, bottom };
}

function xAxisOf(
  { series, xHolds = [], xLog, xText }: Plot,
  range: [number, number],
  fontSize: number,
) {
  const [least, most] = extentOf([
    ...xHolds,
    ...series.flatMap(({ points }) => points.map(({ x }) => x)),
  ]);
  const room = range[1] - range[0];
  if (xLog) {
    const x = scaleLog([Math.max(1, least), Math.max(10, most)], range)
      .nice()
      .clamp(true);
    const powers = x.ticks(20).filter((value) => /^10*$/.test(String(value)));
    const stride = Math.ceil((powers.length * 3.5 * fontSize) / room);
    return {
      x,
      ticks: powers
        .filter((_, i) => i % stride === 0)
        .map((value) => ({ at: x(value), label: (xText ?? makeShortCountText)(value) })),
    };
  }
  const x = scaleLinear([least, most], range);
  const label = xText ?? String;
  const ticks = x
    .ticks(room / (textWidth(label(most), fontSize) + 2 * fontSize))
    .filter(Number.isInteger);
  return { x, ticks: ticks.map((value) => ({ at: x(value), label: label(value) })) };
}

/** The `height` returned is more than the room given, if a long legend needs it. */
export function layOutPlot(plot: Plot, width: number, room: number, fontSize: number) {
  // Of a group, only the first line has a key.
  const keyed = plot.series.filter(
    ({ group }, i, all) => !group || all.findIndex((own) => own.group === group) === i,
  );
  const series = keyed.map((own) => ({ ...own, label: own.group ?? own.label }));
  const { log, yText = String, yHolds = [], baseline = 0 } = plot;
  const widest = (texts: string[]): number =>
    Math.max(0, ...texts.map((text) => textWidth(text, fontSize)));
  const labelsWidth = widest(series.map(({ label }) => label)) + KEY_WIDTH + 8;
  const crowded =
    series.some(({ group }) => group) ||
    labelsWidth > width / 3 ||
    series.length * 1.2 * fontSize > room - 5 * fontSize;
  const legend = crowded ? legendOf(series, width, fontSize) : null;
  const height = Math.max(room, legend ? Math.ceil(legend.bottom + LEAST_PLOT * fontSize) : 0);
  const [top, bottom] = [(legend?.bottom ?? 0) + 1.5 * fontSize, height - 3.1 * fontSize];

  const ys = [
    ...yHolds,
    ...plot.series.flatMap(({ points }) =>
      points.flatMap(({ y, low = y, high = y }) => [y, low, high]),
    ),
  ];
  const tickCount = Math.max(2, (bottom - top) / (3.5 * fontSize));
  const linear = scaleLinear(extentOf(ys), [bottom, top]).nice(tickCount).clamp(true);
  const { y, ticks: yTicks } = log
    ? countScale(extentOf(ys)[1], top, bottom)
    : {
        y: linear,
        ticks: linear
          .ticks(tickCount)
          .map((value) => ({ y: linear(value), label: yText(value), strong: value === baseline })),
      };

  const left = widest(yTicks.map(({ label }) => label)) + 1.6 * fontSize + 8;
  const right = width - (legend ? 1.5 * fontSize : labelsWidth);
  const { x, ticks: xTicks } = xAxisOf(plot, [left + 1.2 * fontSize, right], fontSize);

  const ends = series.map(({ points }) => points.at(-1));
  const wanted = ends.flatMap((end) => (end ? [y(end.y)] : []));
  const spread = spreadLabels(wanted, 1.2 * fontSize, top, bottom);
  const places =
    legend?.places ??
    ends.map(
      (end, i) => end && { x: right + 8, y: spread.shift() ?? top, lines: [series[i].label] },
    );
  const labels = plot.series.map((own) => places[keyed.indexOf(own)] ?? null);
  return { x, y, xTicks, yTicks, left, right, top, bottom, height, labels };
}
