import type { Command } from 'commander';
import { pairingsOf } from '../study/experiments/match/match';
import { rotePresentation } from '../study/experiments/rote/presentation';
import { rote } from '../study/experiments/rote/rote';
import { TASK_READERS } from '../study/experiments/task-readers';
import { parseWith } from '../study/notation/schemas';
import { addContestantOptions, seatsOf } from './contestants';
import { optionValue } from './failure';
import { ADJUDICATE_HELP } from './match';
import { addRunOptions, carryOut, type RunOptions, sharingOf } from './runs/carry-out';
import { addInputOptions, type ChoiceOptions, choosePositions } from './runs/positions';
import { addExportOptions, type ExportOptions, present } from './runs/present';

const USUAL = { depth: '4', sample: '5' };

export function addRoteCommand(program: Command): void {
  const command = program
    .command('rote')
    .description(
      `repeat a match, while the first contestant remembers its results (default: ${USUAL.sample} openings, depth ${USUAL.depth})`,
    )
    .option('--matches <n>', 'how many times', '10')
    .option('--adjudicate', ADJUDICATE_HELP, false)
    .option('--pgn <file>', 'write the games');
  addRunOptions(
    addExportOptions(addContestantOptions(addInputOptions(command, 'set:openings'))),
  ).action(run);
}

async function run(
  inputs: string[],
  options: RunOptions & ChoiceOptions & ExportOptions,
): Promise<void> {
  const seats = seatsOf({ ...options }, { depth: USUAL.depth });
  const settings = optionValue(
    parseWith(rote.schemas.settings, {
      ...options,
      contestants: seats.map(({ contestant }) => contestant),
    }),
  );
  sharingOf(options);
  const { name, tasks } = await choosePositions(
    inputs,
    { sample: inputs.join() === 'set:openings' ? USUAL.sample : undefined, ...options },
    TASK_READERS.start,
  );
  await present(
    rotePresentation,
    await carryOut(
      {
        experiment: rote,
        plan: { name, settings, tasks: pairingsOf(tasks) },
        commands: seats.map(({ command }) => command),
      },
      options,
    ),
    options,
  );
}
