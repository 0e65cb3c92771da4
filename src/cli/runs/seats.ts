// The options that describe the two sides of a match.
import { type Command, Option } from 'commander';
import { ALGORITHMS, DEFAULT_ALGORITHM, OPTIONS } from '../../engine/search/algorithms';
import { TECHNIQUES } from '../../engine/search/alphabeta/techniques';
import { parseSettings } from '../../study/jobs/job';
import type { EngineId } from '../../study/runs/contestant';
import { addOne, addToList, ENGINE_HELP } from '../engines/engine-choice';
import { optionValue } from '../io/output';
import { contestantFrom, type Entrant } from './contestant-options';

export const SEATS = ['first', 'second'];

/** A search's further settings, as `analyse` has them. */
const SETTINGS = [...Object.keys(OPTIONS), 'databases']
  .filter((name) => name !== 'off' && name !== 'depth')
  .map((name) => name[0].toUpperCase() + name.slice(1));

export interface Seat extends Entrant {
  /** What sets it apart, beside its engine's name. */
  details: string[];
}

export function addContestantOptions(command: Command): Command {
  command
    .option('--depth <n>', 'the depth of each move')
    .option('--nodes <n>', 'the nodes for each move')
    .option('--time <ms>', 'the time for each move');
  for (const seat of SEATS) {
    command
      .option(`--${seat} <engine>`, ENGINE_HELP, 'builtin')
      .option(`--${seat}-algorithm <name>`, 'which of the built-in searches it is')
      .option(`--${seat}-off <techniques>`, 'switch off these of its techniques, or all', addToList)
      .option(
        `--${seat}-option <name=value>`,
        'set one of its UCI options; may be repeated',
        addOne,
      )
      .option(`--${seat}-depth <n>`, 'its own depth, in place of the shared limits')
      .option(`--${seat}-nodes <n>`, 'its own nodes, likewise')
      .option(`--${seat}-time <ms>`, 'its own time, likewise');
    for (const name of SETTINGS.map((own) => own.toLowerCase())) {
      const value = name === 'databases' ? '' : ' <value>';
      const option = new Option(`--${seat}-${name}${value}`, `as --${name} in analyse`);
      command.addOption(value ? option : option.preset('1'));
    }
  }
  return command;
}

function seatOf(options: Record<string, unknown>, seat: string, usual: object): Seat {
  const own = (name: string) => options[seat + name];
  const ownLimits = { depth: own('Depth'), nodes: own('Nodes'), time: own('Time') };
  const hasOwnLimits = Object.values(ownLimits).some((limit) => limit !== undefined);
  const limits = hasOwnLimits
    ? ownLimits
    : (options.depth ?? options.nodes ?? options.time)
      ? options
      : usual;
  const { depth, nodes, time, off, algorithm } = optionValue(
    parseSettings({ ...limits, off: own('Off'), algorithm: own('Algorithm') }),
  );
  const command = own('') as string;
  const settings = (own('Option') ?? []) as string[];
  const further = SETTINGS.filter(own).map(
    (name) => [name.toLowerCase(), own(name)] as [string, string],
  );
  // Against the clock, the built-in engine too is a UCI process, so that one clock times both sides.
  const inThread =
    command === 'builtin' &&
    (algorithm !== DEFAULT_ALGORITHM || (settings.length === 0 && (!time || further.length > 0)));
  const counts = {
    ...Object.fromEntries(further),
    depth: depth?.toString(),
    nodes: nodes?.toString(),
    time: time?.toString(),
    algorithm,
  };
  const option = [...off.map((technique) => `${technique}=false`), ...settings];
  const limitTexts = [depth && `depth ${depth}`, nodes && `${nodes} nodes`, time && `${time} ms`];
  const offText = off.length === TECHNIQUES.length ? 'all techniques' : off.join(', ');
  return {
    command,
    contestant: contestantFrom(
      inThread
        ? { ...counts, engine: command, off }
        : {
            ...counts,
            engine: command === 'stockfish' ? command : 'uci',
            option: option.length > 0 ? option : undefined,
          },
    ),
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
export const seatsOf = (options: Record<string, unknown>, usual: object): Seat[] =>
  SEATS.map((seat) => seatOf(options, seat, usual));

export function namesOfSeats(seats: Seat[], engines: EngineId[]): string[] {
  const names = seats.map(({ details }, seat) => {
    const name = [engines[seat].name, engines[seat].version].filter(Boolean).join(' ');
    return details.length > 0 ? `${name} (${details.join('; ')})` : name;
  });
  return names[0] === names[1] ? names.map((name, seat) => `${name} (${SEATS[seat]})`) : names;
}
