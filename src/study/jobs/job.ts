// A job says all that decides a search's result. Links and the command line share its schema.
import * as v from 'valibot';
import { MAX_MOVES } from '../../engine/game/game';
import { MAX_PROBE_DEPTH } from '../../engine/search/alphabeta/chess-probes';
import { MAX_DEPTH } from '../../engine/search/alphabeta/deepening';
import { TECHNIQUES } from '../../engine/search/alphabeta/techniques';
import { makeFen, parseFen } from '../notation/fen';
import { playMoves } from '../notation/line';
import { parseUci } from '../notation/moves';
import { parseNumber } from '../notation/number-cells';
import { accept, type Parsed, quote, refuse } from '../notation/parsed';
import { type Algorithm, ALGORITHM_IDS, isBestFirst } from './algorithms';
import { ENGINE_IDS, engineOf, onlyAlphaBeta } from './engines';

/** A number, given as one or as people type it. `wanted` says in words what `fits` checks. */
export function numberSchema(
  wanted: string,
  fits: (value: number) => boolean,
  kind: 'whole' | 'decimal' = 'decimal',
) {
  return v.pipe(
    v.union([v.number(), v.string()]),
    v.rawTransform(({ dataset: { value: given }, addIssue, NEVER }) => {
      const read = typeof given === 'number' ? accept(given) : parseNumber(given, kind);
      if (read.ok && fits(read.value)) return read.value;
      addIssue({
        message: read.ok ? `${wanted}, not ${quote(String(given))}.` : `${wanted}. ${read.message}`,
      });
      return NEVER;
    }),
  );
}

export function countSchema(name: string, least: number, most = Number.MAX_SAFE_INTEGER) {
  const range =
    most === Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${most}`;
  const fits = (count: number) => Number.isInteger(count) && count >= least && count <= most;
  return numberSchema(`${name} must be a whole number ${range}`, fits, 'whole');
}

export const oneOf = <Option extends string>(name: string, options: readonly Option[]) =>
  v.picklist(
    options,
    ({ input }) =>
      `There is no ${name} ${quote(String(input))}. Choose from ${options.join(', ')}.`,
  );

export const SIDES = ['white', 'black'] as const;
/** Megabytes. */
export const DEFAULT_MEMORY = 128;

export const settingsSchema = v.object({
  algorithm: v.optional(oneOf('algorithm', ALGORITHM_IDS), 'alphabeta'),
  /** The built-in one unless given. */
  engine: v.optional(oneOf('engine', ENGINE_IDS)),
  lines: v.optional(countSchema('The number of lines', 1, MAX_MOVES), 1),
  off: v.pipe(
    v.optional(v.array(oneOf('technique', [...TECHNIQUES, 'all'])), []),
    v.transform((off) => TECHNIQUES.filter((name) => off.includes(name) || off.includes('all'))),
  ),
  depth: v.optional(countSchema('The depth', 1, MAX_DEPTH)),
  nodes: v.optional(countSchema('The node limit', 1)),
  /** Milliseconds of the search's own computing. */
  time: v.optional(countSchema('The time limit', 1)),
  /** Megabytes for a best-first search's stored tree. */
  memory: v.optional(countSchema('The memory cap', 1, 2048)),
  probe: v.optional(countSchema('The probe depth', 0, MAX_PROBE_DEPTH)),
  grain: v.optional(countSchema('The grain', 1, 1000)),
  threshold: v.optional(countSchema('The threshold', 2)),
  attacker: v.optional(oneOf('side', SIDES)),
  /** Whether a position of up to four men ends a line, with its exact score. A link writes 1. */
  databases: v.optional(
    v.pipe(
      v.picklist(['1', '0', 1, 0], 'The switch for databases is 1 or 0.'),
      v.transform((given) => (Number(given) === 1 ? (1 as const) : undefined)),
    ),
  ),
});

export type SearchSettings = v.InferOutput<typeof settingsSchema>;

export interface Job extends SearchSettings {
  fen: string;
  /** Played from `fen` to reach the position to search, in UCI form. */
  moves: string[];
  /** Moves to score exactly, whether or not they are among the best lines. */
  pinned: string[];
}

export function settingsOf(job: Job): SearchSettings {
  return v.parse(settingsSchema, job);
}

/** One of the built-in engine's algorithms, or another engine with its own. */
export type SearchChoice = Algorithm | 'stockfish';

export const choiceOf = ({ engine, algorithm }: SearchSettings): SearchChoice =>
  engine === 'stockfish' ? engine : algorithm;

/** A depth means one thing to alpha-beta and another to a proof search, so it does not carry over. */
export function withSearch(settings: SearchSettings, choice: SearchChoice): SearchSettings {
  const engine = choice === 'stockfish' ? choice : undefined;
  const algorithm = choice === 'stockfish' ? 'alphabeta' : choice;
  const databases = engine ? undefined : settings.databases;
  const sameKind = isBestFirst(algorithm) === isBestFirst(settings.algorithm);
  return {
    ...settings,
    engine,
    algorithm,
    databases,
    depth: sameKind ? settings.depth : undefined,
  };
}

/** The colour whose mate a proof search asks about. */
export const attackerOf = ({ attacker }: SearchSettings, sideToMove: number): number =>
  attacker ? SIDES.indexOf(attacker) : sideToMove;

export function parseWith<Output>(
  schema: v.GenericSchema<unknown, Output>,
  input: unknown,
): Parsed<Output> {
  const result = v.safeParse(schema, input);
  return result.success ? accept(result.output) : refuse(result.issues[0].message);
}

export function parseSettings(input: unknown): Parsed<SearchSettings> {
  const settings = parseWith(settingsSchema, input);
  if (!settings.ok || engineOf(settings.value) === 'builtin') return settings;
  const { algorithm } = settings.value;
  return algorithm === 'alphabeta' ? settings : refuse(onlyAlphaBeta(algorithm));
}

export type JobInput = Pick<Job, 'fen'> &
  Partial<Pick<Job, 'moves' | 'pinned'> & Record<keyof SearchSettings, unknown>>;

export function parseJob({ fen, moves = [], pinned = [], ...rest }: JobInput): Parsed<Job> {
  const settings = parseSettings(rest);
  if (!settings.ok) return settings;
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
