/** V8 may move a small array, unless it has a buffer of its own; a fixed one is read faster. */
export function fixedTable(values: readonly number[]): Int32Array {
  const table = new Int32Array(new ArrayBuffer(4 * values.length));
  table.set(values);
  return table;
}

/*
 * A set of squares is two neighbouring entries of an Int32Array: half 0 holds ranks 1-4, and half
 * 1 ranks 5-8. Halves travel between functions in such arrays, because Chromium allocates for any
 * argument or result over 31 bits. The helpers here are small enough to be always inlined.
 */

export const halfOf = (square: number): number => square >> 5;
export const bitOf = (square: number): number => 1 << square;

export const lowestSquare = (bits: number, half: number): number =>
  (half << 5) | (31 ^ Math.clz32(bits & -bits));

export const withoutLowest = (bits: number): number => bits & ((bits - 1) | 0);

export function countBits(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The bits of two halves together. */
export function countBoth(low: number, high: number): number {
  const a = (low - ((low >>> 1) & 0x55555555)) | 0;
  const b = (high - ((high >>> 1) & 0x55555555)) | 0;
  const nibbles =
    (a & 0x33333333) + ((a >>> 2) & 0x33333333) + (b & 0x33333333) + ((b >>> 2) & 0x33333333);
  return Math.imul((nibbles & 0x0f0f0f0f) + ((nibbles >>> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;
}

/** 1, or 2 for any more. There must be one. */
export const countFew = (bits: number): number => (withoutLowest(bits) === 0 ? 1 : 2);

/** Whether the set at `sets[at]` holds the square. */
export const contains = (sets: Int32Array, at: number, square: number): boolean =>
  (sets[at + (square >> 5)] & (1 << square)) !== 0;

/** Whether the sets at `a[i]` and `b[j]` share a square. */
export const meet = (a: Int32Array, i: number, b: Int32Array, j: number): boolean =>
  ((a[i] & b[j]) | (a[i + 1] & b[j + 1])) !== 0;

/** A table of `count` sets. The set for index n is at 2n. */
export function tabulate(
  count: number,
  includes: (index: number, square: number) => boolean,
): Int32Array {
  const table = fixedSet(count);
  for (let index = 0; index < count; index++) {
    for (let square = 0; square < 64; square++) {
      if (includes(index, square)) table[index * 2 + halfOf(square)] |= bitOf(square);
    }
  }
  return table;
}

export const FILE_A = 0x01010101;
const FILE_H = FILE_A << 7;

/** The squares next to these on their ranks. */
export const sideways = (bits: number): number =>
  ((bits & ~FILE_A) >>> 1) | ((bits & ~FILE_H) << 1);

/** One half of a set that has moved a rank in the direction of `colour`'s pawns. */
export function stepped(low: number, high: number, colour: number, half: number): number {
  if (colour === 0) return half === 0 ? low << 8 : (high << 8) | (low >>> 24);
  return half === 0 ? (low >>> 8) | (high << 24) : high >>> 8;
}

export const LIGHT_SQUARES = 0x55aa55aa;
export const DARK_SQUARES = ~LIGHT_SQUARES;

/** Room for `count` sets. */
export const fixedSet = (count = 1): Int32Array => fixedTable(Array<number>(2 * count).fill(0));
