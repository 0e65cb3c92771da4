// The experiments of Lab, as commands. Each reads its options, and leaves the rest to `conduct`.
import type { Command } from 'commander';
import { hasOption } from '../../engine/search/algorithms';
import { fortressStudy } from '../../study/experiments/fortress/fortress-study';
import { fortressPresentation } from '../../study/experiments/fortress/presentation';
import { goDeep } from '../../study/experiments/go-deep/go-deep';
import { datasetOf } from '../../study/experiments/go-deep/observations';
import { curvesOf, rateTable } from '../../study/experiments/go-deep/rate-figures';
import { describeMargins } from '../../study/experiments/go-deep/rates';
import { factsOf, ratesRecords } from '../../study/experiments/go-deep/report';
import { ladder, parseRungs } from '../../study/experiments/ladder/ladder';
import { ladderPresentation } from '../../study/experiments/ladder/presentation';
import { masterMoves } from '../../study/experiments/master-moves/master-moves';
import { masterPresentation } from '../../study/experiments/master-moves/presentation';
import { pairingsOf } from '../../study/experiments/match/match';
import { rotePresentation } from '../../study/experiments/rote/presentation';
import { rote } from '../../study/experiments/rote/rote';
import { suitePresentation } from '../../study/experiments/suite/presentation';
import { suite, withoutEach } from '../../study/experiments/suite/suite';
import { TASK_READERS } from '../../study/experiments/task-readers';
import { USUAL_NODES } from '../../study/fortress/thresholds';
import { hasLimit } from '../../study/jobs/job';
import { makeCountText } from '../../study/notation/numbers';
import { parseWith } from '../../study/notation/schemas';
import type { Contestant } from '../../study/runs/contestant';
import type { Experiment } from '../../study/runs/experiment';
import type { LabRun } from '../../study/runs/lab-run';
import type { TaskReader } from '../../study/sets/choose-positions';
import { DEFAULT_AMOUNTS } from '../../study/views/comparison';
import { addToList } from '../engines/engine-choice';
import { ExitStatus, Failure, optionValue, printExhibit, printRecord, tell } from '../io/output';
import { addRunOptions, carryOut, parseSharing, type RunOptions } from '../runs/carry-out';
import {
  addEngineOptions,
  addFieldOptions,
  contestantFrom,
  type ContestantOptions,
  entrantsFrom,
} from '../runs/contestant-options';
import {
  addChoiceOptions,
  addInputOptions,
  type ChoiceOptions,
  choosePositions,
} from '../runs/positions';
import { addExportOptions, type ExportOptions, present } from '../runs/present';
import { addContestantOptions, seatsOf } from '../runs/seats';
import { addThresholdOptions } from './fortress';
import { ADJUDICATE_HELP } from './match';

type Options = RunOptions & ChoiceOptions & ContestantOptions & ExportOptions;

interface Design<Settings, Item, Task, Row> {
  experiment: Experiment<Settings, Task, Row>;
  /** To be checked by the experiment's schema. */
  settings: object;
  reader: TaskReader<Item>;
  tasksFrom: (items: Item[]) => Task[];
  /** What `--engine` said, for each contestant. */
  commands: string[];
}

