import { setImmediate } from 'node:timers/promises';
import { type Command, Option } from 'commander';
import { TECHNIQUES } from '../engine/search/alphabeta/techniques';
import { DEFAULT_GRAIN } from '../engine/search/conspiracy/definition';
import { ALGORITHM_IDS, isBestFirst, seeksMate } from '../study/jobs/algorithms';
import { DEFAULT_MEMORY, type Job, parseSettings } from '../study/jobs/job';
import { startRun } from '../study/jobs/run';
import { type AnalysisPrinter, jsonPrinter, tablePrinter } from './analysis-output';
import { optionValue } from './failure';
import { INPUT_HELP, readEntries } from './input';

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
  proof: boolean;
  json: boolean;
}

export function addAnalyseCommand(program: Command): void {
  program
    .command('analyse')
    .alias('analyze')
    .description('search each position, and print how the answer develops')
    .argument('<input>', INPUT_HELP)
    .option('--algorithm <name>', `${ALGORITHM_IDS.join(', ')} (default: alphabeta)`)
    .option('--depth <n>', 'stop after this depth; for a proof search, the longest line to follow')
    .option('--nodes <n>', `stop after this many nodes (default, with no limit: ${DEFAULT_NODES})`)
    .option('--time <ms>', 'stop after this many milliseconds')
    .addOption(
      new Option('--infinite', 'search until interrupted')
        .default(false)
        .conflicts(['depth', 'nodes', 'time']),
    )
    .option('--lines <n>', 'how many best lines to find (default: 1)')
    .option('--off <techniques>', `switch off all, or any of ${TECHNIQUES.join(', ')}`, addToList)
    .option(
      '--memory <mb>',
      `the cap on a best-first search's stored tree (default: ${DEFAULT_MEMORY})`,
    )
    .option('--probe <plies>', 'the depth of the searches that judge its leaves, 0 to 2')
    .option('--grain <cp>', `conspiracy numbers: the width of a value (default: ${DEFAULT_GRAIN})`)
    .option('--threshold <n>', 'conspiracy numbers: stop once it takes this many leaves')
    .option('--attacker <side>', 'proof searches: white or black (default: the side to move)')
    .option('--proof', 'proof searches, with --json: print the whole proof', false)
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
  // No depth ends a best-first search.
  const depth = isBestFirst(settings.algorithm) ? undefined : settings.depth;
  if (!options.infinite && !(depth ?? settings.nodes ?? settings.time))
    settings.nodes = DEFAULT_NODES;
  if (settings.depth && !depth && !seeksMate(settings.algorithm)) {
    console.error(`plyscope: ${settings.algorithm} has no depth, so --depth is ignored.`);
  }

  for await (const entry of readEntries(input, options.json)) {
    const moves = entry.moves.slice(0, entry.ply);
    const job: Job = { ...settings, fen: entry.start, moves, pinned: [] };
    await runJob(
      job,
      options.json ? jsonPrinter(job, entry, options.proof) : tablePrinter(job, entry),
    );
  }
}

async function runJob(job: Job, printer: AnalysisPrinter): Promise<void> {
  const run = startRun(job, () => performance.now());
  for (let finished = false; !finished;) {
    const batch = run.advance({ ms: SLICE_MS });
    const { result } = batch;
    printer.progress(batch);
    if (result) printer.result(result);
    finished = result !== null;
    // Lets output flow, and a closed pipe be noticed.
    await setImmediate();
  }
}
