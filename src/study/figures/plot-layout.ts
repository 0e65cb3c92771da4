// Where a plot's frame and keys go.
import { countAxis, doublingAxis, extent, linearAxis, logAxis, wholeAxis } from './axes';
import { layOutFrame } from './Frame';
import { spreadLabels, textWidth, wrapText } from './labels';
import type { Plot, Series } from './plot';

const KEY_WIDTH = 22;
/** In ems. */
export const LINE_HEIGHT = 1.25;
/** In ems: what the plot and its axis keep, however long the legend is. */
const LEAST_PLOT = 11;

/** In rows, for when labels at the lines' ends would take the plot's room. */
function layOutLegend(series: Series[], width: number, fontSize: number) {
  let [x, bottom] = [fontSize, fontSize * 0.7];
  const places = series.map(({ label }) => {
    const own = KEY_WIDTH + textWidth(label, fontSize) + fontSize;
    if (x + own > width + fontSize && x > fontSize)
      [x, bottom] = [fontSize, bottom + LINE_HEIGHT * fontSize];
    const lines = wrapText(label, width - x - KEY_WIDTH, fontSize);
    const place = { x, y: bottom, lines };
    x += own;
    bottom += (lines.length - 1) * LINE_HEIGHT * fontSize;
    return place;
  });
  return { places, bottom };
}

/** The `height` returned is more than the room given, if a long legend needs it. */
export function layOutPlot(plot: Plot, width: number, room: number, fontSize: number) {
  // Of a group, only the first line has a key.
  const keyed = plot.series.filter(
    ({ group }, i, all) => !group || all.findIndex((own) => own.group === group) === i,
  );
  const series = keyed.map((own) => ({ ...own, label: own.group ?? own.label }));
  const keysWidth =
    Math.max(0, ...series.map(({ label }) => textWidth(label, fontSize))) + KEY_WIDTH + 8;
  const crowded =
    series.some(({ group }) => group) ||
    keysWidth > width / 3 ||
    series.length * 1.2 * fontSize > room - 5 * fontSize;
  const legend = crowded ? layOutLegend(series, width, fontSize) : null;

  const { xName, yName, xText, yText, xHolds = [], yHolds = [], baseline } = plot;
  const points = plot.series.flatMap((own) => own.points);
  const xs = [...xHolds, ...points.map(({ x }) => x)];
  const ys = [...yHolds, ...points.flatMap(({ y, low = y, high = y }) => [y, low, high])];
  const across = plot.doubles
    ? doublingAxis(xName, xs)
    : plot.xLog
      ? logAxis(xName, ...extent(xs))
      : wholeAxis(xName, xs, xText);
  const frame = layOutFrame({
    width,
    height: Math.max(room, legend ? Math.ceil(legend.bottom + LEAST_PLOT * fontSize) : 0),
    fontSize,
    margin: {
      top: (legend?.bottom ?? 0) + 1.5 * fontSize,
      right: legend ? 1.5 * fontSize : keysWidth,
    },
    // The first point keeps clear of the upright axis.
    x: (from, to) => across(from + 1.2 * fontSize, to, fontSize),
    y: plot.doubles
      ? doublingAxis(yName, ys)
      : plot.log
        ? countAxis(yName, extent(ys)[1])
        : linearAxis(yName, ys, { text: yText, baseline }),
  });

  const { y, right, top, bottom } = frame;
  const ends = series.map((own) => own.points.at(-1));
  const wanted = ends.flatMap((end) => (end ? [y(end.y)] : []));
  const spread = spreadLabels(wanted, 1.2 * fontSize, top, bottom);
  const places =
    legend?.places ??
    ends.map(
      (end, i) => end && { x: right + 8, y: spread.shift() ?? top, lines: [series[i].label] },
    );
  return { ...frame, labels: plot.series.map((own) => places[keyed.indexOf(own)] ?? null) };
}
