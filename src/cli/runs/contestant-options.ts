// Contestants, from a command's options.
import { type Command, Option } from 'commander';
import { PLAYING_IDS, ALGORITHMS, DEFAULT_ALGORITHM } from '../../engine/search/algorithms';
import { TECHNIQUES } from '../../engine/search/alphabeta/techniques';
import { ENGINE_IDS } from '../../study/jobs/engines';
import { settingsSchema } from '../../study/jobs/job';
import { quote } from '../../study/notation/parsed';
import { type Contestant, contestantSchema } from '../../study/runs/contestant';
import {
  addOne,
  addToList,
  DATABASES_HELP,
  ENGINE_HELP,
  EVALUATION_HELP,
  parseSetting,
  splitCommand,
} from '../engines/engine-choice';
import { checkOption, usageError } from '../io/output';
import { evaluationFor } from './run-files';

export interface ContestantOptions {
  engine: string;
  option?: string[];
  off?: string[];
  algorithm?: string;
  depth?: string | number;
  nodes?: string | number;
  time?: string | number;
  evaluation?: string;
  out?: string;
}

/** A contestant, and what `--engine` said for it. */
export interface Entrant {
  contestant: Contestant;
  command: string;
}

export const addEngineOptions = (command: Command): Command =>
  command
    .option('--off <techniques>', `switch off all, or any of ${TECHNIQUES.join(', ')}`, addToList)
    .option('--evaluation <name>', EVALUATION_HELP)
    .addOption(new Option('--databases', DATABASES_HELP).preset('1'))
    .option('--engine <engine>', ENGINE_HELP, 'builtin')
    .option('--option <name=value>', 'set a UCI option of another engine; may be repeated', addOne);

export const addFieldOptions = (command: Command): Command =>
  addEngineOptions(command)
    .option(
      '--algorithm <names>',
      `one contestant for each of these, or all: ${PLAYING_IDS.join(', ')} (default: ${DEFAULT_ALGORITHM})`,
    )
    .option('--lines <n>', 'how many best lines to find (default: 1)')
    .option(
      '--contestant <words>',
      'one more, such as "bstar nodes=50000", "stockfish depth=8" or "engine=PROGRAM"; may be repeated',
      addOne,
    );

export function contestantFrom(given: ContestantOptions): Contestant {
  const { engine: command, option, ...settings } = given;
  const engine = ENGINE_IDS.find((id) => id === command) ?? 'uci';
  if (engine === 'builtin' && option)
    throw usageError('--option is for another engine. Choose one with --engine.');
  const options = option && Object.fromEntries(option.map(parseSetting).sort());
  const { evaluation = engine === 'builtin' ? evaluationFor(given) : undefined } = given;
  return checkOption(contestantSchema, { ...settings, engine, options, evaluation });
}

/** A command's own `--seed` chooses its sample, and is no setting of a search. */
export const entrantFrom = (options: ContestantOptions, seed?: unknown): Entrant => ({
  contestant: contestantFrom({ ...options, seed } as ContestantOptions),
  command: options.engine,
});

/** It has the command's limits and evaluation, unless it names its own. */
function entrantOfWords(text: string, options: ContestantOptions): Entrant {
  const { depth, nodes, time, evaluation, out } = options;
  const own: Record<string, unknown> = { engine: 'builtin', out };
  for (const word of splitCommand(text)) {
    const [name, value] = word.includes('=')
      ? parseSetting(word)
      : [word === 'stockfish' ? 'engine' : 'algorithm', word];
    if (name === 'options' || (name !== 'option' && !(name in settingsSchema.entries)))
      throw usageError(`A contestant has no setting ${quote(name)}.`);
    if (name === 'option') own.option = addOne(value, own.option as string[] | undefined);
    else own[name] = name === 'off' ? addToList(value) : value;
  }
  const limits = (own.depth ?? own.nodes ?? own.time) ? {} : { depth, nodes, time };
  if (own.engine === 'builtin') own.evaluation ??= evaluation;
  return entrantFrom({ ...limits, ...own } as ContestantOptions, own.seed);
}

/** The field of a suite, or of a ranking. */
export function entrantsFrom(options: ContestantOptions & { contestant?: string[] }): Entrant[] {
  const { algorithm, engine, off, contestant: more = [] } = options;
  const named =
    algorithm === 'all'
      ? PLAYING_IDS.filter((id) => !ALGORITHMS[id].isBaseline)
      : addToList(algorithm ?? DEFAULT_ALGORITHM);
  const onlyMore = more.length > 0 && !algorithm && !off && engine === 'builtin';
  return [
    ...(onlyMore ? [] : named.map((own) => entrantFrom({ ...options, algorithm: own }))),
    ...more.map((text) => entrantOfWords(text, options)),
  ];
}
