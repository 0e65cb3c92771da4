// The experiments on simulated processors.
import type { Command } from 'commander';
import { withBothColours } from '../../study/experiments/match/match';
import { minix, RIVALS, USUAL_MINIX } from '../../study/experiments/parallel/minix';
import { parallel, USUAL_PARALLEL } from '../../study/experiments/parallel/parallel';
import { TASK_READERS } from '../../study/experiments/task-readers';
import { ERAS, SCHEMAS, USUAL_MESSAGE } from '../../study/parallel/simulation';
import { addToList } from '../engines/engine-choice';
import { checkOption } from '../io/output';
import { addInputOptions } from '../runs/positions';
import { addExportOptions, present } from '../runs/present';
import { addRunOptions } from '../runs/run-experiment';
import { type Options, planAndRun } from './experiments';

type Flags = Options & Record<'techniques' | 'method' | 'processors', string>;

const addMachineOptions = (command: Command): Command =>
  addRunOptions(addExportOptions(command))
    .option('--techniques <set>', 'today, 1987 (no forward pruning) or none', 'today')
    .option('--off <techniques>', 'switch off these too, or all', addToList)
    .option(
      '--message <nodes>',
      `the time that a message takes, in nodes (default: ${USUAL_MESSAGE})`,
    );

function withTechniques(options: Flags) {
  const { off, depth } = ERAS[checkOption(SCHEMAS.era, options.techniques)];
  return { depth, ...options, off: [...off, ...(options.off ?? [])] };
}

export function addParallelCommand(program: Command): void {
  const command = program
    .command('parallel')
    .description('search on simulated processors, and measure the speed-up and the overheads')
    .option(
      '--method <names>',
      `any of ${SCHEMAS.method.options.join(', ')}`,
      USUAL_PARALLEL.methods,
    )
    .option('--processors <n,…>', 'from 1 to 256', USUAL_PARALLEL.processors)
    .option(
      '--depth <n>',
      `(default: ${ERAS.today.depth}, or ${ERAS[1987].depth} with the techniques of 1987)`,
    );
  addMachineOptions(addInputOptions(command)).action(async (inputs: string[], options: Flags) => {
    const [methods, processors] = [addToList(options.method), addToList(options.processors)];
    const settings = { ...withTechniques(options), methods, processors };
    const design = { experiment: parallel, settings, reader: TASK_READERS.start, entrants: [] };
    await present(await planAndRun(inputs, options, design), options);
  });
}

export function addMinixCommand(program: Command): void {
  const command = program
    .command('minix')
    .description(
      `play Minix beside Phoenix against one search on two simulated processors (default: ${USUAL_MINIX.openings} openings)`,
    )
    .option('--rival <name>', Object.keys(RIVALS).join(', '), USUAL_MINIX.rival)
    .option(
      '--nodes <n>',
      'the time for each move, in nodes of one processor',
      String(USUAL_MINIX.nodes),
    )
    .option('--pgn <file>', 'write the games');
  addMachineOptions(addInputOptions(command, 'set:openings')).action(
    async (inputs: string[], options: Flags) => {
      const sample = inputs.join() === 'set:openings' ? String(USUAL_MINIX.openings) : undefined;
      const design = {
        experiment: minix,
        settings: withTechniques(options),
        reader: TASK_READERS.start,
        tasksFrom: withBothColours,
        entrants: [],
      };
      await present(await planAndRun(inputs, { sample, ...options }, design), options);
    },
  );
}
