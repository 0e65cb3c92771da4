// Where a plot's axes and labels go.
import { scaleLinear, scaleLog } from 'd3-scale';
import { makeShortCountText } from '../notation/quantities';
import { countScale } from './count-scale';
import type { Plot, Series } from './plot';
import { spreadLabels } from './spread-labels';
import { textWidth } from './text-width';

const KEY_WIDTH = 22;

function extentOf(values: number[]): [number, number] {
  const finite = values.filter(Number.isFinite);
  if (finite.length === 0) return [0, 1];
  const [least, most] = [
    finite.reduce((a, b) => Math.min(a, b)),
    finite.reduce((a, b) => Math.max(a, b)),
  ];
  return least === most ? [least - 1, most + 1] : [least, most];
}

/** In rows, for when labels at the lines' ends would take the plot's room. */
function legendOf(series: Series[], width: number, fontSize: number): { x: number; y: number }[] {
  let [x, y] = [fontSize, fontSize * 0.7];
  return series.map(({ label }) => {
    const own = KEY_WIDTH + textWidth(label, fontSize) * 0.9 + fontSize;
    if (x + own > width + fontSize && x > fontSize) [x, y] = [fontSize, y + 1.25 * fontSize];
    return { x: (x += own) - own, y };
  });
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

export function layOutPlot(plot: Plot, width: number, height: number, fontSize: number) {
  // Of a group, only the first line has a key.
  const keyed = plot.series.filter(
    ({ group }, i, all) => !group || all.findIndex((own) => own.group === group) === i,
  );
  const series = keyed.map((own) => ({ ...own, label: own.group ?? own.label }));
  const { log, yText = String, yHolds = [], baseline = 0 } = plot;
  const widest = (texts: string[]): number =>
    Math.max(0, ...texts.map((text) => textWidth(text, fontSize)));
  const labelsWidth = 0.92 * widest(series.map(({ label }) => label)) + KEY_WIDTH + 8;
  const crowded =
    series.some(({ group }) => group) ||
    labelsWidth > width / 3 ||
    series.length * 1.2 * fontSize > height - 5 * fontSize;
  const legend = crowded ? legendOf(series, width, fontSize) : null;
  const [top, bottom] = [(legend?.at(-1)?.y ?? 0) + 1.5 * fontSize, height - 3.1 * fontSize];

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
    legend ?? ends.map((end) => (end ? { x: right + 8, y: spread.shift() ?? top } : null));
  const labels = plot.series.map((own) => places[keyed.indexOf(own)] ?? null);
  return { x, y, xTicks, yTicks, left, right, top, bottom, labels };
}
