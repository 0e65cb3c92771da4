// The evaluation as a function of real-valued weights: middlegame at 2 × feature, endgame after it.
import { FEATURE_COUNT, FEATURE_GROUPS } from '../../src/engine/evaluation/features';
import { DANGER_SHIFTS, MOST_DANGER } from '../../src/engine/evaluation/king-attack';
import { FITTED } from '../../src/engine/evaluation/weights';
import type { Sample } from './samples';

function dangerOf({ counts }: Sample, weights: Float64Array, from: number, to: number): number {
  let danger = 0;
  for (let i = from; i < to; i += 2) danger += weights[2 * counts[i]] * counts[i + 1];
  return Math.max(0, Math.min(MOST_DANGER, danger));
}

const attackWorth = ({ middlegame, endgame }: Sample, danger: number): number =>
  (middlegame * danger * danger) / (1 << DANGER_SHIFTS.middlegame) +
  (endgame * danger) / (1 << DANGER_SHIFTS.endgame);

export function scoreOf(sample: Sample, weights: Float64Array): number {
  const { counts, whiteAttack, blackAttack, middlegame, endgame } = sample;
  let score = 0;
  for (let i = 0; i < whiteAttack; i += 2) {
    const at = 2 * counts[i];
    score += counts[i + 1] * (weights[at] * middlegame + weights[at + 1] * endgame);
  }
  const white = attackWorth(sample, dangerOf(sample, weights, whiteAttack, blackAttack));
  return score + white - attackWorth(sample, dangerOf(sample, weights, blackAttack, counts.length));
}

/** Adds `factor` × the derivative of the score by each weight. */
export function addSlopes(
  sample: Sample,
  weights: Float64Array,
  factor: number,
  slopes: Float64Array,
): void {
  const { counts, whiteAttack, blackAttack, middlegame, endgame } = sample;
  for (let i = 0; i < whiteAttack; i += 2) {
    slopes[2 * counts[i]] += factor * counts[i + 1] * middlegame;
    slopes[2 * counts[i] + 1] += factor * counts[i + 1] * endgame;
  }
  for (let sign = 1; sign >= -1; sign -= 2) {
    const from = sign > 0 ? whiteAttack : blackAttack;
    const to = sign > 0 ? blackAttack : counts.length;
    const danger = dangerOf(sample, weights, from, to);
    if (danger === 0 || danger === MOST_DANGER) continue;
    const slope =
      sign * factor * (attackWorth(sample, danger + 0.5) - attackWorth(sample, danger - 0.5));
    for (let i = from; i < to; i += 2) slopes[2 * counts[i]] += slope * counts[i + 1];
  }
}

/** Sums of weights that should be near 0, as feature and coefficient: they tame rare features. */
export const PRIORS: { strength: number; parts: [number, number][] }[] = FEATURE_GROUPS.flatMap(
  ({ name, start, size, shape }) =>
    Array.from({ length: name === 'piece' ? 0 : size }, (_, i) => {
      const at = start + i;
      const priors: typeof PRIORS = [
        { strength: shape === 'board' ? 0.15 : 0.04, parts: [[at, 1]] },
      ];
      const step = (to: number): (typeof PRIORS)[number] => ({
        strength: 1,
        parts: [
          [at, 1],
          [to, -1],
        ],
      });
      if (shape === 'board' && i % 4 < 3) priors.push(step(at + 1));
      if (shape === 'board' && i < 28) priors.push({ ...step(at + 4), strength: 0.5 });
      if (shape === 'scale' && i + 2 < size)
        priors.push({
          strength: size > 6 ? 30 : 1,
          parts: [
            [at, 1],
            [at + 1, -2],
            [at + 2, 1],
          ],
        });
      return priors;
    }).flat(),
);

export function currentWeights(): Float64Array {
  const weights = new Float64Array(2 * FEATURE_COUNT);
  for (const { name, start } of FEATURE_GROUPS) {
    FITTED[name]?.forEach((values, phase) =>
      values.forEach((value, i) => (weights[2 * (start + i) + phase] = value)),
    );
  }
  return weights;
}
