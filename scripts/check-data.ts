// Checks the built command line against outside reference data.
import { EXAMPLES } from '../src/study/views/examples';
import { cliRecords } from './cli-records';
import { checkEndgames } from './data-checks/endgames';
import { checkProofSearches } from './data-checks/proofs';
import { checkReader } from './data-checks/reader';
import { dataLines, hasData, NO_DATA } from './outside-data';
import { check, tally } from './tally';

async function checkPerft(depth: number): Promise<void> {
  const published = (line: string) => new RegExp(`;D${depth} (\\d+)`).exec(line)?.[1];
  const lines = dataLines('perft.epd').filter(published);
  const records = await cliRecords<{ leaves: number }>('perft', 'perft', lines, [
    '--depth',
    String(depth),
  ]);
  const wrong = lines.filter((line, i) => String(records.at(i)?.leaves) !== published(line));
  check(`perft to depth ${depth}`, wrong, lines.length);
}

/** Full-width search must find each mate at exactly its published distance. */
async function checkMates(moves: number): Promise<void> {
  const lines = dataLines('mate-in-2-to-7.epd')
    .filter((line) => line.includes(` dm ${moves};`))
    .slice(0, 100);
  const options = [
    '--depth',
    String(2 * moves - 1),
    '--off',
    'null-move,reductions,futility,late-pruning,quiescence',
  ];
  const records = await cliRecords<{ score: { mate?: number } }>(
    'result',
    'analyse',
    lines,
    options,
  );
  const wrong = lines.filter(
    (line, i) => records.at(i)?.score.mate !== (line.includes(' w ') ? moves : -moves),
  );
  check(`mates in ${moves}`, wrong, lines.length);
}

function checkExamples(): void {
  const figures = dataLines('paper-positions.epd').filter((line) => line.includes('id "Fig'));
  const inGallery = (line: string) =>
    EXAMPLES.some(({ fen }) => line.startsWith(fen.split(' ', 4).join(' ')));
  check(
    "Guid and Bratko's figures are in the gallery",
    figures.filter((line) => !inGallery(line)),
    figures.length,
  );
}

async function checkAll(): Promise<void> {
  await checkEndgames(false);
  for (const depth of [1, 2, 3, 4]) await checkPerft(depth);
  checkReader();
  for (const moves of [2, 3]) await checkMates(moves);
  await checkProofSearches();
  checkExamples();
}

if (hasData) {
  await (process.argv.includes('--endings') ? checkEndgames(true) : checkAll());
  console.log(`data: ${tally.passed} passed, ${tally.failed} failed`);
  process.exitCode = tally.failed > 0 ? 1 : 0;
} else {
  console.log(NO_DATA);
}
