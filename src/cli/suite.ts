import type { Command } from 'commander';
import { hasOption } from '../engine/search/algorithms';
import { suitePresentation } from '../study/experiments/suite/presentation';
import { suite, withoutEach } from '../study/experiments/suite/suite';
import { TASK_READERS } from '../study/experiments/task-readers';
import { hasLimit } from '../study/jobs/job';
import { parseWith } from '../study/notation/schemas';
import type { Contestant } from '../study/runs/contestant';
import { DEFAULT_AMOUNTS } from '../study/views/comparison';
import { ExitStatus, Failure, optionValue } from './failure';
import { tell } from './output';
import { addRunOptions, carryOut, type RunOptions, sharingOf } from './runs/carry-out';
import { addFieldOptions, type ContestantOptions, entrantsFrom } from './runs/contestant-options';
import { addInputOptions, type ChoiceOptions, choosePositions } from './runs/positions';
import { addExportOptions, type ExportOptions, present } from './runs/present';

type Options = RunOptions &
  ChoiceOptions &
  ContestantOptions &
  ExportOptions & { eachTechnique: boolean };

export function addSuiteCommand(program: Command): void {
  const command = program
    .command('suite')
    .description('score searches against the bm, am and dm operations of an EPD set')
    .option('--depth <n>', 'stop after this depth')
    .option(
      '--nodes <n>',
      `stop after this many nodes (default, with no limit: ${DEFAULT_AMOUNTS.nodes})`,
    )
    .option('--time <ms>', 'stop after this many milliseconds')
    .option('--each-technique', 'run alpha-beta without each of its techniques in turn', false);
  addRunOptions(addExportOptions(addFieldOptions(addInputOptions(command)))).action(run);
}

const limited = (own: Contestant): Contestant =>
  hasLimit(own) ? own : { ...own, nodes: DEFAULT_AMOUNTS.nodes };

async function run(inputs: string[], options: Options): Promise<void> {
  const entrants = entrantsFrom(options);
  const [{ contestant: first }] = entrants;
  if (
    options.eachTechnique &&
    (entrants.length > 1 || first.engine !== 'builtin' || !hasOption(first.algorithm, 'off'))
  )
    throw new Failure(
      '--each-technique is for the built-in alpha-beta search alone.',
      ExitStatus.Usage,
    );
  const contestants = (
    options.eachTechnique ? withoutEach(first) : entrants.map(({ contestant }) => contestant)
  ).map(limited);
  const settings = optionValue(parseWith(suite.schemas.settings, { contestants }));
  sharingOf(options, contestants);
  const { name, tasks } = await choosePositions(inputs, options, TASK_READERS.problem);
  const done = await carryOut(
    {
      experiment: suite,
      plan: { name, settings, tasks },
      commands: entrants.map(({ command }) => command),
    },
    options,
  );
  for (const { fault } of [...(done?.rows.values() ?? [])].flatMap(({ answers }) => answers)) {
    if (!fault) continue;
    process.exitCode = ExitStatus.Refused;
    tell(fault);
  }
  await present(suitePresentation, done, options);
}
