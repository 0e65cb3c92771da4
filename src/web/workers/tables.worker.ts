// Looks positions up, and builds the tables that they need a slice at a time.
import { type Metric, tableName } from '../../engine/databases/endgames/material';
import { unlessTableMissing } from '../../engine/databases/endgames/tablebase';
import type { BuildProgress } from '../../study/endgames/build-progress';
import { type LookUp, lookUpIfHeld } from '../../study/endgames/look-up';
import {
  type HeatCell,
  heatOf,
  routeOfBoard,
  type TableView,
  viewOfTable,
} from '../../study/endgames/table-view';
import { boardOf } from '../../study/notation/line';
import { cacheWarnings, supplier } from './table-cache';
import { serve } from './watched-worker';

const SLICE_MS = 120;

export interface TableQuestion {
  fen: string;
  metric?: Metric;
  /** With this, the table is shown too: the heat map of the man on this square, as known at `ply`. */
  square?: number;
  ply?: number;
}

export interface TableAnswer {
  /** Absent while tables are being got. */
  lookUp?: LookUp;
  building?: BuildProgress;
  /** The five-man table that it needs, if that has not been built. */
  unbuilt?: string;
  /** Of the position's ending, or of the smaller one that is being built. */
  table?: TableView;
  heat?: (HeatCell | null)[];
  warning?: string;
}

async function ask({ fen, metric = 'mate', square, ply }: TableQuestion): Promise<TableAnswer> {
  await supplier.ready();
  const board = boardOf({ fen, moves: [] });
  const { ending, flipped } = routeOfBoard(board);
  const name = tableName(ending, metric);
  const found = unlessTableMissing(() => lookUpIfHeld(supplier.tablebase, board, metric));
  if (found === null) {
    supplier.lookAgain();
    return { unbuilt: name, warning: cacheWarnings.at(-1) };
  }
  const building = found ? undefined : (supplier.work(SLICE_MS) ?? undefined);
  const answer = { lookUp: found, building, warning: cacheWarnings.at(-1) };
  const whole = supplier.tablebase.tables.get(name);
  const table = whole ?? supplier.building?.table;
  if (square === undefined || !table || ending === 'KK') return answer;
  const view = whole
    ? viewOfTable(table, flipped, ply)
    : viewOfTable(table, flipped, Infinity, supplier.building?.ply);
  const heat = () => unlessTableMissing(() => heatOf(table, board, square, view.ply));
  return {
    ...answer,
    table: view,
    heat: table.name === name && view.ply >= Number(!whole) - 1 ? heat() : undefined,
  };
}

const api = { ask };
export type TablesApi = typeof api;
serve(api);
