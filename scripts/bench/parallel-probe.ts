// Bundled and run in the browser by `parallel.ts`.
import type { Evaluation } from '../../src/engine/chess/chess-game';
import { MATERIAL } from '../../src/engine/search/parallel/minix';
import { alphaBetaRun } from '../../src/study/games/chess';
import { boardOf } from '../../src/study/notation/line';
import { type SimulationJob, startSimulation } from '../../src/study/parallel/simulation';

const MINIX_NODES = 200_000;

function timeOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const timeSearch = (fen: string, nodes: number, evaluation?: Evaluation): number =>
  timeOf(() => alphaBetaRun(boardOf({ fen, moves: [] }), { nodes }, { evaluation }).advance());

/** The milliseconds of a simulation, and then of a real search of as many nodes. */
function race(job: SimulationJob): [number, number] {
  let nodes = 0;
  const simulated = timeOf(() => (nodes = startSimulation(job).advance()?.nodes ?? 0));
  return [simulated, timeSearch(job.fen, nodes)];
}

function minixNode(fens: string[]): number {
  const total = (evaluation?: Evaluation): number =>
    fens.reduce((sum, fen) => sum + timeSearch(fen, MINIX_NODES, evaluation), 0);
  total(MATERIAL);
  return total(MATERIAL) / total();
}

const probe = { race, minixNode };
Object.assign(globalThis, { probe });
export type ParallelProbeScope = typeof globalThis & { probe: typeof probe };
