import { expect, test } from 'vitest';
import { gainRatios, judgeHypothesis } from '../../../src/study/experiments/ladder/gains';
import {
  chanceInWindow,
  randomChance,
  rankOf,
} from '../../../src/study/experiments/master-moves/master-moves';
import { scoreToElo } from '../../../src/study/stats/elo';

test('the random player’s bound for 2, 10 and 40 moves in a window of 7 is 0.625', () => {
  expect([2, 10, 40].reduce((sum, moves) => sum + randomChance(moves, 7), 0) / 3).toBe(0.625);
});

test('tied moves share their places, so an evaluation that knows nothing is the random player', () => {
  const scores = new Map([
    ['a', 5],
    ['b', 3],
    ['c', 3],
    ['d', 3],
    ['e', 0],
  ]);
  expect([1, 2, 3, 4].map((size) => chanceInWindow(rankOf(scores, 'd', 1), size))).toEqual([
    0,
    1 / 3,
    2 / 3,
    1,
  ]);
  const blind = new Map([...'abcde'].map((move) => [move, 0]));
  expect(chanceInWindow(rankOf(blind, 'a', 1), 2)).toBe(randomChance(5, 2));
});

/** Each letter is one opening's two results for the deeper side. */
const stepOf = (depth, pairs) => ({
  depth,
  games: [...pairs].flatMap((letter, pair) =>
    (letter === 'w' ? ['1-0', '0-1'] : ['1-0', '1-0']).map((result, firstSide) => ({
      pair,
      firstSide,
      result,
    })),
  ),
});

test('a ratio of gains is that of the Elo differences, and is judged only when its interval is narrow', () => {
  const gainsOver = (times) =>
    gainRatios([stepOf(3, 'wwe'.repeat(times)), stepOf(4, 'wee'.repeat(times))]);
  const [many, few] = [gainsOver(400), gainsOver(6)];
  expect(many[0].value).toBeCloseTo(scoreToElo(2 / 3) / scoreToElo(5 / 6), 10);
  const rate = (value) => [
    { depth: 3, bestChange: { value, low: value - 0.03, high: value + 0.03 } },
  ];
  expect(judgeHypothesis('N', many, rate(0.44), 'bestChange')).toBe('N: they agree at d = 3.');
  expect(judgeHypothesis('N', many, rate(0.9), 'bestChange')).toBe(
    'N: the ratios differ at d = 3.',
  );
  expect(judgeHypothesis('N', few, rate(0.44), 'bestChange')).toMatch(/too wide to judge/);
});
