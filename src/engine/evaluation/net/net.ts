/*
 * The net, evaluated by differences. Each side's sums are kept for the position that it saw last, once
 * for either half that its king may stand in, and only the men that have come or gone since are
 * added or taken away. So it follows no moves, and serves any number of boards.
 */
import { countBoth } from '../../chess/bitboard';
import type { Men } from '../../chess/men';
import { type Loops, plainLoops, SETS, simdLoops } from './loops';
import {
  BIAS_ROW,
  BIAS_UNIT,
  NEURONS,
  OUTPUT_BIASES,
  OUTPUT_WEIGHTS,
  outputFor,
  turnFor,
} from './shape';

export interface Weights {
  /** What 1 at the output is worth, so that scores are as large as the handwritten evaluation's. */
  centipawns: number;
  /** In the order of `shape.ts`. */
  numbers: Int16Array;
}

// Byte offsets. The weights come first.
const ROW = 2 * NEURONS;
const SUMS = 3.5 * 2 ** 16;
const VIEWS = 4;
const MEN = SUMS + VIEWS * ROW;
/** By view: the men that its sums stand for. */
const SEEN = MEN + 4 * SETS;

export class Net {
  private readonly sets: Int32Array;
  private readonly biases: Int32Array;
  private readonly scale: number;
  private readonly catchUp: Loops['catchUp'];
  private readonly output: Loops['output'];

  constructor({ numbers, centipawns }: Weights, loops = simdLoops() ?? plainLoops()) {
    const { buffer } = loops.memory;
    new Int16Array(buffer).set(numbers);
    const bias = numbers.subarray(BIAS_ROW * NEURONS, OUTPUT_WEIGHTS);
    for (let view = 0; view < VIEWS; view++) new Int16Array(buffer, SUMS + view * ROW).set(bias);
    this.sets = new Int32Array(buffer, MEN, SETS);
    this.biases = Int32Array.from(numbers.subarray(OUTPUT_BIASES));
    this.scale = centipawns / BIAS_UNIT;
    this.catchUp = loops.catchUp;
    this.output = loops.output;
  }

  /** In centipawns, for `side`, which is to move. */
  evaluate(men: Men, side: number): number {
    this.sets.set(men.sets);
    const own = this.sumsFor(side, men.kings[side]);
    const enemy = this.sumsFor(side ^ 1, men.kings[side ^ 1]);
    const chosen = outputFor(countBoth(men.occupied[0], men.occupied[1]));
    const sum = this.output(own, enemy, 2 * OUTPUT_WEIGHTS + 2 * ROW * chosen);
    return ((sum + this.biases[chosen]) * this.scale) | 0;
  }

  private sumsFor(viewer: number, king: number): number {
    const turn = turnFor(viewer, king);
    const view = 2 * viewer + (turn & 1);
    this.catchUp(SUMS + view * ROW, SEEN + view * 4 * SETS, MEN, viewer, turn);
    return SUMS + view * ROW;
  }
}
