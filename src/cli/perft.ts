import { setImmediate } from 'node:timers/promises';
import type { Command } from 'commander';
import { perft } from '../engine/chess/perft';
import { MAX_DEPTH } from '../engine/search/alphabeta/deepening';
import { countSchema, parseWith } from '../study/jobs/job';
import { parseFen } from '../study/notation/fen';
import { unwrap } from '../study/notation/parsed';
import { makeCountText } from '../study/notation/quantities';
import { optionValue } from './failure';
import { INPUT_HELP, readEntries } from './input';
import { printLine, printRecord } from './output';

export function addPerftCommand(program: Command): void {
  program
    .command('perft')
    .description('count the legal lines of a given length')
    .argument('<input>', INPUT_HELP)
    .requiredOption('--depth <n>', 'the length of the lines, in plies')
    .option('--json', 'print JSON Lines', false)
    .action(countLeaves);
}

async function countLeaves(
  input: string,
  options: { depth: string; json: boolean },
): Promise<void> {
  const depth = optionValue(parseWith(countSchema('The depth', 0, MAX_DEPTH), options.depth));
  let header = `${'Leaves'.padStart(15)}  Position\n`;
  for await (const { fen } of readEntries(input, options.json)) {
    const leaves = perft(unwrap(parseFen(fen)).board, depth);
    if (options.json) printRecord({ type: 'perft', fen, depth, leaves });
    else printLine(`${header}${makeCountText(leaves).padStart(15)}  ${fen}`);
    header = '';
    // Lets a closed pipe be noticed.
    await setImmediate();
  }
}
