// A job says all that decides a search's result. Links and the command line share its schema.
import * as v from 'valibot';
import {
  type Algorithm,
  ALGORITHM_IDS,
  ALGORITHMS,
  type OptionName,
  DEFAULT_ALGORITHM,
  hasDepths,
  hasOption,
  seeksProof,
  OPTIONS,
  type SearchOptions,
} from '../../engine/search/algorithms';
import type { Option } from '../../engine/search/core/definition';
import { boardGame, type Situation } from '../games/games';
import { makeFen, parseFen } from '../notation/fen';
import { playMoves } from '../notation/line';
import { parseUci } from '../notation/moves';
import { accept, type Parsed, refuse } from '../notation/parsed';
import { countSchema, oneOf, parseWith } from '../notation/schemas';
import {
  ENGINE_IDS,
  engineOf,
  EVALUATION_IDS,
  evaluationOf,
  isLocal,
  isOtherEngine,
  type LocalEngine,
  onlyAlphaBeta,
  type OtherEngine,
  USUAL_EVALUATION,
} from './engines';

export function optionSchema(option: Option): v.GenericSchema {
  if (option.kind === 'count') return countSchema(`The ${option.noun}`, option.least, option.most);
  if (option.kind === 'choice') return oneOf(option.noun, option.choices);
  const names = Object.keys(option.switches);
  return v.pipe(
    v.array(oneOf(option.noun, [...names, 'all'])),
    v.transform((off) => names.filter((name) => off.includes(name) || off.includes('all'))),
  );
}

const { lines, off, depth, ...otherOptions } = Object.fromEntries(
  Object.entries(OPTIONS).map(([name, option]) => [name, v.optional(optionSchema(option))]),
) as unknown as {
  [Name in keyof SearchOptions]-?: v.OptionalSchema<
    v.GenericSchema<unknown, NonNullable<SearchOptions[Name]>>,
    undefined
  >;
};

/** One of these engines, or a local one. */
export const engineSchema = <Id extends string>(ids: readonly Id[]) =>
  v.lazy((given) => (isLocal(given) ? v.custom<LocalEngine>(isLocal) : oneOf('engine', ids)));

/** Stored runs are named by a hash of their settings, so the order of these fields is kept. */
export const settingsSchema = v.object({
  algorithm: v.optional(oneOf('algorithm', ALGORITHM_IDS), DEFAULT_ALGORITHM),
  /** The built-in one unless given. */
  engine: v.optional(engineSchema(ENGINE_IDS)),
  lines: v.optional(lines.wrapped, 1),
  off: v.optional(off.wrapped, []),
  depth,
  nodes: v.optional(countSchema('The node limit', 1)),
  /** Milliseconds of the search's own computing. */
  time: v.optional(countSchema('The time limit', 1)),
  ...otherOptions,
  /** Whether a position that the tables hold ends a line, with its exact score. A link writes 1. */
  databases: v.optional(
    v.pipe(
      v.picklist(['1', '0', 1, 0], 'The switch for databases is 1 or 0.'),
      v.transform((given) => (Number(given) === 1 ? (1 as const) : undefined)),
    ),
  ),
  /** Of chess. The handwritten one unless given. */
  evaluation: v.optional(
    v.pipe(
      oneOf('evaluation', EVALUATION_IDS),
      v.transform((given) => (given === 'learned' ? given : undefined)),
    ),
  ),
  /** Another engine's UCI options. */
  options: v.optional(v.record(v.string(), v.string())),
});

export type SearchSettings = v.InferOutput<typeof settingsSchema>;

export interface Job extends SearchSettings, Situation {
  /** Moves to score exactly, whether or not they are among the best lines. */
  pinned: string[];
}

/** The same for two jobs that would find the same, in whatever order their fields were given. */
export const jobKey = (job: Job): string =>
  JSON.stringify(job, Object.keys({ ...job, ...job.options }).sort());

export function settingsOf(job: Job): SearchSettings {
  return v.parse(settingsSchema, job);
}

/** A search with nothing set, but for `settings`. */
export const plainSettings = (
  algorithm: Algorithm = DEFAULT_ALGORITHM,
  settings?: Partial<SearchSettings>,
): SearchSettings => ({ algorithm, lines: 1, off: [], ...settings });

/** The same for a new search of chess. */
export const usualSettings = (algorithm?: Algorithm, settings?: Partial<SearchSettings>) =>
  plainSettings(algorithm, { evaluation: USUAL_EVALUATION, ...settings });

/** Each as NAME=VALUE. */
export const optionTexts = ({ options = {} }: Pick<SearchSettings, 'options'>): string[] =>
  Object.entries(options).map((option) => option.join('='));

