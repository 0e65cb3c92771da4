// Searches and endgame tables, run to their end.
import { indexingOf } from '../../src/engine/databases/endgames/indexing';
import { RowAnalysis } from '../../src/engine/databases/endgames/row-analysis';
import { Rows } from '../../src/engine/databases/endgames/rows';
import { isFiveMan, tablesBefore } from '../../src/engine/databases/endgames/material';
import { Retrograde } from '../../src/engine/databases/endgames/retrograde';
import { EndgameTable } from '../../src/engine/databases/endgames/table';
import { Tablebase } from '../../src/engine/databases/endgames/tablebase';
import { JobRun } from '../../src/study/jobs/run';
import { TextbookSearch } from '../../src/engine/search/depth-first/textbook';

export const minimax = (game, depth) => new TextbookSearch(game, {}).search(depth);
export const alphaBeta = (game, depth) => new TextbookSearch(game, { cutoffs: true }).search(depth);

const solved = new Map();

/** By rows, which only an ending without pawns can be. */
export function solveByRows(name, smaller) {
  const analysis = new RowAnalysis(name, smaller, new ArrayBuffer(Rows.bytesFor(indexingOf(name))));
  Array.from(analysis.lead());
  return analysis.table;
}

export function solveByPositions(name, smaller) {
  const table = new EndgameTable(name);
  Array.from(new Retrograde(table, smaller).run());
  return table;
}

function solve(name) {
  for (const own of [...tablesBefore(name), name].filter((one) => !solved.has(one)))
    solved.set(own, (isFiveMan(own) ? solveByRows : solveByPositions)(own, solved));
  return solved.get(name);
}

export function tablesFor(...endings) {
  const tablebase = new Tablebase();
  for (const name of endings.flatMap((own) => [...tablesBefore(own), own]))
    tablebase.tables.set(name, solve(name));
  return tablebase;
}

/** Advances a run until `isOver`, and hands it each table only when it asks. */
export function slicesUntil(run, tablebase, isOver) {
  const slices = [];
  do {
    const { wanted } = tablebase;
    if (wanted && isFiveMan(wanted)) tablebase.unbuilt.add(wanted);
    else if (wanted) tablebase.tables.set(wanted, solve(wanted));
    tablebase.wanted = null;
    slices.push(run.advance({}));
  } while (!isOver(slices.at(-1)));
  return slices;
}

export function finish(job, tablebase = new Tablebase()) {
  const slices = slicesUntil(new JobRun(job, { tablebase }), tablebase, ({ result }) => result);
  const [depths, moments] = ['depths', 'moments'].map((name) =>
    slices.flatMap((slice) => slice[name]),
  );
  return { depths, moments, result: slices.at(-1).result };
}
