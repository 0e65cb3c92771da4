import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/engine/game/random';
import { estimateElo, estimateScore, makeEloText, scoreToElo } from '../../../src/study/stats/elo';

const repeated = (pairs, times) => Array.from({ length: times }, () => pairs).flat();

test('known scores have their known differences', () => {
  expect([0.5, 0.64, 0.75, 1 / 11].map((score) => Math.round(scoreToElo(score)))).toEqual([
    0, 100, 191, -400,
  ]);
});

test('an interval worked by hand', () => {
  // With the four imagined pairs: mean 0.5, variance (96 × 0.25² + 4 × 0.5²) / 100 = 0.07.
  const { value, low, high } = estimateScore(repeated([0.25, 0.75], 48));
  expect(value).toBe(0.5);
  expect(high).toBeCloseTo(0.5 + 1.96 * Math.sqrt(0.07 / 100), 5);
  expect(low).toBeCloseTo(1 - high, 10);
});

test('the same wins and losses say more when they cancel within each opening', () => {
  const margin = (pairs) => estimateScore(pairs).high - 0.5;
  expect(margin(repeated([0.5, 0.5], 50))).toBeLessThan(margin(repeated([0, 1], 50)) / 4);
});

test('a clean sweep has a finite lower end', () => {
  expect(makeEloText(estimateElo(estimateScore(repeated([1], 10))))).toBe('+∞ (+126 to +∞)');
});

test('about 95 intervals in 100 hold the true score', () => {
  const random = seededRandom(1);
  const outcomes = [0, 0.25, 0.25, 0.5, 0.75];
  const match = () => estimateScore(Array.from({ length: 100 }, () => outcomes[random.below(5)]));
  const held = Array.from({ length: 2000 }, match).filter(
    ({ low, high }) => low <= 0.35 && 0.35 <= high,
  );
  expect(held.length / 2000).toBeGreaterThan(0.935);
  expect(held.length / 2000).toBeLessThan(0.975);
});
