// A record from each row of a table.
import type { LineCursor } from './lines';
import type { Piece } from './records';
import { boardIn, HEAD, isComment, isLink, linesBelow, startsGame } from './shapes';
import { endOfRow, repeatsHeader, splitCells, unguarded } from './table-cells';
import { detectLayout, isPuzzleRow, type Layout } from './table-layout';

const OPERATIONS = ['bm', 'am', 'dm', 'pv'];
/** The fields after the board, where each has its own column. */
const FIELD_NAMES = [
  /^(?:side|turn|stm|(?:side )?to move|active colou?r)$/,
  /^castling(?: rights)?$/,
  /^(?:ep|en ?passant)$/,
];
const HEADER_CELL = /^(?:fen|epd|pgn|moves)$/i;
const EMPTY_OR_RULE = /^[-:[\]]*$/;
/** How people make a spreadsheet keep a FEN as text: `'…` or `="…"`. */
const TEXT_MARKS = /^'(.*?)'?$|^="(.*)"$/;

/** Reads to the end of the input. Another header starts another table. */
export function* rowPieces(cursor: LineCursor, firstLayout: Layout): Generator<Piece> {
  let layout = firstLayout;
  while (!cursor.done) {
    const { line, rest } = cursor;
    if (rest === '') {
      cursor.nextLine();
      continue;
    }
    const row = takeRow(cursor, layout);
    const cells = splitCells(row, layout.delimiter);
    const next =
      cells.some((cell) => HEADER_CELL.test(cell)) && detectLayout(row, linesBelow(cursor));
    cursor.nextLine();
    if (next && next.names.length > 0) layout = next;
    else if (holdsRecord(row, cells, layout)) yield rowPiece(rejoined(cells, layout), layout, line);
  }
}

/** Leaves the cursor on the row's last line. */
function takeRow(cursor: LineCursor, { delimiter, fen }: Layout): string {
  const { text, offset, lineEnd } = cursor;
  const end = endOfRow(cursor, delimiter);
  // Two stray quotes must not make one cell of the rows between them.
  const isRow = (line: string) => boardIn(line.split(delimiter, fen + 1)[fen] ?? '') === 0;
  const swallowsRows = fen >= 0 && text.slice(lineEnd, end).split('\n').some(isRow);
  const startsWithFen = isRow(text.slice(offset, lineEnd));
  cursor.moveTo(swallowsRows && startsWithFen ? lineEnd : end);
  return text.slice(offset, cursor.offset);
}

function holdsRecord(row: string, cells: string[], { names, fen, moves }: Layout): boolean {
  const mayStartWithId = fen !== 0 && moves !== 0 && cells.length >= Math.max(2, names.length);
  const isNote = isComment(row.trim()) && !mayStartWithId;
  return (
    !repeatsHeader(cells, names) && !isNote && !cells.every((cell) => EMPTY_OR_RULE.test(cell))
  );
}

/** Mends a cell of moves or of EPD that holds the delimiter and has no quotes. */
function rejoined(cells: string[], { names, fen, moves, delimiter }: Layout): string[] {
  const surplus = names.length > 0 ? cells.length - names.length : 0;
  const isCutEpd = fen === names.length - 1 && delimiter === ';';
  const isCutMoves = moves >= 0 && startsGame((cells[moves + 1] ?? '').slice(0, HEAD));
  if (surplus <= 0 || !(isCutEpd || isCutMoves)) return cells;
  const column = isCutEpd ? fen : moves;
  const whole = cells.slice(column, column + surplus + 1).join(isCutEpd ? '; ' : ' ');
  return cells.toSpliced(column, surplus + 1, whole);
}

function rowPiece(cells: string[], layout: Layout, line: number): Piece {
  const fen = fenOf(cells, layout);
  const moves = cells[layout.moves] ?? '';
  const label = cells[layout.id] ?? '';
  const place = { line, id: (label !== fen && unguarded(label)) || undefined };
  if (fen === '' && moves !== '') return { kind: 'game', text: moves, ...place };
  if (fen === '') return { kind: 'refusal', text: whyEmpty(layout), ...place };
  if (isLink(fen)) return { kind: 'link', text: fen, ...place };
  if (isPuzzleRow(cells, layout))
    return { kind: 'position', text: fen, moves, isPuzzle: true, ...place };
  const text = withFields(fen, cells, layout.names) + operationsOf(cells, layout.names);
  return { kind: 'position', text, moves: moves || undefined, ...place };
}

function fenOf(cells: string[], { fen, names }: Layout): string {
  if (fen < 0) return '';
  const given = (cells[fen] ?? '').replace(TEXT_MARKS, '$1$2').replace(/\n/g, ' ');
  if (cells.length === names.length || boardIn(given) >= 0) return given;
  // A delimiter too many or too few has shifted the row.
  const boards = cells.filter((cell) => boardIn(cell) === 0);
  return boards.length === 1 ? boards[0] : given;
}

function withFields(fen: string, cells: string[], names: string[]): string {
  if (fen.includes(' ')) return fen;
  const [side, ...rest] = FIELD_NAMES.map((field) => cells[names.findIndex((n) => field.test(n))]);
  return side ? [fen, side, ...rest.map((field) => field || '-')].join(' ') : fen;
}

const operationsOf = (cells: string[], names: string[]): string =>
  OPERATIONS.map((opcode) => [opcode, cells[names.indexOf(opcode)]])
    .filter(([, operand]) => operand)
    .map(([opcode, operand]) => `; ${opcode} ${operand}`)
    .join('');

const whyEmpty = ({ fen, moves }: Layout): string =>
  fen < 0
    ? `This row has no moves in column ${moves + 1}.`
    : `This row has no FEN in column ${fen + 1}.`;
