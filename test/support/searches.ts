// Searches and endgame tables, run to their end.
import { endingsFor } from '../../src/engine/databases/endgames/material';
import { Retrograde } from '../../src/engine/databases/endgames/retrograde';
import { EndgameTable } from '../../src/engine/databases/endgames/table';
import { Tablebase } from '../../src/engine/databases/endgames/tablebase';
import { JobRun } from '../../src/study/jobs/run';
import { TextbookSearch } from '../../src/engine/search/depth-first/textbook';

export const minimax = (game, depth) => new TextbookSearch(game, {}).search(depth);
export const alphaBeta = (game, depth) => new TextbookSearch(game, { cutoffs: true }).search(depth);

const solved = new Map();

function solve(ending) {
  for (const own of endingsFor(ending).filter((name) => !solved.has(name))) {
    const table = new EndgameTable(own);
    Array.from(new Retrograde(table, solved).run());
    solved.set(own, table);
  }
  return solved.get(ending);
}

export function tablesFor(...endings) {
  const tablebase = new Tablebase();
  for (const ending of endings.flatMap(endingsFor)) tablebase.tables.set(ending, solve(ending));
  return tablebase;
}

/** Advances a run until `isOver`, and hands it each table only when it asks. */
export function slicesUntil(run, tablebase, isOver) {
  const slices = [];
  do {
    if (tablebase.wanted) tablebase.tables.set(tablebase.wanted, solve(tablebase.wanted));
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
