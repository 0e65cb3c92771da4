// A search with its settings: one of ours, Stockfish, or on the command line any UCI engine.
import * as v from 'valibot';
import { ALGORITHMS, DEFAULT_ALGORITHM, hasDepths } from '../../engine/search/algorithms';
import { TECHNIQUE_INFO, TECHNIQUES } from '../../engine/search/alphabeta/techniques';
import { ENGINE_IDS, ENGINE_NAMES, onlyAlphaBeta } from '../jobs/engines';
import { hasLimit, type Job, settingsSchema } from '../jobs/job';
import type { GamePosition } from '../notation/line';
import { makeShortCountText } from '../notation/numbers';
import { oneOf } from '../notation/schemas';

export const contestantSchema = v.pipe(
  v.object({
    ...settingsSchema.entries,
    /** A file never holds another engine's command, so that no file can start a program. */
    engine: v.optional(oneOf('engine', [...ENGINE_IDS, 'uci' as const]), 'builtin'),
    /** Another engine's UCI options. */
    options: v.optional(v.record(v.string(), v.string())),
  }),
  v.check(
    ({ engine, algorithm }) => engine === 'builtin' || algorithm === DEFAULT_ALGORITHM,
    ({ input }) => onlyAlphaBeta(input.algorithm),
  ),
  v.check(
    ({ engine, off, databases }) => engine === 'builtin' || (off.length === 0 && !databases),
    'Only the built-in engine has techniques to switch off, and our databases.',
  ),
);

export type Contestant = v.InferOutput<typeof contestantSchema>;

export const jobFor = (contestant: Contestant, { fen, moves }: GamePosition): Job => ({
  ...contestant,
  engine: undefined,
  fen,
  moves,
  pinned: [],
});

/** What identifies the program behind a contestant. */
export const engineIdSchema = v.object({
  name: v.string(),
  version: v.optional(v.string()),
  /** Of the built-in engine: a number that changes whenever the contestant's search does. */
  signature: v.optional(v.number()),
  /** The name of that search. */
  search: v.optional(v.string()),
});
export type EngineId = v.InferOutput<typeof engineIdSchema>;

export function describeLimits({
  depth,
  nodes,
  time,
}: Pick<Contestant, 'depth' | 'nodes' | 'time'>): string[] {
  return [
    depth && `depth ${depth}`,
    nodes && `${makeShortCountText(nodes)} nodes`,
    time && `${time} ms`,
  ].filter((text) => typeof text === 'string');
}

/** `Alpha-beta without null move`, or another engine's name with its options. */
export function describeSearch(
  { engine, algorithm, off, databases, options = {} }: Contestant,
  id?: EngineId,
): string {
  if (engine !== 'builtin') {
    const name = id?.name ?? (engine === 'uci' ? 'Another engine' : ENGINE_NAMES[engine]);
    return [name, ...Object.entries(options).map((option) => option.join('='))].join(', ');
  }
  const names = off.map((technique) => TECHNIQUE_INFO[technique].name.toLowerCase());
  const without =
    off.length === TECHNIQUES.length
      ? 'any technique'
      : off.length > 3
        ? `${off.length} techniques`
        : names.join(', ');
  return (
    ALGORITHMS[algorithm].name +
    (without && ` without ${without}`) +
    (databases ? ' with databases' : '')
  );
}

/** A depth ends no best-first search. */
export const limitedSchema = v.pipe(
  contestantSchema,
  v.check(
    (contestant) => hasLimit(contestant),
    ({ input }) =>
      `${describeSearch(input)} needs a limit on ${hasDepths(input.algorithm) ? 'depth, ' : ''}nodes or time.`,
  ),
);

/** Each by its search, and by its limits too where those tell it from the others. */
export function namesOf(contestants: Contestant[], engines: EngineId[]): string[] {
  const limits = contestants.map(describeLimits);
  const names = contestants.map((own, seat) =>
    [
      describeSearch(own, engines[seat]),
      ...limits[seat].filter((limit) => !limits.every((other) => other.includes(limit))),
    ].join(', '),
  );
  return names.map((name, seat) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${seat + 1})`,
  );
}

// Contestants as the words of a command.

/** Only the settings that are not the usual ones. */
function settingsOf({ engine, algorithm, off, lines, ...rest }: Contestant): [string, string][] {
  const all = {
    ...rest,
    options: undefined,
    engine: engine !== 'builtin' && engine,
    algorithm: algorithm !== DEFAULT_ALGORITHM && algorithm,
    off: off.join(),
    lines: lines > 1 && lines,
  };
  return Object.entries(all).flatMap(([name, value]): [string, string][] =>
    value || value === 0 ? [[name, String(value)]] : [],
  );
}

export const contestantWords = (contestant: Contestant, prefix = '--'): string[] =>
  settingsOf(contestant).flatMap(([name, value]) =>
    name === 'databases'
      ? [prefix + name]
      : [(prefix + name).replace(/(?<=\w)-engine$/, ''), value],
  );

/** For `suite` and `master-moves`. */
export const fieldWords = (contestants: Contestant[]): string[] =>
  contestants.flatMap((own) => [
    '--contestant',
    settingsOf(own)
      .map((setting) => setting.join('='))
      .join(' '),
  ]);

/** For `match` and `rote`. */
export const seatWords = (contestants: Contestant[]): string[] =>
  contestants.flatMap((own, seat) => contestantWords(own, seat === 0 ? '--first-' : '--second-'));
