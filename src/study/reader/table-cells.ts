// The rows and cells of a CSV or TSV.
import { dsvFormat } from 'd3-dsv';
import type { LineCursor } from './lines';

export const DELIMITERS = ['\t', ',', ';', '|'];
const FORMATS = new Map(DELIMITERS.map((delimiter) => [delimiter, dsvFormat(delimiter)]));

const SPACE_BEFORE_QUOTE = /(?:^|[,;|\t]) +"/;
const QUOTED_OR_PLAIN = / *("[^"]*")|[^" ]+| +/g;

/** People type a space after the delimiter, which would hide a cell's opening quote. */
const tightened = (row: string): string =>
  SPACE_BEFORE_QUOTE.test(row)
    ? row.replace(QUOTED_OR_PLAIN, (part, quoted?: string) => quoted ?? part)
    : row;

export function splitCells(row: string, delimiter: string): string[] {
  const cells = FORMATS.get(delimiter)?.parseRows(tightened(row)).at(0) ?? [];
  return cells.map((cell) => cell.trim());
}

/** A quoted cell may hold line breaks. One whose quote is never closed spoils only its own line. */
export function endOfRow({ text, offset, lineEnd }: LineCursor, delimiter: string): number {
  const endsCell = (at: number) => at >= text.length || text[at] === delimiter || text[at] === '\n';
  let startsCell = true;
  let at = offset;
  while (at < text.length && text[at] !== '\n') {
    if (startsCell && text[at] === '"') {
      at = afterClosingQuote(text, at);
      if (at === 0 || !endsCell(at)) return lineEnd;
    } else {
      startsCell = text[at] === delimiter || (startsCell && text[at] === ' ');
      at++;
    }
  }
  return at;
}

/** 0 if there is none. A doubled quote closes nothing. */
function afterClosingQuote(text: string, opening: number): number {
  let at = opening;
  do at = text.indexOf('"', at + 1) + 1;
  while (at > 0 && text[at] === '"');
  return at;
}

/** A header's cell as small words: `PuzzleId` is `puzzle id`. */
export const columnName = (cell: string): string =>
  cell
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, ' ')
    .trim();

export const repeatsHeader = (cells: string[], names: string[]): boolean =>
  cells.length === names.length && cells.every((cell, i) => columnName(cell) === names[i]);

/** Undoes the apostrophe with which an export keeps a cell from running as a formula. */
export const unguarded = (cell: string): string => cell.replace(/^'(?='*[=+\-@\t\r])/, '');
