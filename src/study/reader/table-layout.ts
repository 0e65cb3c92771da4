// Whether a line starts a table, and which of its columns hold the chess.
import { isStandardOpcode } from '../notation/epd';
import { parseLink } from './link';
import { boardIn, HEAD, isLink, isMoveLike, looksDamaged, startsGame } from './shapes';
import { columnName, DELIMITERS, splitCells } from './table-cells';

export interface Layout {
  delimiter: string;
  /** Indices of columns, or -1. */
  fen: number;
  moves: number;
  id: number;
  /** Empty if the table has no header. */
  names: string[];
}

type Row = string[];
type CellTest = (cell: string) => boolean;

/** Names of columns, the likeliest first. A plain name needs no row to bear it out. */
const PLAIN_FEN_NAMES = [/^fen$/, /^epd$/];
const FEN_NAMES = [
  ...PLAIN_FEN_NAMES,
  /^(?:\w+ )?fens?(?: \w+)?$/,
  /^(?:start\w* |initial )?(?:positions?|board)$/,
];
const PLAIN_MOVES_NAMES = [/^pgn$/, /^moves$/];
const MOVES_NAMES = [
  ...PLAIN_MOVES_NAMES,
  /^(?:move ?(?:text|list)|san|uci|an|line|game|\w+ moves|moves \w+)$/,
];
const ID_NAMES = [/^id$/, /^(?:puzzle|game|position) ?id$/, /^(?:name|title|label)$/];

