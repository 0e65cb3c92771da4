// A match against Toga II at equal time, with every game played to its end.
import { DEFAULT_TABLE_MEGABYTES } from '../../src/engine/search/alphabeta/transposition-table';
import { EVALUATION_IDS, type EvaluationId } from '../../src/study/jobs/engines';
import { makeEloText, makeShareText } from '../../src/study/stats/elo';
import { playMatch } from './command';
import { findProgram } from './peers';
import { report, reportAside } from './report';

const OPENINGS = 100;
const MS_A_MOVE = 50;
const LEAST_PERCENT = { handwritten: 35, learned: 75 };

export function benchToga(): void {
  const toga = findProgram('toga2');
  if (toga) for (const evaluation of EVALUATION_IDS) play(toga, evaluation);
}

function play(toga: string, evaluation: EvaluationId): void {
  const least = LEAST_PERCENT[evaluation];
  const hash = `Hash=${DEFAULT_TABLE_MEGABYTES}`;
  const options = {
    'first-evaluation': evaluation,
    second: toga,
    'second-option': hash,
    time: MS_A_MOVE,
  };
  const { games, wins, draws, losses, score, elo, first, second } = playMatch(OPENINGS, options);
  report(
    `${games} games against Toga II, ${MS_A_MOVE} ms, ${evaluation}`,
    makeShareText(score),
    `≥ ${least}%`,
    100 * score.value >= least,
  );
  reportAside(`${wins} won, ${draws} drawn, ${losses} lost`, `Elo ${makeEloText(elo)}`);
  const [ours, theirs] = [first, second].map(({ meanMs }) => `${meanMs.toFixed(1)} ms`);
  reportAside('Mean time a move', `Plyscope ${ours}, Toga II ${theirs}`);
}
