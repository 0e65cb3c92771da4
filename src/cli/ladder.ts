import type { Command } from 'commander';
import { ladder, parseRungs } from '../study/experiments/ladder/ladder';
import { ladderPresentation } from '../study/experiments/ladder/presentation';
import { TASK_READERS } from '../study/experiments/task-readers';
import { parseWith } from '../study/notation/schemas';
import { addToList } from './engine-choice';
import { optionValue } from './failure';
import { ADJUDICATE_HELP } from './match';
import { addRunOptions, carryOut, type RunOptions, sharingOf } from './runs/carry-out';
import {
  addEngineOptions,
  contestantFrom,
  type ContestantOptions,
} from './runs/contestant-options';
import { addInputOptions, type ChoiceOptions, choosePositions } from './runs/positions';
import { addExportOptions, type ExportOptions, present } from './runs/present';

interface Options extends RunOptions, ChoiceOptions, ContestantOptions, ExportOptions {
  from: string;
  to: string;
  games: string;
  adjudicate: boolean;
}

export function addLadderCommand(program: Command): void {
  const command = program
    .command('ladder')
    .description('play depth d + 1 against depth d, for the rating that each ply gains')
    .option('--from <n>', 'the least depth', '2')
    .option('--to <n>', 'the greatest depth', '5')
    .option('--games <n,…>', 'for each step; the last number serves for the rest', '100')
    .option('--algorithm <name>', 'any search that goes by depth (default: alphabeta)')
    .option('--lines <n>', 'how many best lines to find (default: 1)')
    .option('--nodes <n>', 'a cap on the nodes of each move')
    .option('--time <ms>', 'a cap on the time of each move')
    .option('--adjudicate', ADJUDICATE_HELP, false)
    .option('--pgn <file>', 'write the games');
  addRunOptions(
    addExportOptions(addEngineOptions(addInputOptions(command, 'set:openings'))),
  ).action(run);
}

async function run(inputs: string[], options: Options): Promise<void> {
  const settings = optionValue(
    parseWith(ladder.schemas.settings, { ...options, contestant: contestantFrom(options) }),
  );
  sharingOf(options);
  const { name, tasks: openings } = await choosePositions(inputs, options, TASK_READERS.start);
  const tasks = optionValue(parseRungs(openings, { ...options, games: addToList(options.games) }));
  await present(
    ladderPresentation(),
    await carryOut(
      {
        experiment: ladder,
        plan: { name, settings, tasks },
        commands: [options.engine, options.engine],
      },
      options,
    ),
    options,
  );
}