/** Null for a dry run. Wrong usage is told before any input is read. */
async function conduct<Settings, Item extends { fen: string }, Task extends { fen: string }, Row>(
  inputs: string[],
  options: Options,
  { experiment, reader, tasksFrom, commands, ...given }: Design<Settings, Item, Task, Row>,
): Promise<LabRun<Settings, Task, Row> | null> {
  const settings = optionValue(parseWith(experiment.schemas.settings, given.settings));
  parseSharing(options);
  const { name, tasks } = await choosePositions(inputs, options, reader);
  return carryOut(
    { experiment, plan: { name, settings, tasks: tasksFrom(tasks) }, commands },
    options,
  );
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
  const settings = contestantFrom(options);
  if (options.out === undefined && !options.dryRun)
    throw new Failure('Name the run file with --out FILE.', ExitStatus.Usage);
  const done = await conduct(inputs, options, {
    experiment: goDeep,
    settings,
    reader: TASK_READERS.position,
    tasksFrom(positions) {
      tell(
        `${makeCountText(positions.length)} positions give ${describeMargins(positions.length)}.`,
      );
      return positions;
    },
    commands: [options.engine],
  });
  if (!done) return;
  const dataset = datasetOf(done);
  factsOf(dataset).forEach(tell);
  if (options.json) ratesRecords(dataset).forEach(printRecord);
  else printExhibit(rateTable(curvesOf([dataset], 'none')));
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

async function runSuite(
  inputs: string[],
  options: Options & { eachTechnique: boolean },
): Promise<void> {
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
  const done = await conduct(inputs, options, {
    experiment: suite,
    settings: { contestants },
    reader: TASK_READERS.problem,
    tasksFrom: (problems) => problems,
    commands: entrants.map(({ command }) => command),
  });
  for (const { fault } of [...(done?.rows.values() ?? [])].flatMap(({ answers }) => answers)) {
    if (!fault) continue;
    process.exitCode = ExitStatus.Refused;
    tell(fault);
  }
  await present(suitePresentation, done, options);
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
  addRunOptions(addExportOptions(addFieldOptions(addChoiceOptions(command)))).action(
    runMasterMoves,
  );
}

async function runMasterMoves(
  inputs: string[],
  options: Options & { recaptures: boolean },
): Promise<void> {
  const entrants = entrantsFrom(options);
  const done = await conduct(inputs, options, {
    experiment: masterMoves,
    settings: { contestants: entrants.map(({ contestant }) => contestant) },
    reader: TASK_READERS.decision,
    tasksFrom: (decisions) => decisions,
    commands: entrants.map(({ command }) => command),
  });
  await present(masterPresentation(options.recaptures), done, options);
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
  addRunOptions(
    addExportOptions(addEngineOptions(addInputOptions(command, 'set:openings'))),
  ).action(runLadder);
}

async function runLadder(
  inputs: string[],
  options: Options & { from: string; to: string; games: string },
): Promise<void> {
  const done = await conduct(inputs, options, {
    experiment: ladder,
    settings: { ...options, contestant: contestantFrom(options) },
    reader: TASK_READERS.start,
    tasksFrom: (openings) =>
      optionValue(parseRungs(openings, { ...options, games: addToList(options.games) })),
    commands: [options.engine, options.engine],
  });
  await present(ladderPresentation(), done, options);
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
  addRunOptions(
    addExportOptions(addContestantOptions(addInputOptions(command, 'set:openings'))),
  ).action(runRote);
}

async function runRote(inputs: string[], options: Options): Promise<void> {
  const seats = seatsOf({ ...options }, { depth: USUAL.depth });
  const sampled = {
    sample: inputs.join() === 'set:openings' ? USUAL.sample : undefined,
    ...options,
  };
  const done = await conduct(inputs, sampled, {
    experiment: rote,
    settings: { ...options, contestants: seats.map(({ contestant }) => contestant) },
    reader: TASK_READERS.start,
    tasksFrom: pairingsOf,
    commands: seats.map(({ command }) => command),
  });
  await present(rotePresentation, done, options);
}

export function addFortressStudyCommand(program: Command): void {
  const command = program
    .command('fortress-study')
    .description(
      'judge a set of fortresses, with set:won as controls, and count hits and false alarms',
    )
    .option('--nodes <n>', 'for each position', String(USUAL_NODES));
  addRunOptions(
    addExportOptions(addThresholdOptions(addInputOptions(command, 'set:fortresses', 'set:won'))),
  ).action(runFortressStudy);
}

async function runFortressStudy(inputs: string[], options: Options): Promise<void> {
  const done = await conduct(inputs, options, {
    experiment: fortressStudy,
    settings: { ...options, thresholds: options },
    reader: TASK_READERS.subject,
    tasksFrom: (subjects) => subjects,
    commands: [],
  });
  await present(fortressPresentation, done, options);
}
