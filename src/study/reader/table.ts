// CSV and TSV, with a column of FENs or of moves.
import { dsvFormat } from 'd3-dsv';
import { type LineCursor } from './lines';
import type { Piece } from './records';
import { boardIn, isComment, isLink, startsGame } from './shapes';

const DELIMITERS = ['\t', ',', ';', '|'];
const OPERATIONS = ['bm', 'am', 'dm', 'pv'];

/** Names of columns, the likeliest first. */
const NAMES = {
  fen: [
    /^fen$/,
    /^epd$/,
    /^(?:\w+ )?fens?(?: \w+)?$/,
    /^(?:start\w* |initial )?(?:positions?|board)$/,
  ],
  moves: [/^pgn$/, /^moves$/, /^(?:move ?(?:text|list)|san|uci|an|line|game|\w+ moves|moves \w+)$/],
  id: [/^id$/, /^(?:puzzle|game|position) ?id$/, /^(?:name|title|label)$/],
};

export interface Layout {
  delimiter: string;
  /** Indices of columns, or -1. */
  fen: number;
  moves: number;
  id: number;
  /** Empty if the table has no header. */
  names: string[];
}

function cellsOf(row: string, delimiter: string): string[] {
  // People type a space after the delimiter, which would hide a cell's opening quote.
  const tight = row.replace(/ *("(?:[^"]|"")*")|[^" ]+| +/g, (part, quoted?: string) =>
    quoted === undefined ? part : quoted,
  );
  const cells = dsvFormat(delimiter)
    .parseRows(/[,;|\t] +"|^ +"/.test(row) ? tight : row)
    .at(0);
  return (cells ?? []).map((cell) => cell.trim());
}

const nameOf = (cell: string): string =>
  cell
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, ' ')
    .trim();

