import { setImmediate } from 'node:timers/promises';
import { type Command, Option } from 'commander';
import { TECHNIQUES } from '../engine/search/alphabeta/techniques';
import { ALGORITHM_IDS } from '../study/jobs/algorithms';
import { type Job, parseSettings } from '../study/jobs/job';
import { JobRun } from '../study/jobs/job-run';
import { type AnalysisPrinter, jsonPrinter, tablePrinter } from './analysis-output';
import { optionValue } from './failure';
import { INPUT_HELP, readPositions } from './input';

/** A command should end by itself, and the same way each time. */
const DEFAULT_NODES = 5_000_000;
const SLICE_MS = 20;

interface AnalyseOptions {
  algorithm?: string;
  depth?: string;
  nodes?: string;
  time?: string;
  lines?: string;
  off?: string[];
  infinite: boolean;
  json: boolean;
}

export function addAnalyseCommand(program: Command): void {
  program
    .command('analyse')
    .alias('analyze')
    .description('search each position, and print every completed depth')
    .argument('<input>', INPUT_HELP)
    .option('--algorithm <name>', `${ALGORITHM_IDS.join(', ')} (default: alphabeta)`)
    .option('--depth <n>', 'stop after this depth')
    .option('--nodes <n>', `stop after this many nodes (default, with no limit: ${DEFAULT_NODES})`)
    .option('--time <ms>', 'stop after this many milliseconds')
    .addOption(
      new Option('--infinite', 'search until interrupted')
        .default(false)
        .conflicts(['depth', 'nodes', 'time']),
    )
    .option('--lines <n>', 'how many best lines to find (default: 1)')
    .option('--off <techniques>', `switch off all, or any of ${TECHNIQUES.join(', ')}`, addToList)
    .addOption(new Option('--engine <name>', 'the engine to use').choices(['builtin']))
    .option('--json', 'print JSON Lines', false)
    .action(analyse);
}

const addToList = (names: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...names.split(',').map((name) => name.trim()),
];

async function analyse(input: string, options: AnalyseOptions): Promise<void> {
  const settings = optionValue(parseSettings(options));
  const limited = options.infinite || (settings.depth ?? settings.nodes ?? settings.time);
  if (!limited) settings.nodes = DEFAULT_NODES;

  for await (const { fen, id } of readPositions(input, options.json)) {
    const job: Job = { ...settings, fen, moves: [], pinned: [] };
    await runJob(job, options.json ? jsonPrinter(job, id) : tablePrinter(job, id));
  }
}

async function runJob(job: Job, printer: AnalysisPrinter): Promise<void> {
  const run = new JobRun(job, () => performance.now());
  for (let finished = false; !finished;) {
    const { depths, result } = run.advance({ ms: SLICE_MS });
    depths.forEach(printer.depth);
    if (result) printer.result(result);
    finished = result !== null;
    // Lets output flow, and a closed pipe be noticed.
    await setImmediate();
  }
}
