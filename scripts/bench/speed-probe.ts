// Bundled and run in the browser by `speed.ts`.
import { JobRun } from '../../src/study/jobs/run';
import { prepareStockfish } from '../../src/web/workers/stockfish';

const stockfish = prepareStockfish().then((make) => make());

/** The nodes and milliseconds of the built-in engine, and then of Stockfish. */
async function race(fen: string, time: number): Promise<{ nodes: number; ms: number }[]> {
  const game = { fen, moves: [] };
  const job = { ...game, algorithm: 'alphabeta' as const, lines: 1, off: [], pinned: [], time };
  const ours = new JobRun(job, { clock: () => performance.now() }).advance();
  const theirs = await (await (await stockfish).fresh()).search(game, { movetime: time });
  return [ours, theirs].map(({ nodes, ms }) => ({ nodes, ms }));
}

const probe = { race };
Object.assign(globalThis, { probe });
export type SpeedProbeScope = typeof globalThis & { probe: typeof probe };
