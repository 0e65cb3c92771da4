import type { Command } from 'commander';
import { goDeep } from '../study/experiments/go-deep/go-deep';
import { datasetOf } from '../study/experiments/go-deep/observations';
import { curvesOf, rateTable } from '../study/experiments/go-deep/rate-figures';
import { describeMargins } from '../study/experiments/go-deep/rates';
import { factsOf, ratesRecords } from '../study/experiments/go-deep/report';
import { TASK_READERS } from '../study/experiments/task-readers';
import { makeCountText } from '../study/notation/quantities';
import { ExitStatus, Failure } from './failure';
import { printExhibit, printRecord, tell } from './output';
import { addRunOptions, carryOut, type RunOptions, sharingOf } from './runs/carry-out';
import {
  addEngineOptions,
  contestantFrom,
  type ContestantOptions,
} from './runs/contestant-options';
import { addChoiceOptions, type ChoiceOptions, choosePositions } from './runs/positions';

export function addGoDeepCommand(program: Command): void {
  const command = program
    .command('go-deep')
    .description('search many positions depth by depth, and save every depth’s move and score')
    .requiredOption('--depth <n>', 'the last depth')
    .option('--nodes <n>', 'a cap on the nodes of each position')
    .option('--time <ms>', 'a cap on its time; rows that reach it are not repeatable');
  addRunOptions(addChoiceOptions(addEngineOptions(command))).action(run);
}

async function run(
  inputs: string[],
  options: RunOptions & ChoiceOptions & ContestantOptions,
): Promise<void> {
  const settings = contestantFrom(options);
  sharingOf(options);
  if (options.out === undefined && !options.dryRun)
    throw new Failure('Name the run file with --out FILE.', ExitStatus.Usage);
  const { name, tasks } = await choosePositions(inputs, options, TASK_READERS.position);
  tell(`${makeCountText(tasks.length)} positions give ${describeMargins(tasks.length)}.`);
  const done = await carryOut(
    {
      experiment: goDeep,
      plan: { name, settings, tasks },
      commands: [options.engine],
    },
    options,
  );
  if (!done) return;
  const dataset = datasetOf(done);
  factsOf(dataset).forEach(tell);
  if (options.json) ratesRecords(dataset).forEach(printRecord);
  else printExhibit(rateTable(curvesOf([dataset], 'none')));
}
