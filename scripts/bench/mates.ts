// Proof-number search on published mates.
import type { Result } from '../../src/study/jobs/reports';
import { cliRecords } from '../cli-records';
import { dataLines, hasData, NO_DATA } from '../outside-data';
import { report } from './report';

const NODES = 1_000_000;

async function measure(name: string, lines: string[], least: number): Promise<void> {
  const options = ['--algorithm', 'proof', '--nodes', String(NODES)];
  const results = await cliRecords<Result>('result', 'analyse', lines, options);
  const proved = results.filter(({ outcome }) => outcome === 'proved').length;
  report(
    `Proof numbers, ${name}`,
    `${proved} of ${lines.length} proved`,
    `≥ ${least}`,
    proved >= least,
  );
}

export async function benchMates(): Promise<void> {
  if (!hasData) {
    console.log(NO_DATA);
    return;
  }
  await measure('brilliant checkmates', dataLines('brilliant-checkmates.epd'), 980);
  const sample = dataLines('mate-in-2-to-7.epd').filter((_, i) => i % 10 === 0);
  await measure('every tenth mate in 2 to 7', sample, 280);
}
