// What a node costs each best-first search, beside what it costs alpha-beta.
import { type Algorithm, BEST_FIRST } from '../../src/study/jobs/algorithms';
import type { Result } from '../../src/study/jobs/reports';
import { cliRecords } from '../cli-records';
import { MIDDLEGAMES } from './middlegames';
import { report } from './report';

const NODES = 300_000;
const MOST_RATIO = 1.5;

async function nanosecondsPerNode(algorithm: Algorithm): Promise<number> {
  const options = ['--algorithm', algorithm, '--nodes', String(NODES)];
  // The first search of a process also pays for compiling, so it is not counted.
  const positions = [MIDDLEGAMES[0], ...MIDDLEGAMES];
  const results = (await cliRecords<Result>('result', 'analyse', positions, options)).slice(1);
  const total = (field: 'ms' | 'nodes'): number =>
    results.reduce((sum, result) => sum + result[field], 0);
  return (1e6 * total('ms')) / total('nodes');
}

export async function benchCost(): Promise<void> {
  const alphaBeta = await nanosecondsPerNode('alphabeta');
  for (const [algorithm, { name }] of Object.entries(BEST_FIRST)) {
    const cost = await nanosecondsPerNode(algorithm as Algorithm);
    const ratio = cost / alphaBeta;
    report(
      `${name}, a node`,
      `${cost.toFixed(0)} ns, ${ratio.toFixed(2)} × alpha-beta's ${alphaBeta.toFixed(0)} ns`,
      `≤ ${MOST_RATIO} ×`,
      ratio <= MOST_RATIO,
    );
  }
}
