import fc from 'fast-check';
import { quantile, sampleStandardDeviation } from 'simple-statistics';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/engine/game/random';
import { PUBLISHED } from '../../../src/study/experiments/go-deep/published';
import { bootstrap, drawBinomial } from '../../../src/study/stats/bootstrap';
import { clusteredMean, wilsonInterval } from '../../../src/study/stats/estimate';
import { fitModels } from '../../../src/study/stats/fits';

test.each([
  [70, 350, '16.15', '24.51'],
  [1000, 5000, '18.91', '21.13'],
  [21, 70, '20.54', '41.54'],
  [300, 1000, '27.24', '32.91'],
])('%i of %i has the interval that Steenhuisen prints', (count, n, low, high) => {
  const found = wilsonInterval(count, n);
  expect([found.low.toFixed(2), found.high.toFixed(2)]).toEqual([low, high]);
});

test('the standard error is that of his Table 1', () => {
  expect(wilsonInterval(139, 343).value.toFixed(2)).toBe('40.52');
  expect(wilsonInterval(139, 343).standardError.toFixed(2)).toBe('2.65');
});

test('his Table 2 gives his three squared errors, and a zero near depth 28', () => {
  const fits = fitModels(PUBLISHED.eco.curves[0].rates.bestChange.map((rate, i) => [i + 2, rate]));
  expect(fits.map(({ squaredError }) => squaredError.toFixed(2))).toEqual([
    '11.94',
    '3.19',
    '7.39',
  ]);
  expect(fits.map(({ zeroAt }) => zeroAt?.toFixed(2))).toEqual([undefined, '27.85', '24.25']);
  expect(fits[2].parameters.a).toBeCloseTo(-1.60289, 5);
});

test('an exact curve is found again', () => {
  const parameters = fc.tuple(
    fc.integer({ min: 10, max: 90 }),
    fc.integer({ min: 40, max: 98 }),
    fc.integer({ min: -20, max: 20 }),
  );
  fc.assert(
    fc.property(parameters, ([a, percent, c]) => {
      const [, fit] = fitModels(
        [2, 3, 4, 5, 6, 7, 8].map((d) => [d, a * (percent / 100) ** d + c]),
      );
      expect(fit.parameters.b).toBeCloseTo(percent / 100, 5);
      expect(fit.parameters.c).toBeCloseTo(c, 2);
    }),
    { seed: 1, numRuns: 15 },
  );
});

test.each([[[0, 0, 0]], [[20, 20, 20, 20]], [[30, 20, 10]], [[100, 0, 100, 0]]])(
  'the rates %j give finite fits',
  (rates) => {
    for (const { parameters, squaredError } of fitModels(rates.map((rate, i) => [i + 2, rate])))
      expect([...Object.values(parameters), squaredError].every(Number.isFinite)).toBe(true);
  },
);

test.each([
  [3, 0.9],
  [40, 0.02],
  [40_000, 0.3],
])('binomial draws of %i at %f have the right mean and spread', (n, p) => {
  const random = seededRandom(1);
  const draws = Array.from({ length: 20_000 }, () => drawBinomial(random, n, p));
  const spread = Math.sqrt(n * p * (1 - p));
  expect(Math.abs(draws.reduce((a, b) => a + b) / draws.length - n * p)).toBeLessThan(
    0.03 * spread,
  );
  expect(sampleStandardDeviation(draws) / spread).toBeCloseTo(1, 1);
});

test('drawing counts agrees with resampling the observations one by one', () => {
  const counts = [200, 50, 0, 30, 120];
  const ratio = (own) => (own[3] + own[4]) / (own[1] + own[4]);
  const kinds = counts.flatMap((count, kind) => Array(count).fill(kind));
  const random = seededRandom(2);
  const plain = Array.from({ length: 4000 }, () => {
    const drawn = counts.map(() => 0);
    for (let i = 0; i < kinds.length; i++) drawn[kinds[random.below(kinds.length)]]++;
    return ratio(drawn);
  });
  const [found] = bootstrap(counts, [ratio], 1);
  expect(found.value).toBe(150 / 170);
  expect(Math.abs(found.low - quantile(plain, 0.025))).toBeLessThan(0.008);
  expect(Math.abs(found.high - quantile(plain, 0.975))).toBeLessThan(0.008);
  expect(bootstrap(counts, [ratio], 1)).toEqual([found]);
  expect(bootstrap([50, 1, 0, 3, 0], [ratio], 1)).toEqual([null]);
});

test('copies within a game do not narrow the interval of a mean', () => {
  const values = [1, 4, 2, 9];
  const alone = clusteredMean(values, [0, 1, 2, 3]);
  expect(alone.high - alone.value).toBeCloseTo((1.96 * sampleStandardDeviation(values)) / 2, 10);
  expect(clusteredMean([...values, ...values], [0, 1, 2, 3, 0, 1, 2, 3]).high).toBeCloseTo(
    alone.high,
    10,
  );
});
