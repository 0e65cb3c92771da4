// The engine as Node itself loads it, which is several times faster than under Vitest's module loader.
import { tsImport } from 'tsx/esm/api';

const engine = await tsImport('./fast-exports.ts', import.meta.url);
export const { boardAt, searchedChess, search } = engine;
export const minimax = (game, depth) => new engine.TextbookSearch(game, {}).search(depth);
export const alphaBeta = (game, depth) =>
  new engine.TextbookSearch(game, { cutoffs: true }).search(depth);
export const { boardOf, censusOf, FortressRun, lookUp, JobRun, parseStage, Tablebase } = engine;
export const { ExplainRun, LanesStudy, SearchMemory, startSimulation } = engine;

const solved = new Map();

function solve(ending) {
  for (const own of engine.endingsFor(ending).filter((name) => !solved.has(name))) {
    const table = new engine.EndgameTable(own);
    Array.from(new engine.Retrograde(table, solved).run());
    solved.set(own, table);
  }
  return solved.get(ending);
}

export function tablesFor(...endings) {
  const tablebase = new Tablebase();
  for (const ending of endings.flatMap(engine.endingsFor))
    tablebase.tables.set(ending, solve(ending));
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
