// A table that is found by the names in its header, wherever that stands.
import { accept, type Parsed, refuse } from '../notation/parsed';
import { LineCursor } from './lines';
import {
  columnName,
  DELIMITERS,
  endOfRow,
  repeatsHeader,
  splitCells,
  unguarded,
} from './table-cells';

/** How far down a header may stand, under titles and notes. */
const HEADER_LINES = 50;

export interface HeadedRow {
  line: number;
  /** By a wanted column's key, or by any other column's name. Empty if there is none. */
  cell: (name: string) => string;
}

function rowsBelow(
  cursor: LineCursor,
  delimiter: string,
  names: string[],
  columns: Map<string, number>,
): HeadedRow[] {
  const rows: HeadedRow[] = [];
  cursor.nextLine();
  while (!cursor.done) {
    const { line, offset } = cursor;
    const end = endOfRow(cursor, delimiter);
    const text = cursor.text.slice(offset, end);
    const cells = text.includes('"')
      ? splitCells(text, delimiter)
      : text.split(delimiter).map((cell) => cell.trim());
    cursor.moveTo(end);
    if (!repeatsHeader(cells, names) && cells.some(Boolean))
      rows.push({ line, cell: (name) => unguarded(cells[columns.get(name) ?? -1] ?? '') });
    cursor.nextLine();
  }
  return rows;
}

export function tableUnder(
  text: string,
  wanted: Record<string, RegExp>,
): Parsed<{ rows: HeadedRow[]; delimiter: string }> {
  const keys = Object.keys(wanted);
  let fewestLacking = keys;
  const cursor = new LineCursor(text.replace(/\r\n?/g, '\n'));
  while (!cursor.done && cursor.line <= HEADER_LINES) {
    for (const delimiter of DELIMITERS.filter((mark) => cursor.rest.includes(mark))) {
      const names = splitCells(cursor.rest, delimiter).map(columnName);
      const columns = new Map(names.map((name, column) => [name, column]));
      for (const key of keys) {
        const like = names.findIndex((name) => wanted[key].test(name));
        columns.set(key, names.includes(key) ? names.indexOf(key) : like);
      }
      const lacking = keys.filter((key) => columns.get(key) === -1);
      if (lacking.length === 0)
        return accept({ delimiter, rows: rowsBelow(cursor, delimiter, names, columns) });
      if (lacking.length < fewestLacking.length) fewestLacking = lacking;
    }
    cursor.nextLine();
  }
  return refuse(
    fewestLacking === keys
      ? 'No line names those columns.'
      : `Its header has no column named ${fewestLacking.join(' or ')}.`,
  );
}
