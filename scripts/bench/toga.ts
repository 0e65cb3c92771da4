// A match against Toga II at equal time, with every game played to its end.
import { playMatch } from '../../src/study/experiments/match/match';
import { balancedOpenings } from '../../src/study/experiments/match/openings';
import { standingOf } from '../../src/study/experiments/match/standing';
import { makeEloText, makeShareText } from '../../src/study/stats/elo';
import { findProgram, PLYSCOPE, setupFor } from './peers';
import { report, reportAside } from './report';
import { countFromEnvironment, SAMPLE } from './sample';

const OPENINGS = 100;
const SEED = 1;
const MS_A_MOVE = 50;
const LEAST_PERCENT = 35;

export async function benchToga(): Promise<void> {
  const toga = findProgram('toga2');
  if (!toga) return;
  const source = balancedOpenings(SEED);
  const plan = {
    contestants: [PLYSCOPE, [toga]].map((command) => ({
      setup: setupFor(command),
      limits: { movetime: MS_A_MOVE },
    })),
    openings: Array.from({ length: Math.min(OPENINGS, SAMPLE) }, () => source.next().value),
    adjudicated: false,
    jobs: countFromEnvironment('PLYSCOPE_JOBS', 1),
  };
  const played = await playMatch(plan, ({ index, fault }) => {
    if (fault) console.log(`        Game ${index + 1} was forfeited. ${fault}`);
  });
  const { games, wins, draws, losses, score, elo, conduct } = standingOf(played);
  report(
    `${games} games against Toga II, ${MS_A_MOVE} ms a move`,
    makeShareText(score),
    `≥ ${LEAST_PERCENT}%`,
    100 * score.value >= LEAST_PERCENT,
  );
  reportAside(`${wins} won, ${draws} drawn, ${losses} lost`, `Elo ${makeEloText(elo)}`);
  const [ours, theirs] = conduct.map(({ meanMs }) => `${meanMs.toFixed(1)} ms`);
  reportAside('Mean time a move', `Plyscope ${ours}, Toga II ${theirs}`);
}
