// Parts of stored rows.
import * as v from 'valibot';
import type { Score } from '../notation/score';

/** One check for a whole list, as a schema for each of half a million items is slow. */
const listOf = <Item>(isItem: (item: unknown) => boolean) =>
  v.custom<Item[]>((list) => Array.isArray(list) && list.every(isItem));

const isScore = (score: unknown): boolean => {
  const { cp, mate } = Object(score) as Partial<Record<string, unknown>>;
  return Number.isFinite(cp === undefined ? mate : cp);
};
const isMove = (move: unknown): boolean => typeof move === 'string';

export const scoreSchema = v.custom<Score>(isScore);
export const scoresSchema = listOf<Score | null>((score) => score === null || isScore(score));
export const movesSchema = listOf<string>(isMove);
export const countsSchema = listOf<number>(Number.isFinite);
export const gappedMovesSchema = listOf<string | null>((move) => move === null || isMove(move));
export const gappedCountsSchema = listOf<number | null>(
  (count) => count === null || Number.isFinite(count),
);
