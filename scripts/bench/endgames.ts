// Building tables, and telling fortresses from wins.
import { endingsFor } from '../../src/engine/databases/endgames/material';
import { cliRecords } from '../cli-records';
import { dataLines, hasData, NO_DATA } from '../outside-data';
import { timedCommand } from './command';
import { report, reportAside } from './report';
import { withFolder } from '../scratch';

const TARGETS = { KRK: 0.5, KPK: 0.5, KQKR: 10, KBNK: 10 };
const MOST_MEGABYTES = 300;

/** Each in a new process, with only its smaller endings cached. The same command, run again, times all but the building. */
export const benchTables = (): Promise<void> =>
  withFolder((folder) => {
    const run = (ending: string) => timedCommand(['endgame', ending], { PLYSCOPE_CACHE: folder });
    for (const [ending, limit] of Object.entries(TARGETS)) {
      endingsFor(ending).slice(0, -1).forEach(run);
      const { seconds: whole, megabytes } = run(ending);
      const seconds = whole - run(ending).seconds;
      report(
        `Building ${ending}`,
        `${seconds.toFixed(2)} s, peak ${megabytes} MB`,
        `< ${limit} s, ${MOST_MEGABYTES} MB`,
        seconds < limit && megabytes < MOST_MEGABYTES,
      );
    }
  });

export async function benchFortresses(): Promise<void> {
  if (!hasData) {
    console.log(NO_DATA);
    return;
  }
  const count = async (lines: string[]) => {
    const found = await cliRecords<{ verdict: string; flat: boolean }>(
      'fortress',
      'fortress',
      lines,
      ['--time', '5000'],
    );
    const verdicts = (...names: string[]): number =>
      found.filter(({ verdict }) => names.includes(verdict)).length;
    return {
      held: verdicts('fortress', 'level'),
      unclear: verdicts('unclear'),
      flat: found.filter(({ flat }) => flat).length,
      total: found.length,
    };
  };
  const fortresses = await count(
    dataLines('paper-positions.epd').filter((line) => line.includes('"Table2.')),
  );
  report(
    'Fortresses called fortress or level',
    `${fortresses.held} of ${fortresses.total}`,
    '≥ 14',
    fortresses.held >= 14,
  );
  const won = await count(dataLines('won-positions.epd'));
  report(
    'Won positions called so',
    `${won.held} of ${won.total}, and ${won.unclear} unclear`,
    '≤ 3',
    won.held <= 3,
  );
  reportAside('Flat curves', `${fortresses.flat} fortresses, ${won.flat} won positions`);
}
