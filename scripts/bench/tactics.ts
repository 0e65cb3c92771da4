// The searches that choose a move, on the 300 positions of Win at Chess.
import { type Algorithm, ALGORITHMS } from '../../src/engine/search/algorithms';
import type { Result } from '../../src/study/jobs/reports';
import { cliRecords } from '../cli-records';
import { dataLines, hasData, NO_DATA } from '../outside-data';
import { isRight } from './published-move';
import { report } from './report';

const NODES = 1_000_000;
const LEAST_RIGHT = {
  bstar: 267,
  pbstar: 276,
  conspiracy: 255,
  bpip: 240,
  metagreedy: 200,
  'fixed-width': 200,
  mcts: 200,
};
const MOST_BEHIND_ALPHA_BETA = 5;
/** B* claims to have proved its move when it separates, so it must then seldom be wrong. */
const LEAST_PERCENT_WHEN_SEPARATED = 97;

type Tactician = keyof typeof LEAST_RIGHT | 'mtdf';

async function solve(algorithm: Algorithm) {
  const lines = dataLines('win-at-chess.epd');
  const options = ['--algorithm', algorithm, '--nodes', String(NODES)];
  const results = await cliRecords<Result>('result', 'analyse', lines, options);
  if (results.length !== lines.length)
    throw new Error(`${algorithm} answered ${results.length} of ${lines.length} positions.`);
  return { lines, results, right: results.filter((result, i) => isRight(lines[i], result)) };
}

async function measure(algorithm: Tactician): Promise<void> {
  const { lines, results, right } = await solve(algorithm);
  const { name } = ALGORITHMS[algorithm];
  const least =
    algorithm === 'mtdf'
      ? (await solve('alphabeta')).right.length - MOST_BEHIND_ALPHA_BETA
      : LEAST_RIGHT[algorithm];
  report(
    `${name}, Win at Chess`,
    `${right.length} of ${lines.length} right`,
    `≥ ${least}`,
    right.length >= least,
  );

  const separated = results.filter(({ outcome }) => outcome === 'separated');
  const wrongly = separated.filter((result) => !right.includes(result));
  const rightly = separated.length - wrongly.length;
  if (wrongly.length > 0) {
    const numbers = wrongly.map((result) => results.indexOf(result) + 1).join(', ');
    console.log(`        Separated ${separated.length} times, wrongly in positions ${numbers}.`);
  }
  if (algorithm !== 'bstar') return;

  const percent = (100 * rightly) / Math.max(1, separated.length);
  report(
    `${name}, right when it separates`,
    `${rightly} of ${separated.length}, ${percent.toFixed(1)}%`,
    `≥ ${LEAST_PERCENT_WHEN_SEPARATED}%`,
    percent >= LEAST_PERCENT_WHEN_SEPARATED,
  );
}

const benchOf =
  (...algorithms: Tactician[]) =>
  async (): Promise<void> => {
    if (hasData) for (const algorithm of algorithms) await measure(algorithm);
    else console.log(NO_DATA);
  };

export const TACTICS = {
  tactics: benchOf('bstar', 'pbstar', 'conspiracy'),
  bstar: benchOf('bstar'),
  pbstar: benchOf('pbstar'),
  conspiracy: benchOf('conspiracy'),
  mtdf: benchOf('mtdf'),
  bpip: benchOf('bpip'),
  metagreedy: benchOf('metagreedy'),
  'fixed-width': benchOf('fixed-width'),
  mcts: benchOf('mcts'),
};