/** The built-in search's own options, as given or by default; or those given to another engine. */
export function describeOptions(settings: SearchSettings & Pick<Situation, 'game'>): string[] {
  if (engineOf(settings) !== 'builtin') return optionTexts(settings);
  const own = Object.entries(ALGORITHMS[settings.algorithm].options).flatMap(([name, option]) => {
    const value = settings[name as OptionName] ?? ('usual' in option ? option.usual : undefined);
    if (Array.isArray(value)) return value.length > 0 ? `without ${value.join(', ')}` : [];
    if (settings.game && CHESS_OPTIONS.includes(name as OptionName)) return [];
    if (name === 'threads') return Number(value) > 1 ? `${value} threads, not repeatable` : [];
    const isSaid = name === 'lines' || (name === 'depth' && hasDepths(settings.algorithm));
    return value === undefined || isSaid ? [] : `${option.noun} ${value}`;
  });
  return [
    ...own,
    ...(settings.game ? [] : [`${evaluationOf(settings)} evaluation`]),
    ...(settings.databases ? ['with databases'] : []),
  ];
}

/** Such a search never makes the same nodes twice. */
export const hasThreads = (settings: SearchSettings): boolean =>
  engineOf(settings) === 'builtin' &&
  hasOption(settings.algorithm, 'threads') &&
  (settings.threads ?? 1) > 1;

/** A depth ends only a search that has depths. */
export const hasLimit = ({
  algorithm,
  depth,
  nodes,
  time,
}: Omit<SearchSettings, 'engine'>): boolean =>
  (nodes ?? time ?? (hasDepths(algorithm) ? depth : undefined)) !== undefined;

/** So that a search with no limit ends by itself, and the same way each time. */
export const DEFAULT_NODES = 5_000_000;

/** The gains that the page offers a proof search beside mate, in centipawns. A piece may cost a pawn. */
export const GOALS = { pawn: 100, piece: 250 };

export const goalName = (gain: number | undefined): string | undefined =>
  Object.entries(GOALS).find(([, own]) => own === gain)?.[0];

/** One of the built-in engine's algorithms, or another engine with its own. */
export type SearchChoice = Algorithm | OtherEngine;

export const choiceOf = ({ engine, algorithm }: SearchSettings): SearchChoice =>
  isOtherEngine(engine) ? engine : algorithm;

/** A depth means one thing to alpha-beta and another to a proof search, so it does not carry over. */
export function withSearch(settings: SearchSettings, choice: SearchChoice): SearchSettings {
  const engine = isOtherEngine(choice) ? choice : undefined;
  const algorithm = isOtherEngine(choice) ? DEFAULT_ALGORITHM : choice;
  const databases = engine ? undefined : settings.databases;
  const isAlike = [hasDepths, seeksProof].every((is) => is(algorithm) === is(settings.algorithm));
  const depth = isAlike ? settings.depth : undefined;
  const goal = seeksProof(algorithm) ? settings.goal : undefined;
  const last = engineOf(settings) === 'builtin' ? settings.evaluation : USUAL_EVALUATION;
  const evaluation = engine ? undefined : last;
  return { ...settings, engine, algorithm, databases, evaluation, depth, goal, options: undefined };
}

/** They mean nothing in another game. */
export const CHESS_OPTIONS: OptionName[] = [
  'off',
  'goal',
  'probe',
  'sacrifices',
  'threads',
  'correction',
];

/** The settings without what is for chess alone, if the game is another. */
export const suitedTo = (
  { game }: Pick<Situation, 'game'>,
  settings: SearchSettings,
): SearchSettings =>
  game
    ? {
        ...settings,
        ...Object.fromEntries(CHESS_OPTIONS.map((name) => [name, undefined])),
        off: [],
        engine: undefined,
        options: undefined,
        databases: undefined,
        evaluation: undefined,
      }
    : settings;

export function parseSettings(input: unknown): Parsed<SearchSettings> {
  const settings = parseWith(settingsSchema, input);
  if (!settings.ok || engineOf(settings.value) === 'builtin') return settings;
  const { algorithm } = settings.value;
  return algorithm === DEFAULT_ALGORITHM
    ? accept({ ...settings.value, evaluation: undefined })
    : refuse(onlyAlphaBeta(algorithm));
}

export type JobInput = Pick<Job, 'fen'> &
  Partial<Pick<Job, 'game' | 'size' | 'moves' | 'pinned'> & Record<keyof SearchSettings, unknown>>;

export function parseJob(input: JobInput): Parsed<Job> {
  const { game, size, fen, moves = [], pinned = [], ...rest } = input;
  const settings = parseSettings(rest);
  if (!settings.ok) return settings;
  if (game) {
    const position = boardGame(game).read({ fen, moves, size });
    if (!position.ok) return position;
    const own = {
      ...suitedTo(input, settings.value),
      game,
      size,
      fen,
      moves,
      pinned: [...new Set(pinned)],
    };
    return (
      pinned.map((move) => position.value.readMove(move)).find((move) => !move.ok) ?? accept(own)
    );
  }
  const start = parseFen(fen);
  if (!start.ok) return start;
  const board = playMoves(fen, moves);
  if (!board.ok) return board;
  const badPin = pinned.map((uci) => parseUci(board.value, uci)).find((move) => !move.ok);
  if (badPin) return badPin;
  return accept({
    ...settings.value,
    fen: makeFen(start.value.board),
    moves,
    pinned: [...new Set(pinned)],
  });
}
