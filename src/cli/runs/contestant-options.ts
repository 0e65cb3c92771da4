// Contestants, from a command's options.
import { type Command, Option } from 'commander';
import { ALGORITHM_IDS, ALGORITHMS, DEFAULT_ALGORITHM } from '../../engine/search/algorithms';
import { TECHNIQUES } from '../../engine/search/alphabeta/techniques';
import { ENGINE_IDS } from '../../study/jobs/engines';
import { settingsSchema } from '../../study/jobs/job';
import { quote } from '../../study/notation/parsed';
import { parseWith } from '../../study/notation/schemas';
import { type Contestant, contestantSchema } from '../../study/runs/contestant';
import {
  addOne,
  addToList,
  DATABASES_HELP,
  ENGINE_HELP,
  parseSetting,
  splitCommand,
} from '../engines/engine-choice';
import { ExitStatus, Failure, optionValue } from '../io/output';

export interface ContestantOptions {
  engine: string;
  option?: string[];
  off?: string[];
  algorithm?: string;
  depth?: string;
  nodes?: string;
  time?: string;
}

/** A contestant, and what `--engine` said for it. */
export interface Entrant {
  contestant: Contestant;
  command: string;
}

export const addEngineOptions = (command: Command): Command =>
  command
    .option('--off <techniques>', `switch off all, or any of ${TECHNIQUES.join(', ')}`, addToList)
    .addOption(new Option('--databases', DATABASES_HELP).preset('1'))
    .option('--engine <engine>', ENGINE_HELP, 'builtin')
    .option('--option <name=value>', 'set a UCI option of another engine; may be repeated', addOne);

export const addFieldOptions = (command: Command): Command =>
  addEngineOptions(command)
    .option(
      '--algorithm <names>',
      `one contestant for each of these, or all: ${ALGORITHM_IDS.join(', ')} (default: ${DEFAULT_ALGORITHM})`,
    )
    .option('--lines <n>', 'how many best lines to find (default: 1)')
    .option(
      '--contestant <words>',
      'one more, such as "bstar nodes=50000", "stockfish depth=8" or "engine=PROGRAM"; may be repeated',
      addOne,
    );

export function contestantFrom({
  engine: command,
  option,
  ...settings
}: ContestantOptions): Contestant {
  const engine = ENGINE_IDS.find((id) => id === command) ?? 'uci';
  if (engine === 'builtin' && option)
    throw new Failure(
      '--option is for another engine. Choose one with --engine.',
      ExitStatus.Usage,
    );
  const options = option && Object.fromEntries(option.map(parseSetting).sort());
  return optionValue(parseWith(contestantSchema, { ...settings, engine, options }));
}

/** It has the command's limits unless it names one of its own. */
function entrantOfWords(text: string, { depth, nodes, time }: ContestantOptions): Entrant {
  const own: Record<string, unknown> = { engine: 'builtin' };
  for (const word of splitCommand(text)) {
    const [name, value] = word.includes('=')
      ? parseSetting(word)
      : [word === 'stockfish' ? 'engine' : 'algorithm', word];
    if (name !== 'option' && !(name in settingsSchema.entries))
      throw new Failure(`A contestant has no setting ${quote(name)}.`, ExitStatus.Usage);
    own[name] =
      name === 'off'
        ? addToList(value)
        : name === 'option'
          ? addOne(value, own.option as string[] | undefined)
          : value;
  }
  const options = {
    ...((own.depth ?? own.nodes ?? own.time) ? {} : { depth, nodes, time }),
    ...own,
  } as ContestantOptions;
  return { contestant: contestantFrom(options), command: options.engine };
}

/** The field of a suite, or of a ranking. */
export function entrantsFrom(options: ContestantOptions & { contestant?: string[] }): Entrant[] {
  const { algorithm, engine, off, contestant: more = [] } = options;
  const named =
    algorithm === 'all'
      ? ALGORITHM_IDS.filter((id) => !ALGORITHMS[id].isBaseline)
      : addToList(algorithm ?? DEFAULT_ALGORITHM);
  const onlyMore = more.length > 0 && !algorithm && !off && engine === 'builtin';
  return [
    ...(onlyMore
      ? []
      : named.map((own) => ({
          contestant: contestantFrom({ ...options, algorithm: own }),
          command: engine,
        }))),
    ...more.map((text) => entrantOfWords(text, options)),
  ];
}
