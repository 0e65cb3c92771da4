// The best-first searches on ordinary positions, and the proof of a gain there and in tactics.
import { mean } from 'simple-statistics';
import { type Algorithm, ALGORITHMS } from '../../src/engine/search/algorithms';
import type { Result } from '../../src/study/jobs/reports';
import { cliRecords } from '../cli-records';
import { dataLines, hasData, NO_DATA } from '../outside-data';
import { isRight } from './published-move';
import { heldOutSet, quietSet } from './quiet-set';
import { report, reportAside } from './report';

const QUIET_NODES = 200_000;
const OTHERS = ['probe', 'mtdf', 'sss', 'bpip', 'metagreedy', 'fixed-width', 'mcts'] as const;
/** Version 0.1's mean losses on the held-out set, in centipawns. */
export const FIRST_LOSSES = { alphabeta: 15.6, bstar: 32.7, pbstar: 26.3, conspiracy: 30.2 };

export async function quietLoss(algorithm: Algorithm): Promise<number> {
  const positions = await heldOutSet();
  const results = await cliRecords<Result>(
    'result',
    'analyse',
    positions.map(({ fen }) => fen),
    [`--algorithm=${algorithm}`, `--nodes=${QUIET_NODES}`],
  );
  return mean(positions.map(({ losses }, i) => losses[results[i].bestMove ?? '']));
}

export async function benchQuiet(): Promise<void> {
  if (!hasData) {
    console.log(NO_DATA);
    return;
  }
  for (const algorithm of ['bstar', 'pbstar', 'conspiracy'] as const) {
    const first = FIRST_LOSSES[algorithm];
    const [loss, target] = [await quietLoss(algorithm), (FIRST_LOSSES.alphabeta + first) / 2];
    report(
      `${ALGORITHMS[algorithm].name}, mean loss`,
      `${loss.toFixed(1)}, from ${first}`,
      `≤ ${target.toFixed(1)}`,
      loss <= target,
    );
  }
}

export async function benchOthersInQuiet(): Promise<void> {
  if (!hasData) {
    console.log(NO_DATA);
    return;
  }
  for (const algorithm of OTHERS)
    reportAside(ALGORITHMS[algorithm].name, (await quietLoss(algorithm)).toFixed(1));
}

export async function benchGoals(): Promise<void> {
  if (!hasData) {
    console.log(NO_DATA);
    return;
  }
  const prove = (positions: string[]): Promise<Result[]> =>
    cliRecords<Result>('result', 'analyse', positions, [
      '--algorithm=proof',
      '--goal=100',
      '--nodes=1000000',
    ]);
  const level = await prove((await quietSet('tuning')).slice(300, 400).map(({ fen }) => fen));
  const decided = level.filter(({ outcome }) => outcome !== 'budget').length;
  report(
    'A pawn in level middlegames: decided',
    `${decided} of ${level.length}`,
    '80%',
    decided >= 0.8 * level.length,
  );
  const lines = dataLines('win-at-chess.epd');
  const right = (await prove(lines)).filter((result, i) => isRight(lines[i], result)).length;
  report(
    'A pawn in Win at Chess: proved with the book’s move',
    `${right} of ${lines.length}`,
    'half',
    2 * right >= lines.length,
  );
}
