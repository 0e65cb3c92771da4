// The experiments that compare kinds of search.
import type { Command } from 'commander';
import {
  gamesSchema,
  selective,
  USUAL_WINDOWS,
  withGames,
} from '../../study/experiments/selective/selective';
import { TASK_READERS } from '../../study/experiments/task-readers';
import {
  eachSchema,
  someOfEach,
  TRIAL_SETS,
  USUAL_TRIAL,
  whichSearch,
} from '../../study/experiments/which-search/which-search';
import { addToList } from '../engines/engine-choice';
import { checkOption } from '../io/output';
import { addChoiceOptions, addInputOptions } from '../runs/positions';
import { addExportOptions, present } from '../runs/present';
import { addRunOptions } from '../runs/run-experiment';
import { type Options, planAndRun } from './experiments';

export function addWhichSearchCommand(program: Command): void {
  const command = program
    .command('which-search')
    .description(
      'run every search on tactics, mates, quiet positions and endings, refereed by Stockfish',
    )
    .option('--budgets <n,…>', 'up to four, in nodes', USUAL_TRIAL.budgets)
    .option('--each <n>', 'positions of each kind', String(USUAL_TRIAL.each));
  addInputOptions(command, ...TRIAL_SETS.map((set) => `set:${set}`));
  addRunOptions(addExportOptions(command)).action(runWhichSearch);
}

async function runWhichSearch(
  inputs: string[],
  options: Options & Record<'budgets' | 'each', string>,
): Promise<void> {
  const each = checkOption(eachSchema, options.each);
  const done = await planAndRun(inputs, options, {
    experiment: whichSearch,
    settings: { budgets: addToList(options.budgets) },
    reader: TASK_READERS.trial,
    tasksFrom: (trials) => someOfEach(trials, each),
    entrants: [],
  });
  await present(done, options);
}

export function addSelectiveCommand(program: Command): void {
  const command = program
    .command('selective')
    .description(
      'measure fixed-width search: master moves by width and depth, and games against full width',
    )
    .option('--widths <n,…>', 'moves searched in each position', USUAL_WINDOWS.widths)
    .option('--depths <n,…>', 'for the master moves', USUAL_WINDOWS.depths)
    .option('--games <n>', 'for each width', String(USUAL_WINDOWS.games))
    .option('--nodes <n>', 'for each move of a game', String(USUAL_WINDOWS.nodes));
  addRunOptions(addExportOptions(addChoiceOptions(command))).action(runSelective);
}

async function runSelective(
  inputs: string[],
  options: Options & Record<'widths' | 'depths' | 'games', string>,
): Promise<void> {
  const games = checkOption(gamesSchema, options.games);
  const done = await planAndRun(inputs, options, {
    experiment: selective,
    settings: {
      widths: addToList(options.widths),
      depths: addToList(options.depths),
      nodes: options.nodes,
    },
    reader: TASK_READERS.decision,
    tasksFrom: (decisions) => withGames(decisions, games),
    entrants: [],
  });
  await present(done, options);
}
