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
import { menOf, type Metric, type Route, routeOf } from '../../engine/databases/endgames/material';
import { DRAWN, ILLEGAL, isWin, pliesOf } from '../../engine/databases/endgames/entry';
import type { Census, Summary, Table } from '../../engine/databases/endgames/table';
import { makeFen } from '../notation/fen';

export interface HeatCell {
  /** Null for a draw, or for what the analysis has not reached. */
  winner: number | null;
  plies: number;
}

export interface TableView {
  ending: string;
  metric: Metric;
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
/** With the men on b2, g7, d3, c6 and f4, no king is ever in check. */
const QUIET_SQUARES = [9, 54, 19, 42, 29];

export function fenWith(men: readonly number[], squares: ArrayLike<number>, side: number): string {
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

function samplePositions(
  { indexing }: Table,
  summary: Summary,
  plies: number,
  flipped: boolean,
): string[] {
  const squares = new Int32Array(indexing.men.length);
  const flip = Number(flipped);
  const men = Array.from(indexing.men, (man) => makePiece(colourOf(man) ^ flip, typeOf(man)));
  const fens = summary.flatMap(({ samples }, side) =>
    (samples[plies] ?? []).map((index) => {
      indexing.place(index, squares);
      const mirrored = squares.map((square) => square ^ (56 * flip));
      return fenWith(men, mirrored, side ^ flip);
    }),
  );
  return fens.slice(0, SAMPLES);
}

/** A table has White for the stronger side, and `flipped` shows it with Black. `spreadTo` is its last final distance. */
export function viewOfCensus(
  { ending, metric }: Table,
  counted: Census[],
  flipped: boolean,
  spreadTo = Infinity,
): TableView {
  const census = (flipped ? counted.toReversed() : counted).map(({ legal, draws, histogram }) => ({
    ...{ legal, draws },
    histogram: histogram.slice(0, spreadTo + 1),
  }));
  const reached = Math.max(...census.map(({ histogram }) => histogram.length - 1));
  return { ending, metric, census, reached, ply: reached, samples: [], longest: null };
}

const finished = new WeakMap<Table, Summary>();

/** With `spreadTo`, the table is still being solved. */
export function viewOfTable(
  table: Table,
  flipped: boolean,
  asked = Infinity,
  spreadTo?: number,
): TableView {
  const summary = finished.get(table) ?? table.summarise();
  if (spreadTo === undefined) finished.set(table, summary);
  const view = viewOfCensus(table, summary, flipped, spreadTo);
  const { reached } = view;
  const ply = Math.min(asked, reached);
  const at = (plies: number): string[] => samplePositions(table, summary, plies, flipped);
  const longest =
    spreadTo === undefined && at(reached > 0 && reached % 2 === 0 ? reached - 1 : reached).at(0);
  return { ...view, ply, samples: at(ply), longest: longest || null };
}

/** By square: the result with the man from `from` standing there, as known at `ply`. Null where that is no position. */
export function heatOf(table: Table, board: Board, from: number, ply: number): (HeatCell | null)[] {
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
