/*
 * The net, evaluated by differences. Each side's sums are kept for the position that it saw last, once
 * for either half that its king may stand in, and only the men that have come or gone since are
 * added or taken away. So it follows no moves, and serves any number of boards.
 */
import { countBits, lowestSquare, withoutLowest } from '../../chess/bitboard';
import type { Men } from '../../chess/men';
import { type Loops, plainLoops, simdLoops } from './loops';
import {
  BIAS_ROW,
  BIAS_UNIT,
  NEURONS,
  OUTPUT_BIASES,
  OUTPUT_WEIGHTS,
  outputFor,
  rowOf,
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
const LIST = SUMS + VIEWS * ROW;
/** The length of `Men.sets`. */
const SETS = 32;

/** The places in `Men.sets` of single kinds of men. */
const KINDS = Uint8Array.from(
  [2, 18].flatMap((first) => Array.from({ length: 12 }, (_, i) => first + i)),
);

export class Net {
  private readonly list: Int32Array;
  /** By view: the men that its sums stand for. */
  private readonly seen = new Int32Array(VIEWS * SETS);
  private readonly biases: Int32Array;
  private readonly scale: number;
  private readonly update: Loops['update'];
  private readonly output: Loops['output'];

  constructor({ numbers, centipawns }: Weights, loops = simdLoops() ?? plainLoops()) {
    const { buffer } = loops.memory;
    new Int16Array(buffer).set(numbers);
    const bias = numbers.subarray(BIAS_ROW * NEURONS, OUTPUT_WEIGHTS);
    for (let view = 0; view < VIEWS; view++) new Int16Array(buffer, SUMS + view * ROW).set(bias);
    this.list = new Int32Array(buffer, LIST, 128);
    this.biases = Int32Array.from(numbers.subarray(OUTPUT_BIASES));
    this.scale = centipawns / BIAS_UNIT;
    this.update = loops.update;
    this.output = loops.output;
  }

  /** In centipawns, for `side`, which is to move. */
  evaluate(men: Men, side: number): number {
    const own = this.catchUp(men, side);
    const enemy = this.catchUp(men, side ^ 1);
    const chosen = outputFor(countBits(men.occupied[0]) + countBits(men.occupied[1]));
    const sum = this.output(own, enemy, 2 * OUTPUT_WEIGHTS + 2 * ROW * chosen);
    return ((sum + this.biases[chosen]) * this.scale) | 0;
  }

  /** Returns where the viewer's sums are. */
  private catchUp({ sets, kings }: Men, viewer: number): number {
    const { seen, list } = this;
    const turn = turnFor(viewer, kings[viewer]);
    const view = 2 * viewer + (turn & 1);
    let count = 0;
    for (let i = 0; i < 24; i++) {
      const at = KINDS[i];
      const now = sets[at];
      let changed = now ^ seen[view * SETS + at];
      if (changed === 0) continue;
      seen[view * SETS + at] = now;
      for (; changed !== 0; changed = withoutLowest(changed)) {
        const square = lowestSquare(changed, at & 1);
        const row = ROW * rowOf(viewer, at >> 1, square ^ turn);
        list[count++] = (now >> square) & 1 ? row : ~row;
      }
    }
    const sums = SUMS + view * ROW;
    if (count > 0) this.update(sums, LIST, LIST + 4 * count);
    return sums;
  }
}