const FEN_ALONE = /^\S+ [wb](?: [A-Za-z-]{1,4}(?: (?:-|[a-h]\d)(?: \d+){0,2})?)?$/;
const TAG_NUMBER_OR_TWO_WORDS = /^(?:\[|1\.|\S+ \S)/;

const columnsNamed = (names: string[], patterns: RegExp[]): number[] =>
  patterns.flatMap((pattern) => names.flatMap((name, i) => (pattern.test(name) ? [i] : [])));

export const namesChess = (names: string[]): boolean =>
  columnsNamed(names, [...FEN_NAMES, ...MOVES_NAMES]).length > 0;

const holdsFen: CellTest = (cell) => (isLink(cell) ? parseLink(cell).ok : boardIn(cell) === 0);
const isFenAlone: CellTest = (cell) => FEN_ALONE.test(cell) && boardIn(cell) === 0;
const opensMoves: CellTest = (cell) => startsGame(cell.slice(0, HEAD)) && /\p{L}/u.test(cell);
/** One word may be a square or a code, so it does not show a column of moves. */
const holdsMoves: CellTest = (cell) => TAG_NUMBER_OR_TWO_WORDS.test(cell) && opensMoves(cell);
const holdsChess: CellTest = (cell) => boardIn(cell) >= 0 || isLink(cell) || holdsMoves(cell);

const PUZZLE_NAME = /^(?:puzzle ?id|rating ?deviation|nb ?plays)$/;
const PAIRS_OF_UCI = /^(?:(?:[a-h][1-8][a-h][1-8][qrbn]?(?: |$)){2})+$/;

/** Whether the row is of Lichess's puzzles, known by their header or by the ratings after the moves. */
export const isPuzzleRow = (row: Row, { fen, moves, names }: Layout): boolean =>
  PAIRS_OF_UCI.test(row[moves] ?? '') &&
  (names.some((name) => PUZZLE_NAME.test(name)) ||
    (fen === 1 &&
      moves === 2 &&
      /^\w{5},\d+,\d+,-?\d+$/.test([row[0], ...row.slice(3, 6)].join())));

/** The layout of the table that starts with `line`, or null. `below` has the next lines of text. */
export function detectLayout(line: string, below: string[]): Layout | null {
  for (const delimiter of DELIMITERS.filter((mark) => line.includes(mark))) {
    const [first, ...rows] = [line, ...below].map((text) => splitCells(text, delimiter));
    const layout = first.some(holdsChess)
      ? headless(first, rows, delimiter)
      : headed(first, rows, delimiter);
    if (layout) return layout;
  }
  const isColumnOfMoves = columnName(line) === 'moves' && holdsMoves(below.at(0) ?? '');
  return isColumnOfMoves ? { delimiter: '\t', fen: -1, moves: 0, id: -1, names: ['moves'] } : null;
}

function headed(header: Row, rows: Row[], delimiter: string): Layout | null {
  if (header.length < 2) return null;
  const names = header.map(columnName);
  const isAligned = (rows.at(0) ?? header).length === header.length;
  if (!namesChess(names)) return isAligned ? underUnknownNames(header, rows, delimiter) : null;

  const everyColumn = isAligned ? [...names.keys()] : [];
  const shown = (columns: number[], holds: CellTest) =>
    columns.find((column) => rows.some((row) => holds(row[column] ?? '')));
  const claimed = (patterns: RegExp[]) =>
    isAligned ? columnsNamed(names, patterns).at(0) : undefined;
  const fen =
    shown(columnsNamed(names, FEN_NAMES), holdsFen) ??
    claimed(PLAIN_FEN_NAMES) ??
    shown(everyColumn, holdsFen);
  const namedMoves = shown(columnsNamed(names, MOVES_NAMES), opensMoves);
  // GoDeepRatios a FEN, a column named moves may hold their number.
  const holdsCount = (column: number) => /^\d+$/.test(rows.at(0)?.[column] ?? '');
  const claimedMoves = claimed(PLAIN_MOVES_NAMES);
  const moves =
    fen === undefined
      ? (namedMoves ?? shown(everyColumn, holdsMoves) ?? claimedMoves)
      : (namedMoves ??
        (claimedMoves === undefined || holdsCount(claimedMoves) ? -1 : claimedMoves));
  if (moves === undefined) return null;
  return { delimiter, fen: fen ?? -1, moves, id: idColumn(names), names };
}

function underUnknownNames(header: Row, rows: Row[], delimiter: string): Layout | null {
  // Where the true header comes first, this line is a title.
  const model = rows.find((row) => row.some(holdsChess) || namesChess(row.map(columnName)));
  const layout = model?.length === header.length ? headless(model, rows, delimiter) : null;
  if (!layout || header.some(looksDamaged)) return layout;
  const names = header.map(columnName);
  return { ...layout, id: idColumn(names), names };
}

const idColumn = (names: string[]): number => columnsNamed(names, ID_NAMES).at(0) ?? -1;

function headless(first: Row, rows: Row[], delimiter: string): Layout | null {
  if (first.length < 2) return null;
  const puzzles = { delimiter, fen: 1, moves: 2, id: 0, names: [] };
  if (isPuzzleRow(first, puzzles)) return puzzles;
  const fen = first.findIndex(isFenAlone);
  const moves = first.findIndex(
    (cell, column) =>
      holdsMoves(cell) || (isMoveLike(cell) && rows.some((row) => holdsMoves(row[column] ?? ''))),
  );
  if (fen === 0)
    return isPositionLine(first, delimiter) ? null : { delimiter, fen, moves, id: -1, names: [] };
  const isTable = (fen > 0 || first.findIndex(holdsMoves) > 0) && isLabel(first[0]);
  return isTable ? { delimiter, fen, moves, id: 0, names: [] } : null;
}

/** Whether what follows the FEN is more FENs, its own operations, or its own last fields. */
function isPositionLine([fen, ...rest]: Row, delimiter: string): boolean {
  const filled = rest.filter((cell) => cell !== '');
  if (delimiter === ';' || (filled.length > 0 && filled.every(holdsFen))) return true;
  const hasOperations = isStandardOpcode(rest[0].split(' ', 1)[0]) || rest.join().includes(';');
  return delimiter === '\t' && (hasOperations || fen.split(' ').length < 6);
}

/** Whether a first cell is no part of a game or a position. */
function isLabel(cell: string): boolean {
  const isCode = /^[a-h]\d$/i.test(cell);
  return (isCode || !startsGame(cell)) && boardIn(cell) < 0 && !/^[{[]/.test(cell);
}
