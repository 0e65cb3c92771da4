const grouped = new Intl.NumberFormat('en');
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

/** `1,234,567`. */
export const makeCountText = (count: number): string => grouped.format(count);

/** `1.23M`. */
export const makeShortCountText = (count: number): string =>
  count < 1e15 ? compact.format(count) : count.toExponential(1).replace('+', '');

/** `0.04 s`, `12.3 s`, `4:05`. */
export function makeDurationText(ms: number): string {
  if (ms < 60_000) return `${(ms / 1000).toFixed(ms < 10_000 ? 2 : 1)} s`;
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export const makeNodesText = (count: number): string =>
  `${makeCountText(count)} ${count === 1 ? 'node' : 'nodes'}`;

/** A time that is only roughly known: `40 s`, `12 min`, `3.5 h`, `4 days`. */
export function makeRoughTimeText(ms: number): string {
  const seconds = ms / 1000;
  if (seconds < 90) return `${seconds < 20 ? Math.ceil(seconds) : 5 * Math.round(seconds / 5)} s`;
  if (seconds < 5400) return `${Math.round(seconds / 60)} min`;
  return seconds < 172_800
    ? `${Number((seconds / 3600).toPrecision(2))} h`
    : `${makeCountText(Number((seconds / 86_400).toPrecision(2)))} days`;
}
