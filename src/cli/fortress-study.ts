import type { Command } from 'commander';
import { fortressStudy } from '../study/experiments/fortress/fortress-study';
import { fortressPresentation } from '../study/experiments/fortress/presentation';
import { TASK_READERS } from '../study/experiments/task-readers';
import { USUAL_NODES } from '../study/fortress/thresholds';
import { parseWith } from '../study/notation/schemas';
import { optionValue } from './failure';
import { addThresholdOptions } from './fortress';
import { addRunOptions, carryOut, type RunOptions, sharingOf } from './runs/carry-out';
import { addInputOptions, type ChoiceOptions, choosePositions } from './runs/positions';
import { addExportOptions, type ExportOptions, present } from './runs/present';

export function addFortressStudyCommand(program: Command): void {
  const command = program
    .command('fortress-study')
    .description(
      'judge a set of fortresses, with set:won as controls, and count hits and false alarms',
    )
    .option('--nodes <n>', 'for each position', String(USUAL_NODES));
  addRunOptions(
    addExportOptions(addThresholdOptions(addInputOptions(command, 'set:fortresses', 'set:won'))),
  ).action(run);
}

async function run(
  inputs: string[],
  options: RunOptions & ChoiceOptions & ExportOptions,
): Promise<void> {
  const settings = optionValue(
    parseWith(fortressStudy.schemas.settings, { ...options, thresholds: options }),
  );
  sharingOf(options);
  const { name, tasks } = await choosePositions(inputs, options, TASK_READERS.subject);
  await present(
    fortressPresentation,
    await carryOut(
      { experiment: fortressStudy, plan: { name, settings, tasks }, commands: [] },
      options,
    ),
    options,
  );
}
