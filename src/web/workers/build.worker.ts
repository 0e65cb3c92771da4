// Builds a five-man table, or takes in one from a file.
import { ENDINGS, FIVE_MAN_ENDINGS } from '../../engine/databases/endgames/endings';
import { METRICS, parseTableName, tableName } from '../../engine/databases/endgames/material';
import { BlockFile } from '../../study/endgames/block-file';
import {
  BUILD_COST,
  type BuildOrder,
  FiveManBuild,
  type helpBuild,
} from '../../study/endgames/five-man-build';
import { parseTableFile } from '../../study/endgames/table-file';
import { heatOf, routeOfBoard, viewOfCensus } from '../../study/endgames/table-view';
import { boardOf } from '../../study/notation/line';
import { BLOCKS, keepTable, supplier } from './table-cache';
import type { TableAnswer, TableQuestion } from './tables.worker';
import { serve, WatchedWorker } from './watched-worker';

let build: FiveManBuild | undefined;

function help(order: BuildOrder): Promise<void> {
  const script = new Worker(new URL('./helper.worker.ts', import.meta.url), { type: 'module' });
  const worker = new WatchedWorker<{ helpBuild: typeof helpBuild }>(script, Infinity);
  return worker.call((remote) => remote.helpBuild(order));
}

const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** The analysis as far as it has spread, if it is that of this position. */
function picture({ fen, square }: TableQuestion): Pick<TableAnswer, 'table' | 'heat'> {
  const board = boardOf({ fen, moves: [] });
  const { ending, flipped } = routeOfBoard(board);
  const analysis = build?.analysis;
  if (analysis?.table.ending !== ending || analysis.ply < 0 || square === undefined) return {};
  return {
    table: viewOfCensus(analysis.table, analysis.census(), flipped),
    heat: heatOf(analysis.table, board, square, analysis.ply),
  };
}

const api = {
  run(name: string, threads: number) {
    build = new FiveManBuild(name, { supplier, store: BLOCKS, threads, help, pause });
    return build.run();
  },
  look: (question: TableQuestion | null) => ({
    progress: build?.progress,
    picture: question ? picture(question) : {},
  }),
  stop: () => build?.stop(),

  /** Checks every byte of a table's file, and keeps it. Returns its name, or null if it is no sound table. */
  async admit(file: Blob): Promise<string | null> {
    if (file.size > 1e6 * BUILD_COST.storage) return null;
    const bytes = new Uint8Array(await file.arrayBuffer());
    const blocks = BlockFile.open({
      size: bytes.length,
      read: (from, to) => bytes.subarray(from, to),
    });
    if (blocks) {
      const { name, summary } = blocks.head;
      const steps = blocks.unpack();
      let step = steps.next();
      while (!step.done) step = steps.next();
      if (!step.value || !summary || !FIVE_MAN_ENDINGS.includes(parseTableName(name).ending))
        return null;
      // A copy, as the browser may keep only a pointer to the user's own file.
      await keepTable(name, new Blob([bytes]));
      return name;
    }
    const names = METRICS.flatMap((metric) => ENDINGS.map((ending) => tableName(ending, metric)));
    const name = names.find((own) => parseTableFile(own, bytes));
    if (name) await keepTable(name, bytes);
    return name ?? null;
  },
};

export type BuildApi = typeof api;
serve(api);
