// Steenhuisen's three models of the best-change rate, by unweighted least squares.
import { linearRegression, sum } from 'simple-statistics';

export type Model = 'exponential' | 'offset-exponential' | 'linear';
type Pair = [x: number, y: number];

export interface Fit {
  model: Model;
  /** Named as in the paper. */
  parameters: { a: number; b: number; c?: number };
  at: (x: number) => number;
  squaredError: number;
  /** Where a falling curve reaches zero, if it ever does. */
  zeroAt: number | null;
}

export const FORMULAS: Record<Model, string> = {
  exponential: 'a·bᵈ',
  'offset-exponential': 'a·bᵈ + c',
  linear: 'a·d + b',
};

const BASES = { least: 0.001, most: 2, steps: 200, rounds: 5 };

/** A fit, before it is measured against the data. */
type Curve = Omit<Fit, 'squaredError'>;

const measure = (data: Pair[], curve: Curve): Fit => ({
  ...curve,
  squaredError: sum(data.map(([x, y]) => (curve.at(x) - y) ** 2)),
});

function linear(data: Pair[]): Curve {
  const { m: a, b } = linearRegression(data);
  const zeroAt = a < 0 ? -b / a : null;
  return { model: 'linear', parameters: { a, b }, at: (x) => a * x + b, zeroAt };
}

function exponential(data: Pair[], b: number): Curve {
  const a = sum(data.map(([x, y]) => y * b ** x)) / sum(data.map(([x]) => b ** (2 * x)));
  return { model: 'exponential', parameters: { a, b }, at: (x) => a * b ** x, zeroAt: null };
}

function offsetExponential(data: Pair[], b: number): Curve {
  const { m: a, b: c } = linearRegression(data.map(([x, y]) => [b ** x, y]));
  const at = (x: number): number => a * b ** x + c;
  const zeroAt = a * Math.log(b) < 0 && -c / a > 0 ? Math.log(-c / a) / Math.log(b) : null;
  return { model: 'offset-exponential', parameters: { a, b, c }, at, zeroAt };
}

/**
 * Once the base b is fixed, the other parameters have a closed form, so ever finer scans of b find
 * the best fit. A gradient method needs a starting point, and stalls in the valley near b = 1.
 */
function withBestBase(data: Pair[], model: typeof exponential): Fit {
  const fitFor = (base: number): Fit => measure(data, model(data, base));
  let [low, high] = [BASES.least, BASES.most];
  let best = fitFor(low);
  for (let round = 0; round < BASES.rounds; round++) {
    const step = (high - low) / BASES.steps;
    for (let i = 0; i <= BASES.steps; i++) {
      const fit = fitFor(low + i * step);
      if (fit.squaredError < best.squaredError || Number.isNaN(best.squaredError)) best = fit;
    }
    [low, high] = [Math.max(BASES.least, best.parameters.b - step), best.parameters.b + step];
  }
  return best;
}

/** Fewer than three points would fit anything, and give no models. */
export function fitModels(data: Pair[]): Fit[] {
  if (data.length < 3) return [];
  const exponentials = [exponential, offsetExponential].map((model) => withBestBase(data, model));
  return [...exponentials, measure(data, linear(data))];
}
