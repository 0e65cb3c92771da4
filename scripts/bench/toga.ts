// A match against Toga II at equal time, with every game played to its end.
import { DEFAULT_TABLE_MEGABYTES } from '../../src/engine/search/alphabeta/transposition-table';
import { makeEloText, makeShareText } from '../../src/study/stats/elo';
import { playMatch } from './command';
import { findProgram } from './peers';
import { report, reportAside } from './report';

const OPENINGS = 100;
const MS_A_MOVE = 50;
const LEAST_PERCENT = 75;

export function benchToga(): void {
  const toga = findProgram('toga2');
  if (!toga) return;
  const hash = `Hash=${DEFAULT_TABLE_MEGABYTES}`;
  const options = {
    second: toga,
    'second-option': hash,
    time: MS_A_MOVE,
  };
  const { games, wins, draws, losses, score, elo, first, second } = playMatch(OPENINGS, options);
  report(
    `${games} games against Toga II, ${MS_A_MOVE} ms`,
    makeShareText(score),
    `≥ ${LEAST_PERCENT}%`,
    100 * score.value >= LEAST_PERCENT,
  );
  reportAside(`${wins} won, ${draws} drawn, ${losses} lost`, `Elo ${makeEloText(elo)}`);
  const [ours, theirs] = [first, second].map(({ meanMs }) => `${meanMs.toFixed(1)} ms`);
  reportAside('Mean time a move', `Plyscope ${ours}, Toga II ${theirs}`);
}
