// The package's export: our searches, on one of our games or on a game of the caller's own.
import * as v from 'valibot';
import { type Game, NO_MOVE } from '../engine/game/game';
import { GREATEST_ESTIMATE, type Rules, RulesGame } from '../engine/game/rules';
import { isMate, MAX_PLY, NO_SCORE } from '../engine/game/score';
import {
  type Algorithm,
  ALGORITHM_IDS,
  ALGORITHMS as DEFINITIONS,
  DEFAULT_ALGORITHM,
  OPTIONS,
  type SearchOptions,
} from '../engine/search/algorithms';
import { startSearch } from '../engine/search/core/definition';
import { isLimit, Run } from '../engine/search/core/run';
import { GAME_IDS, gameOf } from '../study/games/all-games';
import type { GameId } from '../study/games/games';
import { EVALUATION_IDS, USUAL_EVALUATION } from '../study/jobs/engines';
import { optionSchema } from '../study/jobs/job';
import { learned } from '../study/jobs/learned';
import { type Parsed, quote } from '../study/notation/parsed';
import { countSchema, oneOf, parseWith } from '../study/notation/schemas';

export type { Algorithm, GameId, Rules };

/** Where a search stands. */
export interface Progress<Move> {
  /** The move that it would play, or null if it has none yet. */
  move: Move | null;
  /** For the player to move. A forced win or loss is infinite. Null if there is none yet, or no proof. */
  value: number | null;
  /** The completed depth, or the number of expansions of a best-first search. */
  step: number;
  /** The positions made so far. */
  nodes: number;
}

export interface Options<Move> extends SearchOptions {
  /** By default `alphabeta`. */
  algorithm?: Algorithm;
  /** The most positions to make. By default 1,000,000. */
  nodes?: number;
  /** How far `evaluate` may be out: B*'s optimism, and the width of a conspiracy value. By default 100. */
  uncertainty?: number;
  /** The board of a built-in game that has several, such as `5x4` for `connect4`. */
  size?: string;
  /** For `chess`. By default `learned`. */
  evaluation?: 'learned' | 'handwritten';
  /** Called after each depth or expansion. */
  onStep?: (progress: Progress<Move>) => void;
}

export interface Result<Move> extends Progress<Move> {
  /**
   * - `depth`: the depth asked for was completed.
   * - `converged`: the value can no longer change.
   * - `separated`: B* is satisfied that the move is best.
   * - `proved`, `disproved`: the player to move can, or cannot, force a win.
   * - `budget`: a limit came first, and this is the best so far.
   * - `game-over`: there was nothing to search.
   */
  outcome:
    | 'depth'
    | 'converged'
    | 'separated'
    | 'satisfied'
    | 'proved'
    | 'disproved'
    | 'budget'
    | 'game-over';
}

/** The names that `search` takes. */
export const ALGORITHMS: readonly Algorithm[] = [...ALGORITHM_IDS];
export const GAMES: readonly GameId[] = [...GAME_IDS];

const ENTRIES = {
  algorithm: v.optional(oneOf('algorithm', ALGORITHM_IDS), DEFAULT_ALGORITHM),
  ...Object.fromEntries(
    Object.entries(OPTIONS).map(([name, option]) => [name, v.optional(optionSchema(option))]),
  ),
  depth: v.optional(countSchema('The depth', 1, MAX_PLY)),
  nodes: v.optional(countSchema('The node limit', 1), 1_000_000),
  uncertainty: v.optional(countSchema('The uncertainty', 1, GREATEST_ESTIMATE), 100),
  size: v.optional(v.string('The size must be text, such as 5x4.')),
  evaluation: v.optional(oneOf('evaluation', EVALUATION_IDS), USUAL_EVALUATION),
  onStep: v.optional(v.function('onStep must be a function.')),
};

const optionsSchema = v.strictObject(ENTRIES, ({ expected, input }) =>
  expected === 'never'
    ? `There is no option ${quote(String(input))}. Choose from ${Object.keys(ENTRIES).join(', ')}.`
    : 'The options must be an object.',
);

function checked<Value>(parsed: Parsed<Value>): Value {
  if (!parsed.ok) throw new RangeError(parsed.message);
  return parsed.value;
}

/** Searches a position. The same call always gives the same result. Throws if an option or a rule is wrong. */
export function search<Position, Move>(
  rules: Rules<Position, Move>,
  position: Position,
  options?: Options<Move>,
): Result<Move>;
/** Searches a position of one of `GAMES`. Positions and moves are text, as on the command line. */
export function search(game: GameId, position: string, options?: Options<string>): Result<string>;
export function search(
  rules: Rules<unknown, unknown> | GameId,
  position: unknown,
  options: Options<never> = {},
): Result<unknown> {
  const settings = checked(parseWith(optionsSchema, options));
  if (typeof rules !== 'string') {
    const game = new RulesGame(rules, position, settings.uncertainty);
    const own = { ...settings, grain: options.grain ?? settings.uncertainty };
    return searchGame(game, 0, (move) => game.ownMoves([move])[0], own);
  }
  const game = checked(parseWith(oneOf('game', GAME_IDS), rules));
  const { size, algorithm } = settings;
  if (size !== undefined && !gameOf({ game }).sizes)
    throw new RangeError(`The board of ${game} has no size.`);
  const read = checked(
    gameOf({ game }).read({ fen: String(position), moves: [], size, algorithm }),
  );
  const ownValue = (score: number): number => {
    const value = read.tree?.valueOf(score);
    return typeof value === 'number' ? (1 - 2 * read.side) * value + 0 : valueOf(score);
  };
  return searchGame(
    read.open(settings.evaluation === 'learned' ? { evaluation: learned } : {}),
    read.side,
    (move) => read.writeLine([move])[0],
    settings,
    ownValue,
  );
}

const valueOf = (score: number): number => (isMate(score) ? score * Infinity : score);

function searchGame(
  game: Game,
  side: number,
  ownMove: (move: number) => unknown,
  settings: v.InferOutput<typeof optionsSchema>,
  ownValue = valueOf,
): Result<unknown> {
  const exact = game.terminalScore(0);
  if (exact !== NO_SCORE)
    return { outcome: 'game-over', move: null, value: valueOf(exact), step: 0, nodes: 0 };
  const definition = DEFINITIONS[settings.algorithm];
  const run = new Run(
    (effort) => startSearch(definition, { game, effort, side }, settings),
    settings,
  );
  const progress = (): Progress<unknown> => {
    const { move, value } = run.search.standing();
    return {
      move: move === NO_MOVE ? null : ownMove(move),
      value: value === null ? null : ownValue(value),
      step: run.search.step,
      nodes: run.effort.nodes,
    };
  };
  run.advance({}, () => run.search.step > 0 && settings.onStep?.(progress()));
  return { ...progress(), outcome: !run.ending || isLimit(run.ending) ? 'budget' : run.ending };
}
