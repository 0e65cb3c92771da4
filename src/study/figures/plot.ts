// Figures as data, so that the page and a written report draw the same ones.
import type { ReactElement } from 'react';
import type { DataTable } from '../notation/csv';
import type { Estimate } from '../stats/estimate';

/** One of the positions or games behind a point. */
export interface Case {
  title: string;
  detail: string;
  fen: string | null;
  /** Where it opens. */
  link: string | null;
}

export interface Point {
  x: number;
  y: number;
  /** The ends of its 95% interval. */
  low?: number;
  high?: number;
  /** How many observations it rests on. */
  n?: number;
  /** Written beside it. */
  note?: string;
  /** Shown on hover. */
  about?: string;
  behind?: () => Cases;
}

/** There may be many, so each is made when it is shown. */
export interface Cases {
  title: string;
  count: number;
  at: (index: number) => Case;
}

export interface Series {
  label: string;
  /** Where there are too many lines to name, those of one group share a key. */
  group?: string;
  /** The name of a CSS custom property. By default, the palette's colours in turn. */
  colour?: string;
  points: Point[];
  /** A dashed line stands for something that was not measured here. Steps count what has happened so far. */
  style?: 'dashed' | 'dots' | 'steps';
}

export interface Plot {
  series: Series[];
  xName: string;
  yName: string;
  xText?: (value: number) => string;
  yText?: (value: number) => string;
  log?: boolean;
  xLog?: boolean;
  /** Whether both axes go by powers of two. */
  doubles?: boolean;
  /** Values that the axes must reach, so that they hold still as points arrive. */
  xHolds?: number[];
  yHolds?: number[];
  /** The value whose grid line is drawn strong. Zero by default. */
  baseline?: number;
}

interface Captioned {
  title: string;
  /** A sentence or two on how to read it. */
  caption: string;
}

export interface ChartExhibit extends Captioned {
  plot: Plot;
}

export interface TableExhibit extends Captioned {
  table: DataTable;
  /** Where a cell leads. */
  linkAt?: (row: number, column: number) => string | null;
  /** A column that is also drawn as bars. */
  bars?: number;
  /** Drawn in the table's place, where pictures can be shown. */
  figure?: (width: number) => ReactElement;
  /** Whether it needs the whole width, however few its columns. */
  wide?: boolean;
}

export type Exhibit = ChartExhibit | TableExhibit;

const SERIES_COLOURS = 8;
export const seriesColour = (index: number): string => `--move-${index % SERIES_COLOURS}`;

export const rounded = (value: number | undefined, decimals = 2): number | null =>
  value === undefined || !Number.isFinite(value) ? null : Number(value.toFixed(decimals)) + 0;

export const signedText = (value: number, decimals?: number): string =>
  (value > 0 ? '+' : value < 0 ? '−' : '') +
  (decimals === undefined
    ? String(rounded(Math.abs(value), 4))
    : Math.abs(value).toFixed(decimals));

/** `factor` changes the unit, as from a share to per cent. */
export const estimateAt = (x: number, { value, low, high }: Estimate, factor = 1): Point => ({
  x,
  y: factor * value,
  low: factor * low,
  high: factor * high,
});

export type Cell = DataTable['rows'][number][number];

/** A row for each item, and a column for each entry of `columns` that is not false. */
export function tabulate<Item>(
  items: Item[],
  columns: Record<string, false | ((item: Item) => Cell | undefined)>,
): DataTable {
  const cells = Object.values(columns).filter((cell) => cell !== false);
  return {
    columns: Object.keys(columns).filter((name) => columns[name]),
    rows: items.map((item) => cells.map((cell) => cell(item) ?? null)),
  };
}

export function tableOf(exhibit: Exhibit): DataTable {
  if ('table' in exhibit) return exhibit.table;
  const { series, xName, yName } = exhibit.plot;
  return {
    columns: ['Series', xName, yName, 'Low', 'High', 'n'],
    rows: series.flatMap(({ label, points }) =>
      points.map(({ x, y, low, high, n }) => [
        label,
        ...[x, y, low, high, n].map((value) => rounded(value, 4)),
      ]),
    ),
  };
}

const decimalsOf = (cell: unknown): number =>
  typeof cell === 'number' ? (String(cell).split('.').at(1)?.length ?? 0) : 0;

/** For each column of numbers, what writes them with as many decimals as any of them has. */
export function numberWriters({
  columns,
  rows,
}: DataTable): (((value: number) => string) | null)[] {
  return columns.map((_, i) => {
    if (!rows.some((row) => typeof row[i] === 'number')) return null;
    const digits = rows.reduce((most, row) => Math.max(most, decimalsOf(row[i])), 0);
    const format = new Intl.NumberFormat('en', {
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
    return (value) => format.format(value).replace('-', '−');
  });
}
