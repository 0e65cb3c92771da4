// The net's two inner loops, in WebAssembly SIMD where there is that, and else in plain code with the same results.
import { lowestSquare, withoutLowest } from '../../chess/bitboard';
import { ALL } from '../../chess/men';
import { typeOf } from '../../chess/piece';
import { NEURONS, ROW_UNIT, rowOf } from './shape';

/** Places are byte offsets in `memory`, and weights and sums have 16 bits. */
export interface Loops {
  memory: { buffer: ArrayBuffer };
  /** Adds or takes away the row of each man in which `men` differs from `seen`, which then becomes the same. Both are as `Men.sets`. */
  catchUp: (sums: number, seen: number, men: number, viewer: number, turn: number) => void;
  /** The clamped squares of both sides' sums, times their weights, over 256. */
  output: (own: number, enemy: number, weights: number) => number;
}

/** The length of `Men.sets`. */
export const SETS = 32;
const BYTES = 4 * 2 ** 16;

export function plainLoops(): Loops {
  const buffer = new ArrayBuffer(BYTES);
  const [halves, words] = [new Int16Array(buffer), new Int32Array(buffer)];
  const weigh = (sums: number, weights: number): number => {
    let total = 0;
    for (let i = 0; i < NEURONS; i++) {
      const clamped = Math.max(0, Math.min(ROW_UNIT, halves[sums + i]));
      total = (total + Math.imul(clamped * clamped, halves[weights + i])) | 0;
    }
    return total;
  };
  return {
    memory: { buffer },
    catchUp(sums, seen, men, viewer, turn) {
      for (let at = 0; at < SETS; at++) {
        const now = words[(men >> 2) + at];
        let changed = typeOf(at >> 1) === ALL ? 0 : now ^ words[(seen >> 2) + at];
        words[(seen >> 2) + at] = now;
        for (; changed !== 0; changed = withoutLowest(changed)) {
          const square = lowestSquare(changed, at & 1);
          const row = NEURONS * rowOf(viewer, at >> 1, square ^ turn);
          const sign = (now >> square) & 1 ? 1 : -1;
          for (let i = 0; i < NEURONS; i++) halves[(sums >> 1) + i] += sign * halves[row + i];
        }
      }
    },
    output: (own, enemy, weights) =>
      (weigh(own >> 1, weights >> 1) + weigh(enemy >> 1, (weights >> 1) + NEURONS)) >> 8,
  };
}

/** The bytes of `loops.wat`, which the build assembles and puts here. */
declare const NET_LOOPS: number[] | undefined;
/** All that is used of it. The engine is compiled with neither the DOM's types nor Node's. */
declare const WebAssembly:
  | {
      validate(bytes: Uint8Array): boolean;
      Module: new (bytes: Uint8Array) => object;
      Instance: new (module: object) => { exports: Loops };
    }
  | undefined;

/** Null where they were not built, or cannot run. */
export function simdLoops(): Loops | null {
  if (typeof NET_LOOPS === 'undefined' || typeof WebAssembly === 'undefined') return null;
  const bytes = Uint8Array.from(NET_LOOPS);
  if (!WebAssembly.validate(bytes)) return null;
  return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
}
