import { csvFormatRows } from 'd3-dsv';

export interface DataTable {
  columns: string[];
  rows: (string | number | null)[][];
}

export const makeCsv = ({ columns, rows }: DataTable): string => makeCsvRows([columns, ...rows]);

export const makeCsvRows = (rows: DataTable['rows']): string =>
  `${csvFormatRows(rows.map((row) => row.map(makeCell)))}\n`;

/** Text that a spreadsheet would run as a formula gets an apostrophe, which keeps it text. */
function makeCell(value: string | number | null): string {
  return typeof value === 'string' ? value.replace(/^'*[=+\-@\t\r]/, "'$&") : String(value ?? '');
}
