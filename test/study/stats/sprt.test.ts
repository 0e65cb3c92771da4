import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/engine/game/random';
import { sequentialTest } from '../../../src/study/stats/sprt';

/** Pairs of games between players so far apart, of which two in five are drawn. */
function pairsAt(elo, random) {
  const wins = 1 / (1 + 10 ** (-elo / 400)) - 0.2;
  const game = (lot = random.below(1e6) / 1e6) => (lot < wins ? 1 : lot < wins + 0.4 ? 0.5 : 0);
  return Array.from({ length: 1500 }, () => (game() + game()) / 2);
}

test.each([
  [0, 'H1'],
  [30, 'H0'],
])('with a true gain of %i, it wrongly accepts %s about one time in twenty', (elo, wrong) => {
  const random = seededRandom(elo);
  const verdicts = Array.from(
    { length: 1000 },
    () => sequentialTest(pairsAt(elo, random), 0, 30).accepted,
  );
  const errors = verdicts.filter((own) => own === wrong).length;
  expect(verdicts).not.toContain(null);
  expect(errors).toBeGreaterThan(25);
  expect(errors).toBeLessThan(70);
});

test('a few won pairs decide nothing, and later pairs cannot undo a decision', () => {
  expect(sequentialTest([1, 1, 1], 0, 10).accepted).toBeNull();
  const won = Array(100).fill(1);
  expect(sequentialTest([...won, ...Array(900).fill(0)], 0, 10)).toEqual(
    sequentialTest(won, 0, 10),
  );
});
