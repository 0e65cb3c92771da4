// The net's two inner loops, in WebAssembly SIMD where there is that, and else in plain code with the same results.
import { NEURONS, ROW_UNIT } from './shape';

/** Places are byte offsets in `memory`, and weights and sums have 16 bits. */
export interface Loops {
  memory: { buffer: ArrayBuffer };
  /** Adds to the sums each row in a list of 32-bit places. An inverted place is a row to take away. */
  update: (sums: number, list: number, end: number) => void;
  /** The clamped squares of both sides' sums, times their weights, over 256. */
  output: (own: number, enemy: number, weights: number) => number;
}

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
    update(sums, list, end) {
      for (let item = list; item < end; item += 4) {
        const place = words[item >> 2];
        const [row, sign] = place < 0 ? [~place >> 1, -1] : [place >> 1, 1];
        for (let i = 0; i < NEURONS; i++) halves[(sums >> 1) + i] += sign * halves[row + i];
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
