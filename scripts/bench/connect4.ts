// Connect Four, solved from the empty board.
import type { Census } from '../../src/study/games/census';
import type { Result } from '../../src/study/jobs/reports';
import { cliRecords } from '../cli-records';
import { report } from './report';

const BOARDS = [
  { size: '5x4', winner: 'draw', seconds: 5 },
  { size: '6x4', winner: 'second', seconds: 60 },
];

/** Tromp's numbers of positions on the usual board, from ply 9. The tests have the earlier ones. */
const POSITIONS = [558_186, 1_662_623];

export async function benchConnectFour(): Promise<void> {
  for (const [i, known] of POSITIONS.entries()) {
    const options = ['--game=connect4', '--census', `--depth=${9 + i}`];
    const [{ positions }] = await cliRecords<Census>('perft', 'perft', ['start'], options);
    report(`Positions after ${9 + i} plies`, String(positions), String(known), positions === known);
  }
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
