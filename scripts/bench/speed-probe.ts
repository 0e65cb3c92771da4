// Bundled and run in the browser by `speed.ts`.
import { USUAL_EVALUATION } from '../../src/study/jobs/engines';
import { prepareEvaluation } from '../../src/study/jobs/evaluations';
import { usualSettings } from '../../src/study/jobs/job';
import { JobRun } from '../../src/study/jobs/run';
import { prepareEngine } from '../../src/web/workers/uci-engines';

const stockfish = prepareEngine('stockfish').then(({ make }) => make());

/** The nodes and milliseconds of the built-in engine, and then of Stockfish. */
async function race(fen: string, time: number): Promise<{ nodes: number; ms: number }[]> {
  const game = { fen, moves: [] };
  await prepareEvaluation(USUAL_EVALUATION);
  const job = { ...usualSettings('alphabeta', { lines: 1, time }), ...game, pinned: [] };
  const ours = new JobRun(job, { clock: () => performance.now() }).advance();
  const theirs = await (await (await stockfish).fresh()).search(game, { movetime: time });
  return [ours, theirs].map(({ nodes, ms }) => ({ nodes, ms }));
}

const probe = { race };
Object.assign(globalThis, { probe });
export type SpeedProbeScope = typeof globalThis & { probe: typeof probe };
