// A match against Toga II at equal time, with every game played to its end.
import { DEFAULT_TABLE_MEGABYTES } from '../../src/engine/search/alphabeta/transposition-table';
import type { Standing } from '../../src/study/experiments/match/standing';
import { makeEloText, makeShareText } from '../../src/study/stats/elo';
import { timedCommand } from './command';
import { findProgram } from './peers';
import { report, reportAside } from './report';
import { countFromEnvironment, SAMPLE } from './sample';

const OPENINGS = 100;
const SEED = 1;
const MS_A_MOVE = 50;
const LEAST_PERCENT = 35;

export function benchToga(): void {
  const toga = findProgram('toga2');
  if (!toga) return;
  const hash = `Hash=${DEFAULT_TABLE_MEGABYTES}`;
  const options = {
    second: toga,
    'second-option': hash,
    time: MS_A_MOVE,
    seed: SEED,
    games: 2 * Math.min(OPENINGS, SAMPLE),
    jobs: countFromEnvironment('PLYSCOPE_JOBS', 1),
  };
  const { stdout } = timedCommand([
    'match',
    '--json',
    ...Object.entries(options).map(([name, value]) => `--${name}=${value}`),
  ]);
  const { games, wins, draws, losses, score, elo, first, second } = JSON.parse(
    stdout.trim().split('\n').at(-1) ?? '',
  ) as Standing & Record<'first' | 'second', Standing['conduct'][number]>;
  report(
    `${games} games against Toga II, ${MS_A_MOVE} ms a move`,
    makeShareText(score),
    `≥ ${LEAST_PERCENT}%`,
    100 * score.value >= LEAST_PERCENT,
  );
  reportAside(`${wins} won, ${draws} drawn, ${losses} lost`, `Elo ${makeEloText(elo)}`);
  const [ours, theirs] = [first, second].map(({ meanMs }) => `${meanMs.toFixed(1)} ms`);
  reportAside('Mean time a move', `Plyscope ${ours}, Toga II ${theirs}`);
}
