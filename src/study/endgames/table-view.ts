// A table as a screen shows it: whole, or as far as the analysis has spread.
import { Board } from '../../engine/chess/board';
import {
  colourOf,
  EMPTY,
  makePiece,
  NO_SQUARE,
  PAWN,
  typeOf,
  WHITE,
} from '../../engine/chess/piece';
import { menOf, type Route, routeOf } from '../../engine/databases/endgames/material';
import {
  type Census,
  censusOf,
  DRAWN,
  type EndgameTable,
  entryOf,
  ILLEGAL,
  isWin,
  pliesOf,
} from '../../engine/databases/endgames/table';
import { makeFen } from '../notation/fen';

export interface HeatCell {
  /** Null for a draw, or for what the analysis has not reached. */
  winner: number | null;
  plies: number;
}

export interface TableView {
  ending: string;
  /** With White to move, and with Black. */
  census: Census[];
  /** The last distance that is known. */
  reached: number;
  /** The distance that is shown. */
  ply: number;
  /** Positions at that distance. */
  samples: string[];
  /** The longest win, or else the longest loss. */
  longest: string | null;
}

const SAMPLES = 3;
/** With the men on b2, g7, d3 and c6, no king is ever in check. */
const QUIET_SQUARES = [9, 54, 19, 42];

function fenWith(men: readonly number[], squares: ArrayLike<number>, side: number): string {
  const board = new Uint8Array(64);
  men.forEach((man, i) => (board[squares[i]] = man));
  const rights = { castling: 0, enPassant: NO_SQUARE };
  return makeFen(new Board({ squares: board, side, ...rights, halfmoves: 0, fullmoves: 1 }));
}

export const quietPosition = (ending: string): string =>
  fenWith(menOf(ending), QUIET_SQUARES, WHITE);

export const menOfBoard = ({ squares }: Board) =>
  Array.from(squares, (piece, square) => ({ piece, square })).filter(
    ({ piece }) => piece !== EMPTY,
  );

export const routeOfBoard = (board: Board): Route =>
  routeOf(menOfBoard(board).map(({ piece }) => piece));

/** Drawn from places spread over the table, so that they differ. */
function samplePositions(
  { indexing, entries }: EndgameTable,
  plies: number,
  flipped: boolean,
): string[] {
  const squares = new Int32Array(indexing.men.length);
  const flip = Number(flipped);
  const men = Array.from(indexing.men, (man) => makePiece(colourOf(man) ^ flip, typeOf(man)));
  const fens = [0, 1].flatMap((side) => {
    const start = side * indexing.sideSize;
    const own = entries.subarray(start, start + indexing.layerSize);
    const [first, last] = [own.indexOf(entryOf(plies)), own.lastIndexOf(entryOf(plies))];
    const found = first < 0 ? [] : [first, own.indexOf(entryOf(plies), (first + last) >> 1), last];
    return found.map((index) => {
      indexing.place(index, squares);
      const mirrored = squares.map((square) => square ^ (56 * flip));
      return fenWith(men, mirrored, side ^ flip);
    });
  });
  return [...new Set(fens)].slice(0, SAMPLES);
}

const finished = new WeakMap<EndgameTable, Census[]>();

/**
 * A table has White for the stronger side, and `flipped` shows it with Black.
 * `spreadTo` is the last final distance of a table that is still being solved.
 */
export function viewOfTable(
  table: EndgameTable,
  flipped: boolean,
  asked = Infinity,
  spreadTo?: number,
): TableView {
  const whole = finished.get(table) ?? [0, 1].map((side) => censusOf(table, side));
  if (spreadTo === undefined) finished.set(table, whole);
  const census = (flipped ? whole.toReversed() : whole).map((own) => ({
    ...own,
    histogram: own.histogram.slice(0, (spreadTo ?? Infinity) + 1),
  }));
  const reached = Math.max(...census.map(({ histogram }) => histogram.length - 1));
  const ply = Math.min(asked, reached);
  const longest =
    reached < 0 || spreadTo !== undefined
      ? null
      : samplePositions(
          table,
          reached > 0 && reached % 2 === 0 ? reached - 1 : reached,
          flipped,
        ).at(0);
  return {
    ending: table.ending,
    census,
    reached,
    ply,
    samples: ply < 0 ? [] : samplePositions(table, ply, flipped),
    longest: longest ?? null,
  };
}

/** By square: the result with the man from `from` standing there, as known at `ply`. Null where that is no position. */
export function heatOf(
  table: EndgameTable,
  board: Board,
  from: number,
  ply: number,
): (HeatCell | null)[] {
  const men = menOfBoard(board);
  const route = routeOfBoard(board);
  const isPawn = typeOf(board.squares[from]) === PAWN;
  return Array.from(board.squares, (occupant, to) => {
    if ((occupant !== EMPTY && to !== from) || (isPawn && (to < 8 || to >= 56))) return null;
    const squares = Int32Array.from(men, ({ square }) => (square === from ? to : square));
    const entry = table.entryAt(route, squares, board.side);
    if (entry === ILLEGAL) return null;
    return entry === DRAWN || pliesOf(entry) > ply
      ? { winner: null, plies: 0 }
      : { winner: board.side ^ Number(!isWin(entry)), plies: pliesOf(entry) };
  });
}

export function withManMoved(board: Board, from: number, to: number): string {
  const men = menOfBoard(board);
  return fenWith(
    men.map(({ piece }) => piece),
    men.map(({ square }) => (square === from ? to : square)),
    board.side,
  );
}