const isFen = (cell: string): boolean => boardIn(cell) === 0 || isLink(cell);
const isMoves = (cell: string): boolean =>
  /^(?:1\.|\[|\S+ \S)/.test(cell) && startsGame(cell.slice(0, 100));

/** The layout of the table that starts with this line, or null. `next` is the next line with text. */
export function layoutOf(line: string, next: string): Layout | null {
  for (const delimiter of [...DELIMITERS.filter((mark) => line.includes(mark)), '\t']) {
    const cells = cellsOf(line, delimiter);
    const holdsData = cells.some((cell) => boardIn(cell) >= 0 || isLink(cell) || isMoves(cell));
    const layout = holdsData
      ? headless(cells, delimiter)
      : headed(cells, cellsOf(next, delimiter), delimiter);
    if (layout) return layout;
  }
  return null;
}

function headed(header: string[], row: string[], delimiter: string): Layout | null {
  const names = header.map(nameOf);
  const named = (patterns: RegExp[]): number[] =>
    patterns.flatMap((pattern) => names.flatMap((name, i) => (pattern.test(name) ? [i] : [])));
  // A name counts if the first row bears it out; only the plainest names count regardless.
  const column = (patterns: RegExp[], holds: (cell: string) => boolean): number =>
    named(patterns).find((i) => holds(row[i] ?? '')) ?? named(patterns.slice(0, 2)).at(0) ?? -1;
  const unnamed = (holds: (cell: string) => boolean): number =>
    row.length > 1 && row.length === header.length ? row.findIndex(holds) : -1;
  let fen = column(NAMES.fen, isFen);
  let moves = column(NAMES.moves, startsGame);
  if (fen < 0) fen = unnamed(isFen);
  if (fen < 0 && moves < 0) moves = unnamed(isMoves);
  // A column named moves may hold their number.
  if (fen >= 0 && /^\d+$/.test(row[moves] ?? '')) moves = -1;
  if (fen < 0 && moves < 0) return null;
  // One word above a PGN or a list of FENs is just a title.
  if (header.length === 1 && (fen >= 0 || names[0] !== 'moves' || !isMoves(row[0] ?? '')))
    return null;
  if (named([...NAMES.fen, ...NAMES.moves]).length === 0 && !headless(row, delimiter)) return null;
  return { delimiter, fen, moves, id: named(NAMES.id).at(0) ?? -1, names };
}

function headless(cells: string[], delimiter: string): Layout | null {
  const fen = cells.findIndex((cell) => /^\S+ [wb]( \S+){0,4}$/.test(cell) && boardIn(cell) === 0);
  const moves = cells.findIndex(isMoves);
  // A FEN followed by a semicolon is EPD, and one may have tabs between its own fields.
  const isWhole =
    delimiter !== '\t' || (cells[0].split(' ').length === 6 && !cells.join().includes(';'));
  const isTable =
    cells.length > 1 &&
    (fen === 0
      ? delimiter !== ';' && isWhole
      : (fen > 0 || moves > 0) &&
        !startsGame(cells[0].replace(/^[a-h]\d$/i, '')) &&
        boardIn(cells[0]) < 0 &&
        !/^[{[]/.test(cells[0]));
  if (!isTable) return null;
  return {
    delimiter,
    fen,
    moves,
    id: Math.max(fen, moves) > 0 && fen !== 0 && moves !== 0 ? 0 : -1,
    names: [],
  };
}

export function* rowPieces(cursor: LineCursor, layout: Layout): Generator<Piece> {
  const { delimiter, names } = layout;
  while (!cursor.done) {
    const { line, offset } = cursor;
    cursor.moveTo(endOfRow(cursor, delimiter));
    const row = cursor.text.slice(offset, cursor.offset);
    cursor.nextLine();
    const cells = cellsOf(row, delimiter);
    const piece = pieceOf(cells, layout, line);
    const isHeader =
      names.length > 0 &&
      cells.length === names.length &&
      cells.every((cell, i) => nameOf(cell) === names[i]);
    const isNote =
      isComment(row.trim()) &&
      (layout.fen === 0 || layout.moves === 0 || cells.length < Math.max(2, names.length));
    if (!isHeader && !isNote && cells.some((cell) => !/^[-:]*$/.test(cell))) yield piece;
  }
}

/** A quoted cell may hold line breaks. One whose quote is never closed spoils only its own line. */
function endOfRow({ text, offset, lineEnd }: LineCursor, delimiter: string): number {
  const endsCell = (at: number) => at >= text.length || text[at] === delimiter || text[at] === '\n';
  let at = offset;
  while (at < text.length && text[at] !== '\n') {
    if (text[at] === '"' && (at === offset || text[at - 1] === delimiter)) {
      do at = text.indexOf('"', at + 1) + 1;
      while (at > 0 && text[at] === '"');
      if (at === 0 || !endsCell(at)) return lineEnd;
    } else at++;
  }
  return at;
}

function pieceOf(cells: string[], layout: Layout, line: number): Piece {
  const [fen, moves, id] = [layout.fen, layout.moves, layout.id].map(
    (column) => cells[column] ?? '',
  );
  // An export guards text against a spreadsheet with an apostrophe.
  const common = { line, id: id.replace(/^'(?='*[=+\-@\t\r])/, '') || undefined };
  if (fen === '' && moves !== '') return { kind: 'game', text: moves, ...common };
  if (fen === '') {
    const missing = layout.fen < 0 ? 'moves' : 'FEN';
    return {
      kind: 'refusal',
      text: `This row has no ${missing} in column ${(layout.fen < 0 ? layout.moves : layout.fen) + 1}.`,
      ...common,
    };
  }
  if (isLink(fen)) return { kind: 'link', text: fen, ...common };
  const operations = OPERATIONS.map((opcode) => [opcode, cells[layout.names.indexOf(opcode)]])
    .filter(([, operand]) => operand)
    .map(([opcode, operand]) => `; ${opcode} ${operand}`);
  return {
    kind: 'position',
    text: fen.replace(/\n/g, ' ') + operations.join(''),
    moves: moves || undefined,
    ...common,
  };
}
