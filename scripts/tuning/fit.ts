// Fits the evaluation's weights to self-play, and rewrites `weights.ts`.
// It is logistic regression (Texel's method) by Adam, on a blend of the result and the search's score.
import { writeFileSync } from 'node:fs';
import { FEATURE_GROUPS } from '../../src/engine/evaluation/features';
import { seededRandom } from '../../src/engine/game/random';
import { addSlopes, currentWeights, PRIORS, scoreOf } from './model';
import { readSamples, type Sample } from './samples';

const TARGET = 'src/engine/evaluation/weights.ts';
/** Centipawns for odds of e to 1. It sets the scale, so that a pawn is about 100. */
const SPREAD = 150;
const RESULT_SHARE = 0.3;
const PRIOR_STRENGTH = 3e-7;
const STEPS = 2500;
const BATCH = 4096;
/** The last games are kept out of the fit, to show whether it generalises. */
const HELD_OUT = 0.05;

const expectation = (score: number): number => 1 / (1 + Math.exp(-score / SPREAD));
const targetOf = ({ score, result }: Sample): number =>
  RESULT_SHARE * result + (1 - RESULT_SHARE) * expectation(score);

const errorOn = (samples: Sample[], weights: Float64Array): string =>
  (
    samples.reduce(
      (sum, sample) => sum + (expectation(scoreOf(sample, weights)) - sample.result) ** 2,
      0,
    ) / samples.length
  ).toFixed(5);

function addPriors(weights: Float64Array, slopes: Float64Array): void {
  for (const { strength, parts } of PRIORS) {
    for (const phase of [0, 1]) {
      const sum = parts.reduce(
        (total, [feature, factor]) => total + factor * weights[2 * feature + phase],
        0,
      );
      for (const [feature, factor] of parts)
        slopes[2 * feature + phase] += PRIOR_STRENGTH * strength * factor * sum;
    }
  }
}

function fit(samples: Sample[], weights: Float64Array): void {
  const random = seededRandom(1);
  const [slopes, mean, variance] = [0, 1, 2].map(() => new Float64Array(weights.length));
  for (let step = 1; step <= STEPS; step++) {
    slopes.fill(0);
    for (let i = 0; i < BATCH; i++) {
      const sample = samples[random.below(samples.length)];
      const predicted = expectation(scoreOf(sample, weights));
      addSlopes(
        sample,
        weights,
        ((predicted - targetOf(sample)) * predicted * (1 - predicted)) / BATCH,
        slopes,
      );
    }
    addPriors(weights, slopes);
    const rate = 1.5 * (1 - step / STEPS) ** 2;
    slopes.forEach((slope, i) => {
      mean[i] += 0.1 * (slope - mean[i]);
      variance[i] += Math.max(0.005, 1 / step) * (slope * slope - variance[i]);
      weights[i] -= (rate * mean[i]) / (Math.sqrt(variance[i]) + 1e-12);
    });
  }
}

function sourceOf(weights: Float64Array): string {
  const lines = FEATURE_GROUPS.map(({ name, start, size, shape }) => {
    const values = (phase: number) =>
      `[${Array.from({ length: size }, (_, i) => Math.round(weights[2 * (start + i) + phase])).join(', ')}]`;
    return `  ${name}: [${(shape === 'danger' ? [0] : [0, 1]).map(values).join(', ')}],\n`;
  });
  return `// Written by \`npm run fit\`. For each group of \`features.ts\`: middlegame, then endgame centipawns.
export const FITTED: Partial<Record<string, number[][]>> = {\n${lines.join('')}};\n`;
}

const files = process.argv.slice(2);
if (files.length === 0) {
  console.error('Usage: npm run fit -- FILE…, with files that npm run self-play wrote');
  process.exit(2);
}
const all = readSamples(files);
const heldOut = all.splice(-Math.ceil(all.length * HELD_OUT));
const weights = currentWeights();
const report = (when: string) =>
  console.log(
    `Squared error ${when}: ${errorOn(all, weights)} fitted, ${errorOn(heldOut, weights)} held out`,
  );
console.log(`${all.length} positions, and ${heldOut.length} held out`);
report('before');
fit(all, weights);
report('after');
writeFileSync(TARGET, sourceOf(weights));
