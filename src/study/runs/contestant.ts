// A search with its settings: one of ours, Stockfish, or any other UCI engine.
import * as v from 'valibot';
import { ALGORITHMS, DEFAULT_ALGORITHM, hasDepths } from '../../engine/search/algorithms';
import { TECHNIQUE_INFO, TECHNIQUES } from '../../engine/search/alphabeta/techniques';
import { ENGINE_IDS, engineName, isLocal, onlyAlphaBeta } from '../jobs/engines';
import { engineSchema, hasLimit, type Job, optionTexts, settingsSchema } from '../jobs/job';
import type { GamePosition } from '../notation/line';
import { makeShortCountText } from '../notation/numbers';

export const contestantSchema = v.pipe(
  v.object({
    ...settingsSchema.entries,
    /** A file never holds another engine's command, so that no file can start a program. */
    engine: v.optional(engineSchema([...ENGINE_IDS, 'uci' as const]), 'builtin'),
  }),
  v.check(
    ({ engine, algorithm }) => engine === 'builtin' || algorithm === DEFAULT_ALGORITHM,
    ({ input }) => onlyAlphaBeta(input.algorithm),
  ),
  v.check(
    ({ engine, off, databases, evaluation }) =>
      engine === 'builtin' || (off.length === 0 && !databases && !evaluation),
    'Only the built-in engine has techniques to switch off, our evaluations and our databases.',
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
  /** A number that changes with the built-in contestant's search, or with a local engine's files. */
  signature: v.optional(v.number()),
  /** The name of that search. */
  search: v.optional(v.string()),
});
export type EngineId = v.InferOutput<typeof engineIdSchema>;

type Limits = Pick<Contestant, 'depth' | 'nodes' | 'time'>;

export function describeLimits({ depth, nodes, time }: Limits): string[] {
  return [
    depth && `depth ${depth}`,
    nodes && `${makeShortCountText(nodes)} nodes`,
    time && `${time} ms`,
  ].filter((text) => typeof text === 'string');
}

/** `Alpha-beta without null move`, or another engine's name with its options. */
function describeSearch(
  { engine, algorithm, off, databases, options }: Contestant,
  id?: EngineId,
): string {
  if (engine !== 'builtin') {
    const offered = engine === 'uci' ? 'Another engine' : engineName(engine);
    // Two builds of a local engine give one name themselves, and are offered under two.
    const name = isLocal(engine) ? offered : (id?.name ?? offered);
    return [name, ...optionTexts({ options })].join(', ');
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

export const describeContestant = (contestant: Contestant, id?: EngineId): string =>
  [
    describeSearch(contestant, id),
    ...(contestant.evaluation ? ['learned evaluation'] : []),
    ...describeLimits(contestant),
  ].join(', ');

/** A depth ends no best-first search. */
export const limitedSchema = v.pipe(
  contestantSchema,
  v.check(
    (contestant) => hasLimit(contestant),
    ({ input }) =>
      `${describeSearch(input)} needs a limit on ${hasDepths(input.algorithm) ? 'depth, ' : ''}nodes or time.`,
  ),
);

/** The settings of an experiment in which any number of contestants take the same positions. */
export const fieldSchema = v.object({
  contestants: v.pipe(v.array(limitedSchema), v.minLength(1)),
});
export type FieldSettings = v.InferOutput<typeof fieldSchema>;

/** Each by its search, and by its evaluation and limits too where those tell it from the others. */
export function contestantNames(contestants: Contestant[], engines: EngineId[]): string[] {
  const limits = contestants.map(describeLimits);
  const isMixed = contestants.some(({ evaluation }) => evaluation);
  const names = contestants.map((own, i) =>
    [
      describeSearch(own, engines[i]),
      ...(isMixed && own.engine === 'builtin' && !own.evaluation ? ['handwritten'] : []),
      ...limits[i].filter((limit) => !limits.every((other) => other.includes(limit))),
    ].join(', '),
  );
  return names.map((name, i) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${i + 1})`,
  );
}
