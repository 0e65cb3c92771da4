import { type Command, Option } from 'commander';
import { TECHNIQUES } from '../engine/search/alphabeta/techniques';
import { DEFAULT_GRAIN } from '../engine/search/conspiracy/definition';
import { ALGORITHM_IDS, isBestFirst, seeksMate } from '../study/jobs/algorithms';
import { onlyAlphaBeta } from '../study/jobs/engines';
import { DEFAULT_MEMORY, type Job, parseSettings, type SearchSettings } from '../study/jobs/job';
import { startRun } from '../study/jobs/run';
import { UciRun } from '../study/jobs/uci-run';
import { KeptEngine } from '../study/uci/kept-engine';
import { EngineFault } from '../study/uci/transport';
import { type AnalysisPrinter, jsonPrinter, tablePrinter } from './analysis-output';
import {
  addOne,
  addToList,
  DATABASES_HELP,
  ENGINE_HELP,
  PATIENCE_HELP,
  setupOf,
} from './engine-choice';
import { ExitStatus, Failure, optionValue } from './failure';
import { INPUT_HELP, readEntries } from './input';
import { reportError } from './output';
import { slicesOf, supplier } from './tables';

/** A command should end by itself, and the same way each time. */
const DEFAULT_NODES = 5_000_000;

interface AnalyseOptions {
  algorithm?: string;
  depth?: string;
  nodes?: string;
  time?: string;
  lines?: string;
  off?: string[];
  engine: string;
  option?: string[];
  patience?: string;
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
    .addOption(new Option('--databases', DATABASES_HELP).preset('1'))
    .option('--proof', 'proof searches, with --json: print the whole proof', false)
    .option('--engine <engine>', ENGINE_HELP, 'builtin')
    .option('--option <name=value>', 'set a UCI option of another engine; may be repeated', addOne)
    .option('--patience <ms>', PATIENCE_HELP)
    .option('--json', 'print JSON Lines', false)
    .action(analyse);
}

async function analyse(input: string, options: AnalyseOptions): Promise<void> {
  const settings = optionValue(parseSettings({ ...options, engine: undefined }));
  const engine = otherEngine(options, settings);
  // No depth ends a best-first search.
  const depth = isBestFirst(settings.algorithm) ? undefined : settings.depth;
  if (!options.infinite && !(depth ?? settings.nodes ?? settings.time))
    settings.nodes = DEFAULT_NODES;
  if (settings.depth && !depth && !seeksMate(settings.algorithm)) {
    console.error(`plyscope: ${settings.algorithm} has no depth, so --depth is ignored.`);
  }

  try {
    for await (const entry of readEntries(input, options.json)) {
      const moves = entry.moves.slice(0, entry.ply);
      const job: Job = { ...settings, fen: entry.start, moves, pinned: [] };
      const printer = options.json
        ? jsonPrinter(job, entry, options.proof)
        : tablePrinter(job, entry);
      await (engine ? runOnEngine(engine, job, printer) : runJob(job, printer)).catch(
        (error: unknown) => {
          if (!(error instanceof EngineFault)) throw error;
          reportError(entry.line, error.message, options.json);
        },
      );
    }
  } finally {
    engine?.close();
  }
}

/** Null for the built-in engine, which runs in this process. */
function otherEngine(
  options: AnalyseOptions,
  { algorithm, off, databases }: SearchSettings,
): KeptEngine | null {
  const misuse = (message: string) => new Failure(message, ExitStatus.Usage);
  if (options.engine === 'builtin') {
    if (options.option) throw misuse('--option is for another engine. Choose one with --engine.');
    return null;
  }
  if (algorithm !== 'alphabeta') throw misuse(onlyAlphaBeta(algorithm));
  if (off.length > 0) throw misuse('--off is for the built-in engine. Another takes --option.');
  if (databases) throw misuse('--databases is for the built-in engine.');
  return new KeptEngine(setupOf(options.engine, options.option, options.patience));
}

async function runOnEngine(engine: KeptEngine, job: Job, printer: AnalysisPrinter): Promise<void> {
  const result = await new UciRun(job, await engine.fresh(), printer.progress).search();
  if (result) printer.result(result);
}

async function runJob(job: Job, printer: AnalysisPrinter): Promise<void> {
  const run = startRun(job, () => performance.now(), null, false, {
    tablebase: supplier.tablebase,
  });
  for await (const batch of slicesOf(run)) {
    printer.progress(batch);
    if (!batch.result) continue;
    printer.result(batch.result);
    return;
  }
}
