// The options that describe the two players of a match.
import { type Command, Option } from 'commander';
import { ALGORITHMS, DEFAULT_ALGORITHM, OPTIONS } from '../../engine/search/algorithms';
import { TECHNIQUES } from '../../engine/search/alphabeta/techniques';
import { parseSettings } from '../../study/jobs/job';
import type { EngineId } from '../../study/runs/contestant';
import { addOne, addToList, ENGINE_HELP } from '../engines/engine-choice';
import { optionValue } from '../io/output';
import { contestantFrom, type Entrant } from './contestant-options';
import { evaluationFor } from './run-files';

export const ORDINALS = ['first', 'second'];

/** A search's further settings, as `analyse` has them. */
const SETTINGS = [...Object.keys(OPTIONS), 'evaluation', 'databases']
  .filter((name) => name !== 'off' && name !== 'depth')
  .map((name) => name[0].toUpperCase() + name.slice(1));

/** Those that the built-in engine also has as UCI options. */
const UCI_SETTINGS = ['threads', 'evaluation'];

export interface MatchEntrant extends Entrant {
  /** What sets it apart, beside its engine's name. */
  details: string[];
}

export function addPlayerOptions(command: Command): Command {
  command
    .option('--depth <n>', 'the depth of each move')
    .option('--nodes <n>', 'the nodes for each move')
    .option('--time <ms>', 'the time for each move');
  for (const ordinal of ORDINALS) {
    command
      .option(`--${ordinal} <engine>`, ENGINE_HELP, 'builtin')
      .option(`--${ordinal}-algorithm <name>`, 'which of the built-in searches it is')
      .option(
        `--${ordinal}-off <techniques>`,
        'switch off these of its techniques, or all',
        addToList,
      )
      .option(
        `--${ordinal}-option <name=value>`,
        'set one of its UCI options; may be repeated',
        addOne,
      )
      .option(`--${ordinal}-depth <n>`, 'its own depth, in place of the shared limits')
      .option(`--${ordinal}-nodes <n>`, 'its own nodes, likewise')
      .option(`--${ordinal}-time <ms>`, 'its own time, likewise');
    for (const name of SETTINGS.map((own) => own.toLowerCase())) {
      const value = name === 'databases' ? '' : ' <value>';
      const option = new Option(`--${ordinal}-${name}${value}`, `as --${name} in analyse`);
      command.addOption(value ? option : option.preset('1'));
    }
  }
  return command;
}

function matchEntrant(
  options: Record<string, unknown>,
  ordinal: string,
  usual: object,
): MatchEntrant {
  const own = (name: string) => options[ordinal + name];
  const ownLimits = { depth: own('Depth'), nodes: own('Nodes'), time: own('Time') };
  const hasOwnLimits = Object.values(ownLimits).some((limit) => limit !== undefined);
  const shared = (options.depth ?? options.nodes ?? options.time) ? options : usual;
  const limits = hasOwnLimits ? ownLimits : shared;
  const { depth, nodes, time, off, algorithm } = optionValue(
    parseSettings({ ...limits, off: own('Off'), algorithm: own('Algorithm') }),
  );
  const command = own('') as string;
  const out = options.out as string | undefined;
  const settings = (own('Option') ?? []) as string[];
  const further = SETTINGS.filter(own).map(
    (name) => [name.toLowerCase(), own(name)] as [string, string],
  );
  const needsThread = further.some(([name]) => !UCI_SETTINGS.includes(name));
  // Against the clock, the built-in engine too is a UCI process, so that one clock times both sides.
  const inThread =
    command === 'builtin' &&
    (algorithm !== DEFAULT_ALGORITHM ||
      (settings.length === 0 && (!(time ?? options.clock) || needsThread)));
  const asOptions = inThread ? [] : further.filter(([name]) => UCI_SETTINGS.includes(name));
  const rest = further.filter((setting) => !asOptions.includes(setting));
  const search = { ...Object.fromEntries(rest), depth, nodes, time, algorithm, out };
  const option = [
    ...off.map((technique) => `${technique}=false`),
    ...asOptions.map((setting) => setting.join('=')),
    ...settings,
  ];
  const isUnsaid = command === 'builtin' && !option.some((text) => /^\s*evaluation/i.test(text));
  if (isUnsaid && evaluationFor({ out })) option.push('evaluation=learned');
  const asProcess = {
    engine: command === 'stockfish' ? command : 'uci',
    option: option.length > 0 ? option : undefined,
  };
  const limitTexts = [depth && `depth ${depth}`, nodes && `${nodes} nodes`, time && `${time} ms`];
  const offText = off.length === TECHNIQUES.length ? 'all techniques' : off.join(', ');
  return {
    command,
    contestant: contestantFrom({ ...search, ...(inThread ? { engine: command, off } : asProcess) }),
    details: [
      algorithm !== DEFAULT_ALGORITHM && ALGORITHMS[algorithm].name,
      offText && `without ${offText}`,
      ...settings,
      ...further.map((setting) => setting.join('=')),
      ...(hasOwnLimits ? limitTexts : []),
      own('Book') && 'with a book',
    ].filter((text): text is string => Boolean(text)),
  };
}

/** `usual` are the limits if none is given. */
export const matchEntrants = (options: Record<string, unknown>, usual: object): MatchEntrant[] =>
  ORDINALS.map((ordinal) => matchEntrant(options, ordinal, usual));

export function playerNames(players: MatchEntrant[], engines: EngineId[]): string[] {
  const names = players.map(({ details }, i) => {
    const name = [engines[i].name, engines[i].version].filter(Boolean).join(' ');
    return details.length > 0 ? `${name} (${details.join('; ')})` : name;
  });
  return names[0] === names[1] ? names.map((name, i) => `${name} (${ORDINALS[i]})`) : names;
}
