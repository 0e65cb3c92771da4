/*
 * The memory of an analysis by rows. A row is the 64 positions that differ only in the last man's
 * square, so that any yes or no about all of them is one bitboard. Everything lies in one buffer,
 * which threads can share, and which is all that a stopped analysis needs to carry on.
 */
import type { Indexing } from './indexing';
import { ILLEGAL } from './entry';

export class Rows {
  /** The rows of one pair of kings and one side to move, which make a slab. */
  readonly perSlab: number;
  readonly slabs: number;
  /** The table. Until a position is decided, its entry is that of its best capture, if that is no draw. */
  readonly entries: Uint8Array;
  /** Positions that are legal, and not yet won for the side to move. A move to one is an escape. */
  readonly open: Int32Array;
  /** Undecided positions in which no capture is an escape. */
  readonly mayLose: Int32Array;
  /** The positions of the last two distances, by the parity of their entry. */
  readonly frontiers: Int32Array[];
  /** By row: the least entry of a capture that has not yet come into play. */
  readonly due: Uint8Array;
  /** By slab: the greatest such entry, and the legal positions. */
  readonly lastDue: Int32Array;
  readonly legal: Int32Array;
  /** By entry and slab: the positions that have it. */
  readonly found: Int32Array;
  /** For whoever shares out the work. */
  readonly signals: Int32Array;

  static bytesFor({ size, kingPairs }: Indexing): number {
    return size + 4 * (size / 8) + size / 64 + 4 * (2 * kingPairs * (2 + ILLEGAL) + 4);
  }

  constructor(
    { size, kingPairs }: Indexing,
    readonly buffer: ArrayBufferLike,
  ) {
    this.slabs = 2 * kingPairs;
    this.perSlab = size / 64 / this.slabs;
    this.entries = new Uint8Array(buffer, 0, size);
    this.due = new Uint8Array(buffer, size, size / 64);
    let used = size + size / 64;
    const words = (count: number) => new Int32Array(buffer, (used += 4 * count) - 4 * count, count);
    this.open = words(size / 32);
    this.mayLose = words(size / 32);
    this.frontiers = [words(size / 32), words(size / 32)];
    this.lastDue = words(this.slabs);
    this.legal = words(this.slabs);
    this.found = words(this.slabs * ILLEGAL);
    this.signals = words(4);
  }
}
