// KRBKR: its build, a cold probe, and the advice rules that it judges.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { askTables } from '../../src/cli/io/tables';
import { adviceCase } from '../../src/study/advice/cases';
import { RULES } from '../../src/study/advice/rules';
import {
  followerOf,
  type Group,
  GROUPS,
  type Player,
  scoreOf,
} from '../../src/study/advice/scores';
import { prepareEvaluation } from '../../src/study/jobs/evaluations';
import { withFolder } from '../scratch';
import { timedCommand } from './command';
import { report, reportAside } from './report';

const LONGEST_MATE = 'k7/7r/3K4/8/6B1/8/4R3/8 w';
/** The rules were written and ordered on seed 1. */
const [SEED, CASES] = [77, 900];

async function scoreAdvice(seed: number, count: number): Promise<void> {
  await prepareEvaluation('learned');
  const cases = await askTables((tablebase) =>
    Array.from({ length: count }, (_, i) => adviceCase(tablebase, i, seed)),
  );
  for (const [group, { name, role }] of Object.entries(GROUPS)) {
    const own = cases.filter((one) => one.group === (group as Group));
    const players: Record<string, Player> = {
      rules: followerOf(RULES[role].map(({ id }) => id)),
      'four plies': ({ plain }) => plain,
      engine: ({ engine }) => engine,
    };
    for (const [who, player] of Object.entries(players)) {
      const { kept, wasted } = scoreOf(own, player);
      reportAside(
        `${name}: ${who}`,
        `${kept} of ${own.length}${wasted === null ? '' : `, ${wasted.toFixed(1)} moves wasted`}`,
      );
    }
  }
}

export const benchFiveMen = (): Promise<void> =>
  withFolder(async (folder) => {
    const usual = process.env.PLYSCOPE_CACHE ?? '';
    process.env.PLYSCOPE_CACHE = folder;
    const build = timedCommand(['endgame', 'KRBKR', '--jobs=2', '--yes']);
    report(
      'KRBKR, built on two cores',
      `${build.seconds.toFixed(0)} s`,
      '≤ 300 s',
      build.seconds <= 300,
    );
    report('Its peak memory', `${build.megabytes} MB`, '< 1,000 MB', build.megabytes < 1000);
    reportAside('Its file', `${Math.round(statSync(join(folder, 'KRBKR.table')).size / 1e6)} MB`);
    const { seconds } = timedCommand(['endgame', LONGEST_MATE]);
    report(
      'A new process looks up its longest mate',
      `${seconds.toFixed(2)} s`,
      '< 1 s',
      seconds < 1,
    );
    await scoreAdvice(SEED, CASES);
    process.env.PLYSCOPE_CACHE = usual;
  });
