// Checks the built command line against outside reference data.
import { isLeaf, WIN } from '../src/engine/textbook/game-tree';
import { minimaxValues } from '../src/engine/textbook/ordering';
import { parseTree } from '../src/study/notation/tree/typed-tree';
import { EXAMPLES } from '../src/study/views/examples';
import { cliRecords } from './cli-records';
import { checkEndgames } from './data-checks/endgames';
import { checkFiveMen } from './data-checks/five-men';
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

/** Each has four leaves and is worth 4, unless all four hang from the root. */
function checkCourseTrees(): void {
  const lines = dataLines('downloads/course-trees.txt');
  const isAsMeant = (line: string): boolean => {
    const tree = parseTree(line);
    if (line.includes('None')) return !tree.ok && tree.message.includes('None may mean');
    if (!tree.ok) return false;
    const leaves = tree.value.nodes.filter(isLeaf).map(({ value }) => value);
    const written = (line.match(/[-−]?(\d+|inf)|\b[WL]\b/g) ?? []).map(
      (word) => ({ W: WIN, L: -WIN, '-inf': -WIN })[word] ?? Number(word.replace('−', '-')),
    );
    const isFlat = !/[([{].*[([{]/.test(line);
    return (
      leaves.join() === written.join() &&
      minimaxValues(tree.value, Infinity)[0] === (isFlat ? 9 : 4)
    );
  };
  check(
    'trees as courses write them',
    lines.filter((line) => !isAsMeant(line)),
    lines.length,
  );
}

async function checkEndings(all: boolean): Promise<void> {
  await checkEndgames(all);
  await checkProofSearches(all);
  if (all) await checkFiveMen();
}

async function checkAll(): Promise<void> {
  await checkEndings(false);
  for (const depth of [1, 2, 3, 4]) await checkPerft(depth);
  checkReader();
  for (const moves of [2, 3]) await checkMates(moves);
  checkExamples();
  checkCourseTrees();
}

if (hasData) {
  await (process.argv.includes('--endings') ? checkEndings(true) : checkAll());
  console.log(`data: ${tally.passed} passed, ${tally.failed} failed`);
  process.exitCode = tally.failed > 0 ? 1 : 0;
} else {
  console.log(NO_DATA);
}
