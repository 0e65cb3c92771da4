// What a node costs each best-first search, beside what it costs alpha-beta.
import { ALGORITHM_IDS, ALGORITHMS, hasDepths } from '../../src/engine/search/algorithms';
import type { Result } from '../../src/study/jobs/reports';
import { cliRecords } from '../cli-records';
import { MIDDLEGAMES } from './middlegames';
import { report } from './report';

const BEST_FIRST = ALGORITHM_IDS.filter((id) => !hasDepths(id));

const NODES = 200_000;
/** Other work on the machine only ever adds time, so each position's fastest round counts. */
const ROUNDS = 3;
const MOST_RATIO = 1.5;

async function search(algorithm: string): Promise<Result[]> {
  const options = ['--algorithm', algorithm, '--nodes', String(NODES)];
  // The first search of a process also pays for compiling, so it is not counted.
  const positions = [MIDDLEGAMES[0], ...MIDDLEGAMES];
  return (await cliRecords<Result>('result', 'analyse', positions, options)).slice(1);
}

function nanosecondsPerNode(rounds: Result[][]): number {
  let [ms, nodes] = [0, 0];
  for (const [position, result] of rounds[0].entries()) {
    ms += Math.min(...rounds.map((round) => round[position].ms));
    nodes += result.nodes;
  }
  return (1e6 * ms) / nodes;
}

export async function benchCost(): Promise<void> {
  const rounds: Record<string, Result[][]> = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const algorithm of ['alphabeta', ...BEST_FIRST]) {
      (rounds[algorithm] ??= []).push(await search(algorithm));
    }
  }
  const alphaBeta = nanosecondsPerNode(rounds.alphabeta);
  for (const algorithm of BEST_FIRST) {
    const { name } = ALGORITHMS[algorithm];
    const cost = nanosecondsPerNode(rounds[algorithm]);
    const ratio = cost / alphaBeta;
    report(
      `${name}, a node`,
      `${cost.toFixed(0)} ns, ${ratio.toFixed(2)} × alpha-beta's ${alphaBeta.toFixed(0)} ns`,
      `≤ ${MOST_RATIO} ×`,
      ratio <= MOST_RATIO,
    );
  }
}
