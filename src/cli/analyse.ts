import { type Command, Option } from 'commander';
import {
  ALGORITHM_IDS,
  ALGORITHMS,
  DEFAULT_ALGORITHM,
  hasOption,
  type OptionName,
  OPTIONS,
} from '../engine/search/algorithms';
import { onlyAlphaBeta } from '../study/jobs/engines';
import {
  DEFAULT_NODES,
  hasLimit,
  type Job,
  parseSettings,
  type SearchSettings,
} from '../study/jobs/job';
import { JobRun } from '../study/jobs/run';
import { KeptEngine } from '../study/uci/kept-engine';
import { EngineFault } from '../study/uci/transport';
import { UciRun } from '../study/uci/uci-run';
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
import { chosenGame, gameOption, INPUT_HELP, readPositions } from './input';
import { reportError } from './output';
import { slicesOf, supplier } from './tables';

interface AnalyseOptions {
  game: string;
  engine: string;
  option?: string[];
  patience?: string;
  infinite: boolean;
  proof: boolean;
  json: boolean;
}

/** Its help names the searches that have it, under each meaning that it has for them. */
function flagFor(name: OptionName): Option {
  const meanings = new Map<string, string[]>();
  for (const id of ALGORITHM_IDS.filter((own) => hasOption(own, name))) {
    const option = ALGORITHMS[id].options[name];
    const usual = 'usual' in option ? ` (default: ${option.usual ?? ''})` : '';
    const meaning = `${option.name}. ${option.purpose}${usual}`;
    meanings.set(meaning, [...(meanings.get(meaning) ?? []), id]);
  }
  const help = [...meanings].map(([meaning, ids]) => `${ids.join(', ')}: ${meaning}`).join('\n');
  const option = OPTIONS[name];
  if (option.kind === 'count') return new Option(`--${name} <n>`, help);
  if (option.kind === 'choice')
    return new Option(`--${name} <${option.noun}>`, `${help} One of ${option.choices.join(', ')}.`);
  const names = Object.keys(option.switches).join(', ');
  return new Option(`--${name} <names>`, `${help} Switch off all, or any of ${names}.`).argParser(
    addToList,
  );
}

export function addAnalyseCommand(program: Command): void {
  const command = program
    .command('analyse')
    .alias('analyze')
    .description('search each position, and print how the answer develops')
    .argument('<input>', INPUT_HELP)
    .addOption(gameOption())
    .option('--algorithm <name>', `${ALGORITHM_IDS.join(', ')} (default: ${DEFAULT_ALGORITHM})`)
    .option('--nodes <n>', `stop after this many nodes (default, with no limit: ${DEFAULT_NODES})`)
    .option('--time <ms>', 'stop after this many milliseconds')
    .addOption(
      new Option('--infinite', 'search until interrupted')
        .default(false)
        .conflicts(['depth', 'nodes', 'time']),
    );
  for (const name of Object.keys(OPTIONS)) command.addOption(flagFor(name as OptionName));
  command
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
  const { algorithm } = settings;
  const game = chosenGame(options.game);
  if (game && (engine || settings.databases || settings.off.length > 0))
    throw new Failure('--engine, --databases and --off are for chess alone.', ExitStatus.Usage);
  if (!options.infinite && !hasLimit(settings)) settings.nodes = DEFAULT_NODES;
  if (settings.depth && !hasOption(algorithm, 'depth'))
    console.error(`plyscope: ${algorithm} has no depth, so --depth is ignored.`);

  try {
    for await (const entry of readPositions(input, game, options.json)) {
      const job: Job = { ...settings, ...entry.position, game, pinned: [] };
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
  if (algorithm !== DEFAULT_ALGORITHM) throw misuse(onlyAlphaBeta(algorithm));
  if (off.length > 0) throw misuse('--off is for the built-in engine. Another takes --option.');
  if (databases) throw misuse('--databases is for the built-in engine.');
  return new KeptEngine(setupOf(options.engine, options.option, options.patience));
}

async function runOnEngine(engine: KeptEngine, job: Job, printer: AnalysisPrinter): Promise<void> {
  const result = await new UciRun(job, await engine.fresh(), printer.progress).search();
  if (result) printer.result(result);
}

async function runJob(job: Job, printer: AnalysisPrinter): Promise<void> {
  const run = new JobRun(job, {
    clock: () => performance.now(),
    tablebase: supplier.tablebase,
  });
  for await (const batch of slicesOf(run)) {
    printer.progress(batch);
    if (!batch.result) continue;
    printer.result(batch.result);
    return;
  }
}
