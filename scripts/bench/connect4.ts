// Connect Four, solved from the empty board.
import type { Result } from '../../src/study/jobs/reports';
import { cliRecords } from '../cli-records';
import { report } from './report';

const BOARDS = [
  { size: '5x4', winner: 'draw', seconds: 5 },
  { size: '6x4', winner: 'second', seconds: 60 },
];

export async function benchConnectFour(): Promise<void> {
  for (const { size, winner, seconds } of BOARDS) {
    const began = performance.now();
    const [result] = await cliRecords<Result>(
      'result',
      'analyse',
      ['start'],
      ['--game=connect4', `--size=${size}`],
    );
    const took = (performance.now() - began) / 1000;
    const measured = `${result.winner ?? 'unsolved'}, in ${took.toFixed(1)} s and ${result.nodes} nodes`;
    report(
      `Connect Four on ${size}`,
      measured,
      `${winner}, in ${seconds} s`,
      result.winner === winner && took <= seconds,
    );
  }
}
