// Trains the net by Adam on shards 1 to N, and tests it on shard 0. The same command carries on from its last epoch.
import { existsSync, readFileSync } from 'node:fs';
import { writeFileSync } from 'atomically';
import { BIAS_ROW, NEURONS, OUTPUT_WEIGHTS, WEIGHTS } from '../../src/engine/evaluation/net/shape';
import { seededRandom } from '../../src/engine/game/random';
import { gradient, study, weights } from './model';
import { publish } from './publish';
import { FOLDER, SHARD_SAMPLES, shardFile } from './samples';

const BATCH = 4096;
/** It falls evenly to nothing. */
const FIRST_RATE = 0.003;
const DECAY = 0.01;
/** Any larger, and a stored output weight times a neuron would pass 16 bits. */
const MOST_WEIGHT = 1.98;

const [shardCount, epochs] = process.argv.slice(2).map(Number);
if (!(shardCount > 0 && epochs > 0)) {
  console.error('Usage: npm run net:train -- SHARDS EPOCHS');
  process.exit(2);
}
const [heldOut, ...shards] = Array.from({ length: shardCount + 1 }, (_, seed) =>
  readFileSync(shardFile(seed)),
);
const checkpoint = `${FOLDER}/${shardCount}-${epochs}.v1.checkpoint`;

/** The epochs done, the weights, and Adam's averages of the gradient and of its square. */
const state = new Float32Array(1 + 3 * WEIGHTS);
const [saved, means, squares] = [0, 1, 2].map((i) =>
  state.subarray(1 + i * WEIGHTS, 1 + (i + 1) * WEIGHTS),
);
if (existsSync(checkpoint)) new Uint8Array(state.buffer).set(readFileSync(checkpoint));
else {
  const random = seededRandom(1);
  saved.forEach((_, i) => (saved[i] = 0.08 * (random.bits() / 2 ** 31)));
  saved.fill(0.2, BIAS_ROW * NEURONS, OUTPUT_WEIGHTS);
}
weights.set(saved);

function descend(rate: number): void {
  for (let i = 0; i < WEIGHTS; i++) {
    const slope = gradient[i];
    // The tiny terms keep a row that is never used from sinking into slow, subnormal numbers.
    means[i] += 0.1 * (slope + 1e-20 - means[i]);
    squares[i] += 0.001 * (slope * slope + 1e-8 - squares[i]);
    const weight = weights[i] - rate * (means[i] / Math.sqrt(squares[i]) + DECAY * weights[i]);
    weights[i] = weight > MOST_WEIGHT ? MOST_WEIGHT : weight < -MOST_WEIGHT ? -MOST_WEIGHT : weight;
  }
  gradient.fill(0);
}

/** A large prime. A batch takes samples this far apart, so no two are from one game. */
const STRIDE = 15_485_863;
const samples = shardCount * SHARD_SAMPLES;
const batches = Math.floor(samples / BATCH);
const WARM_UP_BATCHES = 500;

for (let epoch = state[0]; epoch < epochs; epoch++) {
  const random = seededRandom(epoch);
  let loss = 0;
  for (let batch = 0; batch < batches; batch++) {
    let at = random.below(samples);
    for (let i = 0; i < BATCH; i++, at = (at + STRIDE) % samples)
      loss += study(shards[Math.floor(at / SHARD_SAMPLES)], at % SHARD_SAMPLES, true);
    const done = epoch * batches + batch;
    descend(
      FIRST_RATE * Math.min(1, (done + 1) / WARM_UP_BATCHES) * (1 - done / (epochs * batches)),
    );
  }
  let test = 0;
  for (let i = 0; i < SHARD_SAMPLES; i++) test += study(heldOut, i, false);
  saved.set(weights);
  state[0] = epoch + 1;
  writeFileSync(checkpoint, Buffer.from(state.buffer));
  const errors = [loss / (batches * BATCH), test / SHARD_SAMPLES].map((mean) =>
    (100 * Math.sqrt(mean)).toFixed(3),
  );
  console.log(
    `Epoch ${epoch + 1}: the error is ${errors[0]} points of chance, and ${errors[1]} on games not seen.`,
  );
}
publish(weights, heldOut);
