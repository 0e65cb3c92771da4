// The experiments of Lab, as commands. Each reads its options, and leaves the rest to `planAndRun`.
import type { Command } from 'commander';
import { hasOption } from '../../engine/search/algorithms';
import { fortressStudy } from '../../study/experiments/fortress/fortress-study';
import { goDeep } from '../../study/experiments/go-deep/go-deep';
import { runDataset } from '../../study/experiments/go-deep/observations';
import { rateTables, splitIntoCurves } from '../../study/experiments/go-deep/rate-figures';
import { describeMargins } from '../../study/experiments/go-deep/rates';
import { describeDataset, ratesRecords } from '../../study/experiments/go-deep/report';
import { ladder, parseRungs } from '../../study/experiments/ladder/ladder';
import { masterMoves } from '../../study/experiments/master-moves/master-moves';
import { withBothColours } from '../../study/experiments/match/match';
import { rote } from '../../study/experiments/rote/rote';
import { suite, withoutEach } from '../../study/experiments/suite/suite';
import { TASK_READERS } from '../../study/experiments/task-readers';
import { USUAL_NODES } from '../../study/fortress/thresholds';
import { hasLimit } from '../../study/jobs/job';
import { makeCountText } from '../../study/notation/numbers';
import type { Contestant } from '../../study/runs/contestant';
import type { Experiment } from '../../study/runs/experiment';
import type { LabRun } from '../../study/runs/lab-run';
import type { TaskReader } from '../../study/sets/choose-positions';
import { DEFAULT_AMOUNTS } from '../../study/views/comparison';
import { addToList, EVALUATION_HELP } from '../engines/engine-choice';
import {
  checkOption,
  ExitStatus,
  optionValue,
  printExhibit,
  printRecord,
  tell,
  usageError,
} from '../io/output';
import {
  addEngineOptions,
  addFieldOptions,
  type ContestantOptions,
  type Entrant,
  entrantFrom,
  entrantsFrom,
} from '../runs/contestant-options';
import { addPlayerOptions, matchEntrants } from '../runs/player-options';
import {
  addChoiceOptions,
  addInputOptions,
  type ChoiceOptions,
  choosePositions,
} from '../runs/positions';
import { addExportOptions, type ExportOptions, present } from '../runs/present';
import {
  addRunOptions,
  parseJobsAndShard,
  runExperiment,
  type RunOptions,
} from '../runs/run-experiment';
import { evaluationFor } from '../runs/run-files';
import { addThresholdOptions } from './fortress';
import { ADJUDICATE_HELP } from './match';

export type Options = RunOptions & ChoiceOptions & ContestantOptions & ExportOptions;

type HasFen = { fen: string };

interface Design<Settings, Item, Task, Row> {
  experiment: Experiment<Settings, Task, Row>;
  reader: TaskReader<Item>;
  entrants: Entrant[];
  /** For the experiment's schema to check. By default, the options and the contestants. */
  settings?: object;
  /** By default, each item is a task. */
  tasksFrom?: (items: Item[]) => Task[];
}

/** Null for a dry run. Wrong usage is told before any input is read. */
export async function planAndRun<Settings, Item extends HasFen, Task extends HasFen, Row>(
  inputs: string[],
  options: Options,
  { experiment, reader, entrants, tasksFrom, ...given }: Design<Settings, Item, Task, Row>,
): Promise<LabRun<Settings, Task, Row> | null> {
  const contestants = entrants.map(({ contestant }) => contestant);
  const settings = checkOption(
    experiment.schemas.settings,
    given.settings ?? { ...options, contestants },
  );
  parseJobsAndShard(options);
  const { name, tasks: items } = await choosePositions(inputs, options, reader);
  const tasks = tasksFrom?.(items) ?? (items as unknown as Task[]);
  return runExperiment({ experiment, plan: { name, settings, tasks }, entrants }, options);
}

export function addGoDeepCommand(program: Command): void {
  const command = program
    .command('go-deep')
    .description('search many positions depth by depth, and save every depth’s move and score')
    .requiredOption('--depth <n>', 'the last depth')
    .option('--nodes <n>', 'a cap on the nodes of each position')
    .option('--time <ms>', 'a cap on its time; rows that reach it are not repeatable');
  addRunOptions(addChoiceOptions(addEngineOptions(command))).action(runGoDeep);
}

async function runGoDeep(inputs: string[], options: Options): Promise<void> {
  const entrant = entrantFrom(options);
  if (options.out === undefined && !options.dryRun)
    throw usageError('Name the run file with --out FILE.');
  const done = await planAndRun(inputs, options, {
    experiment: goDeep,
    settings: entrant.contestant,
    reader: TASK_READERS.position,
    tasksFrom(positions) {
      const { length } = positions;
      tell(`${makeCountText(length)} positions give ${describeMargins(length)}.`);
      return positions;
    },
    entrants: [entrant],
  });
  if (!done) return;
  const dataset = runDataset(done);
  describeDataset(dataset).forEach(tell);
  if (options.json) ratesRecords(dataset).forEach(printRecord);
  else printExhibit(rateTables(splitIntoCurves([dataset], 'none'))[0]);
}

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
  addRunOptions(addExportOptions(addFieldOptions(addInputOptions(command)))).action(runSuite);
}

