// The package's export: our searches, on a game of the caller's own.
import * as v from 'valibot';
import { MAX_PLY } from '../engine/game/game';
import { NO_SCORE } from '../engine/game/score';
import { ALGORITHM_IDS, isBestFirst } from '../study/jobs/algorithms';
import { countSchema, DEFAULT_MEMORY, oneOf, parseWith } from '../study/jobs/job';
import { quote } from '../study/notation/parsed';
import { searchBestFirst } from './best-first';
import { searchDepthFirst } from './depth-first';
import { GREATEST_ESTIMATE, RulesGame, valueOf } from './rules-game';
import type { Algorithm, Options, Progress, Result, Rules } from './types.js';

export type { Algorithm, Options, Progress, Result, Rules };

/** The names that `search` takes. */
export const ALGORITHMS: readonly Algorithm[] = [...ALGORITHM_IDS];

const OPTIONS = {
  algorithm: v.optional(oneOf('algorithm', ALGORITHM_IDS), 'alphabeta'),
  depth: v.optional(countSchema('The depth', 1, MAX_PLY)),
  nodes: v.optional(countSchema('The node limit', 1), 1_000_000),
  memory: v.optional(countSchema('The memory cap', 1, 2048), DEFAULT_MEMORY),
  uncertainty: v.optional(countSchema('The uncertainty', 1, GREATEST_ESTIMATE), 100),
  onStep: v.optional(v.function('onStep must be a function.')),
};

const optionsSchema = v.strictObject(OPTIONS, ({ expected, input }) =>
  expected === 'never'
    ? `There is no option ${quote(String(input))}. Choose from ${Object.keys(OPTIONS).join(', ')}.`
    : 'The options must be an object.',
);

/** Searches a position. The same call always gives the same result. Throws if an option or a rule is wrong. */
export function search<Position, Move>(
  rules: Rules<Position, Move>,
  position: Position,
  options: Options<Move> = {},
): Result<Move> {
  const parsed = parseWith(optionsSchema, options);
  if (!parsed.ok) throw new RangeError(parsed.message);
  const settings = { ...parsed.value, onStep: options.onStep };
  const exact = new RulesGame(rules, position).terminalScore(0);
  if (exact !== NO_SCORE)
    return { outcome: 'game-over', move: null, value: valueOf(exact), step: 0, nodes: 0 };
  return isBestFirst(settings.algorithm)
    ? searchBestFirst(rules, position, settings.algorithm, settings)
    : searchDepthFirst(rules, position, settings);
}
