// The net in floats, with its gradient. `src/engine/evaluation/net/shape.ts` describes it.
import { BLACK, KING, makePiece, WHITE } from '../../src/engine/chess/piece';
import {
  BIAS_ROW,
  NEURONS,
  OUTPUT_BIASES,
  OUTPUT_WEIGHTS,
  outputFor,
  rowOf,
  turnFor,
  WEIGHTS,
} from '../../src/engine/evaluation/net/shape';
import { assemble } from '../assemble';
import { readScore, readSquares } from './samples';

/** The teacher's score at which the chance of winning is taken to be 73%. The net's output is in these. */
export const TEACHER_UNIT = 250;

interface Loops {
  memory: WebAssembly.Memory;
  gather: (list: number, end: number, sums: number) => void;
  scatter: (list: number, end: number, slopes: number, gradient: number) => void;
  output: (sums: number, weights: number) => number;
  backward: (sums: number, weights: number, gradient: number, slope: number) => void;
}

const { instance } = await WebAssembly.instantiate(await assemble('scripts/net/train.wat'));
const { memory, gather, scatter, output, backward } = instance.exports as unknown as Loops;

// Byte offsets. The weights come first.
const ROW = 4 * NEURONS;
const GRADIENT = 2 ** 19 + 2048;
const SUMS = 2 * GRADIENT;
const LISTS = SUMS + 2 * ROW;
const LIST_LENGTH = 64;

export const weights = new Float32Array(memory.buffer, 0, WEIGHTS);
export const gradient = new Float32Array(memory.buffer, GRADIENT, WEIGHTS);
const lists = new Int32Array(memory.buffer, LISTS, 2 * LIST_LENGTH);
const squares = new Uint8Array(64);

const logistic = (logit: number): number => 1 / (1 + Math.exp(-logit));
/** Of winning, at a score of the teacher's. */
export const chance = (score: number): number => logistic(score / TEACHER_UNIT);

/** Returns a sample's loss, and if it `learns`, adds to the gradient. */
export function study(shard: Buffer, index: number, learns: boolean): number {
  readSquares(shard, index, squares);
  const own = turnFor(WHITE, squares.indexOf(makePiece(WHITE, KING)));
  const enemy = turnFor(BLACK, squares.indexOf(makePiece(BLACK, KING)));
  let men = 0;
  for (let square = 0; square < 64; square++) {
    const piece = squares[square];
    if (piece === 0) continue;
    lists[men] = ROW * rowOf(WHITE, piece, square ^ own);
    lists[LIST_LENGTH + men++] = ROW * rowOf(BLACK, piece, square ^ enemy);
  }
  lists[men] = lists[LIST_LENGTH + men] = ROW * BIAS_ROW;
  const [length, second] = [4 * (men + 1), LISTS + 4 * LIST_LENGTH];
  gather(LISTS, LISTS + length, SUMS);
  gather(second, second + length, SUMS + ROW);

  const chosen = outputFor(men);
  const outputWeights = 4 * OUTPUT_WEIGHTS + 2 * ROW * chosen;
  const guess = logistic(output(SUMS, outputWeights) + weights[OUTPUT_BIASES + chosen]);
  const error = guess - chance(readScore(shard, index));
  if (learns) {
    const slope = error * guess * (1 - guess);
    gradient[OUTPUT_BIASES + chosen] += slope;
    backward(SUMS, outputWeights, GRADIENT, slope);
    scatter(LISTS, LISTS + length, SUMS, GRADIENT);
    scatter(second, second + length, SUMS + ROW, GRADIENT);
  }
  return error * error;
}
