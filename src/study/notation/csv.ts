import { csvFormatRows } from 'd3-dsv';

export interface DataTable {
  columns: string[];
  rows: (string | number | null)[][];
}

export function makeCsv({ columns, rows }: DataTable): string {
  return `${csvFormatRows([columns, ...rows].map((row) => row.map(makeCell)))}\n`;
}

/** Text that a spreadsheet would run as a formula gets an apostrophe, which keeps it text. */
function makeCell(value: string | number | null): string {
  return typeof value === 'string' ? value.replace(/^[=+\-@\t\r]/, "'$&") : String(value ?? '');
}
