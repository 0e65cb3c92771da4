// What the commands that search each position of an input share: their flags, and the search.
import { type Command, Option } from 'commander';
import {
  ALGORITHM_IDS,
  ALGORITHMS,
  DEFAULT_ALGORITHM,
  hasDepths,
  hasOption,
  type OptionName,
  OPTIONS,
} from '../../engine/search/algorithms';
import type { Tracer } from '../../engine/trace/events';
import { prepareEvaluation } from '../../study/jobs/evaluations';
import { onlyAlphaBeta, USUAL_EVALUATION } from '../../study/jobs/engines';
import {
  DEFAULT_NODES,
  hasLimit,
  type Job,
  parseSettings,
  type SearchSettings,
} from '../../study/jobs/job';
import type { Batch, Result } from '../../study/jobs/reports';
import { JobRun } from '../../study/jobs/run';
import { boardOf } from '../../study/notation/line';
import { parseTypedMove } from '../../study/notation/move-text';
import { makeUci } from '../../study/notation/moves';
import { unwrap } from '../../study/notation/parsed';
import { KeptEngine } from '../../study/uci/client';
import { EngineFault } from '../../study/uci/conversation';
import { UciRun } from '../../study/uci/uci-run';
import {
  addOne,
  addToList,
  DATABASES_HELP,
  ENGINE_HELP,
  EVALUATION_HELP,
  PATIENCE_HELP,
  setupOf,
} from '../engines/engine-choice';
import { helpers } from '../engines/helpers';
import {
  chosenGame,
  addGameOptions,
  type GameFlags,
  INPUT_HELP,
  type ListedPosition,
  readPositions,
} from '../io/input';
import { optionValue, reportError, tell, usageError } from '../io/output';
import { RESOURCES, slicesOf } from '../io/tables';

export interface SearchFlags extends GameFlags {
  engine: string;
  option?: string[];
  patience?: string;
  evaluation?: string;
  pin?: string[];
  infinite?: boolean;
  json: boolean;
}

export interface SearchPrinter {
  progress: (batch: Batch) => unknown;
  result: (result: Result) => unknown;
  /** Hears each node of a built-in search. */
  tracer?: Tracer;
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

/** The options that the searches declare, and the evaluation. */
export function addOwnOptions(command: Command): Command {
  for (const name of Object.keys(OPTIONS)) command.addOption(flagFor(name as OptionName));
  return command.option('--evaluation <name>', EVALUATION_HELP);
}

export function addSearchOptions(command: Command): Command {
  addGameOptions(command)
    .argument('<input>', INPUT_HELP)
    .option('--algorithm <name>', `${ALGORITHM_IDS.join(', ')} (default: ${DEFAULT_ALGORITHM})`)
    .option('--nodes <n>', `stop after this many nodes (default, with no limit: ${DEFAULT_NODES})`)
    .option('--time <ms>', 'stop after this many milliseconds');
  return addOwnOptions(command)
    .option('--pin <moves>', 'score these moves exactly at every depth, as in Nf3,e2e4', addToList)
    .addOption(new Option('--databases', DATABASES_HELP).preset('1'))
    .option('--engine <engine>', ENGINE_HELP, 'builtin')
    .option('--option <name=value>', 'set a UCI option of another engine; may be repeated', addOne)
    .option('--patience <ms>', PATIENCE_HELP)
    .option('--json', 'print JSON Lines', false);
}

/** `prepare` may refuse the settings. It returns the maker of each position's printer. */
export async function searchEach(
  input: string,
  flags: SearchFlags,
  prepare: (
    settings: SearchSettings & Pick<Job, 'game'>,
  ) => (job: Job, entry: ListedPosition) => SearchPrinter,
): Promise<void> {
  const game = chosenGame(flags);
  const { evaluation = game || flags.engine !== 'builtin' ? undefined : USUAL_EVALUATION } = flags;
  const settings = optionValue(parseSettings({ ...flags, evaluation, engine: undefined }));
  const engine = otherEngine(flags, settings);
  const { algorithm } = settings;
  if (game && (engine || evaluation || settings.databases || settings.off.length > 0 || flags.pin))
    throw usageError('--engine, --evaluation, --databases, --off and --pin are for chess alone.');
  if (flags.pin && !hasDepths(algorithm))
    throw usageError(
      `--pin needs a search that goes depth by depth, not ${ALGORITHMS[algorithm].name}.`,
    );
  if (!flags.infinite && !hasLimit(settings)) settings.nodes = DEFAULT_NODES;
  if (settings.depth && !hasOption(algorithm, 'depth'))
    console.error(`plyscope: ${algorithm} has no depth, so --depth is ignored.`);
  await prepareEvaluation(settings.evaluation);
  const printerFor = prepare({ ...settings, game });

  try {
    for await (const entry of readPositions(input, flags, [algorithm])) {
      const pins = (flags.pin ?? []).map((text) => parseTypedMove(boardOf(entry.position), text));
      const illegal = pins.find((pin) => !pin.ok);
      if (illegal) {
        reportError(entry.line, `--pin: ${illegal.message}`, flags.json);
        continue;
      }
      const pinned = [...new Set(pins.map((pin) => makeUci(unwrap(pin))))];
      const job: Job = { ...settings, ...entry.position, game, pinned };
      const printer = printerFor(job, entry);
      await (engine ? runOnEngine(engine, job, printer) : runJob(job, printer)).catch(
        (error: unknown) => {
          if (!(error instanceof EngineFault)) throw error;
          reportError(entry.line, error.message, flags.json);
        },
      );
    }
  } finally {
    engine?.close();
  }
}

/** Null for the built-in engine, which runs in this process. */
function otherEngine(
  options: SearchFlags,
  { algorithm, off, databases, threads }: SearchSettings,
): KeptEngine | null {
  if (options.engine === 'builtin') {
    if (options.option)
      throw usageError('--option is for another engine. Choose one with --engine.');
    return null;
  }
  if (algorithm !== DEFAULT_ALGORITHM) throw usageError(onlyAlphaBeta(algorithm));
  if (off.length > 0) throw usageError('--off is for the built-in engine. Another takes --option.');
  if (threads) throw usageError('--threads is for the built-in engine. Another takes --option.');
  if (options.evaluation) throw usageError('--evaluation is for the built-in engine.');
  if (databases) throw usageError('--databases is for the built-in engine.');
  return new KeptEngine(setupOf(options.engine, options.option, options.patience));
}

async function runOnEngine(engine: KeptEngine, job: Job, printer: SearchPrinter): Promise<void> {
  const result = await new UciRun(job, await engine.fresh(), (batch) => {
    if (batch.remark) tell(batch.remark);
    printer.progress(batch);
  }).search();
  if (result) await printer.result(result);
}

async function runJob(job: Job, printer: SearchPrinter): Promise<void> {
  const run = new JobRun(job, { ...RESOURCES, helpers, tracer: printer.tracer });
  for await (const batch of slicesOf(run)) {
    if (batch.remark) tell(batch.remark);
    printer.progress(batch);
    if (!batch.result) continue;
    await printer.result(batch.result);
    return;
  }
}
