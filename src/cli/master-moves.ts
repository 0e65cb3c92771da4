import type { Command } from 'commander';
import { masterMoves } from '../study/experiments/master-moves/master-moves';
import { masterPresentation } from '../study/experiments/master-moves/presentation';
import { TASK_READERS } from '../study/experiments/task-readers';
import { parseWith } from '../study/notation/schemas';
import { optionValue } from './failure';
import { addRunOptions, carryOut, type RunOptions, sharingOf } from './runs/carry-out';
import { addFieldOptions, type ContestantOptions, entrantsFrom } from './runs/contestant-options';
import { addChoiceOptions, type ChoiceOptions, choosePositions } from './runs/positions';
import { addExportOptions, type ExportOptions, present } from './runs/present';

export const RECAPTURES_HELP = 'leave out moves that take back on the square of the last capture';

export function addMasterMovesCommand(program: Command): void {
  const command = program
    .command('master-moves')
    .description(
      'rank every move in the middlegames of real games, and see where the move played stands',
    )
    .option('--depth <n>', 'rank at every depth up to this')
    .option('--nodes <n>', 'or with so many nodes; a best-first search gets them for each move')
    .option('--time <ms>', 'or with so much time')
    .option('--no-recaptures', RECAPTURES_HELP);
  addRunOptions(addExportOptions(addFieldOptions(addChoiceOptions(command)))).action(run);
}

async function run(
  inputs: string[],
  options: RunOptions & ChoiceOptions & ContestantOptions & ExportOptions & { recaptures: boolean },
): Promise<void> {
  const entrants = entrantsFrom(options);
  const settings = optionValue(
    parseWith(masterMoves.schemas.settings, {
      contestants: entrants.map(({ contestant }) => contestant),
    }),
  );
  sharingOf(options, settings.contestants);
  const { name, tasks } = await choosePositions(inputs, options, TASK_READERS.decision);
  const done = await carryOut(
    {
      experiment: masterMoves,
      plan: { name, settings, tasks },
      commands: entrants.map(({ command }) => command),
    },
    options,
  );
  await present(masterPresentation(options.recaptures), done, options);
}