const limited = (own: Contestant): Contestant =>
  hasLimit(own) ? own : { ...own, nodes: DEFAULT_AMOUNTS.nodes };

type SuiteOptions = Options & { eachTechnique: boolean };

async function runSuite(inputs: string[], options: SuiteOptions): Promise<void> {
  const entrants = entrantsFrom(options);
  const [{ contestant: first }] = entrants;
  if (
    options.eachTechnique &&
    (entrants.length > 1 || first.engine !== 'builtin' || !hasOption(first.algorithm, 'off'))
  )
    throw usageError('--each-technique is for the built-in alpha-beta search alone.');
  const contestants = (
    options.eachTechnique ? withoutEach(first) : entrants.map(({ contestant }) => contestant)
  ).map(limited);
  const done = await planAndRun(inputs, options, {
    experiment: suite,
    settings: { contestants },
    reader: TASK_READERS.problem,
    entrants,
  });
  for (const { fault } of [...(done?.rows.values() ?? [])].flatMap(({ answers }) => answers)) {
    if (!fault) continue;
    process.exitCode = ExitStatus.Refused;
    tell(fault);
  }
  await present(done, options);
}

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
  addRunOptions(addExportOptions(addFieldOptions(addChoiceOptions(command)))).action(runMaster);
}

async function runMaster(inputs: string[], options: Options): Promise<void> {
  const entrants = entrantsFrom(options);
  const design = { experiment: masterMoves, reader: TASK_READERS.decision, entrants };
  await present(await planAndRun(inputs, options, design), options);
}

export function addLadderCommand(program: Command): void {
  const command = program
    .command('ladder')
    .description('play depth d + 1 against depth d, for the rating that each ply gains')
    .option('--from <n>', 'the least depth', '2')
    .option('--to <n>', 'the greatest depth', '5')
    .option('--games <n,…>', 'for each step; the last number serves for the rest', '100')
    .option('--algorithm <name>', 'any search that goes by depth')
    .option('--lines <n>', 'how many best lines to find (default: 1)')
    .option('--nodes <n>', 'a cap on the nodes of each move')
    .option('--time <ms>', 'a cap on the time of each move')
    .option('--adjudicate', ADJUDICATE_HELP, false)
    .option('--pgn <file>', 'write the games');
  addEngineOptions(addInputOptions(command, 'set:openings'));
  addRunOptions(addExportOptions(command)).action(runLadder);
}

type LadderOptions = Options & { from: string; to: string; games: string };

async function runLadder(inputs: string[], options: LadderOptions): Promise<void> {
  const entrant = entrantFrom(options);
  const done = await planAndRun(inputs, options, {
    experiment: ladder,
    settings: { ...options, contestant: entrant.contestant },
    reader: TASK_READERS.start,
    tasksFrom: (openings) =>
      optionValue(parseRungs(openings, { ...options, games: addToList(options.games) })),
    entrants: [entrant, entrant],
  });
  await present(done, options);
}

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
  addPlayerOptions(addInputOptions(command, 'set:openings'));
  addRunOptions(addExportOptions(command)).action(runRote);
}

async function runRote(inputs: string[], options: Options): Promise<void> {
  const entrants = matchEntrants({ ...options }, { depth: USUAL.depth });
  const sample = inputs.join() === 'set:openings' ? USUAL.sample : undefined;
  const design = {
    experiment: rote,
    reader: TASK_READERS.start,
    entrants,
    tasksFrom: withBothColours,
  };
  await present(await planAndRun(inputs, { sample, ...options }, design), options);
}

export function addFortressStudyCommand(program: Command): void {
  const command = program
    .command('fortress-study')
    .description(
      'judge a set of fortresses, with set:won as controls, and count hits and false alarms',
    )
    .option('--nodes <n>', 'for each position', String(USUAL_NODES))
    .option('--evaluation <name>', EVALUATION_HELP);
  addThresholdOptions(addInputOptions(command, 'set:fortresses', 'set:won'));
  addRunOptions(addExportOptions(command)).action(runFortressStudy);
}

async function runFortressStudy(inputs: string[], options: Options): Promise<void> {
  const done = await planAndRun(inputs, options, {
    experiment: fortressStudy,
    settings: { evaluation: evaluationFor(options), ...options, thresholds: options },
    reader: TASK_READERS.subject,
    entrants: [],
  });
  await present(done, options);
}
