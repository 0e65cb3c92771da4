// A table that is found by the names in its header, wherever that stands.
import { accept, type Parsed, refuse } from '../notation/parsed';
import { LineCursor } from './lines';
import { cellsOf, DELIMITERS, endOfRow, nameOf } from './table-cells';

/** How far down a header may stand, under titles and notes. */
const HEADER_LINES = 50;

export interface HeadedRow {
  line: number;
  /** By a wanted column's key, or by any other column's name. Empty if there is none. */
  cell: (name: string) => string;
}

/** Undoes the apostrophe with which a cell is kept from running as a formula. */
const unguarded = (cell: string): string => cell.replace(/^'(?='*[=+\-@])/, '');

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
      ? cellsOf(text, delimiter)
      : text.split(delimiter).map((cell) => cell.trim());
    cursor.moveTo(end);
    const isHeaderAgain =
      cells.length === names.length && cells.every((cell, i) => nameOf(cell) === names[i]);
    if (!isHeaderAgain && cells.some(Boolean))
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
      const names = cellsOf(cursor.rest, delimiter).map(nameOf);
      const found = keys.map(
        (key) =>
          [
            key,
            names.includes(key)
              ? names.indexOf(key)
              : names.findIndex((name) => wanted[key].test(name)),
          ] as const,
      );
      const lacking = found.filter(([, column]) => column < 0).map(([key]) => key);
      const columns = new Map([...names.map((name, column) => [name, column] as const), ...found]);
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
