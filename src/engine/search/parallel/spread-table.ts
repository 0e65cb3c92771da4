// Waycool's table. Each processor holds a share of it, and must ask another for the rest.
import { type Stored, tableBytes, TranspositionTable } from '../alphabeta/transposition-table';
import type { Machine } from './machine';

/** 8K entries. */
const SHARE_MEGABYTES = 1 / 8;
const SHARE_BITS = 12;

export class SpreadTable extends TranspositionTable {
  private readonly placed = new Int32Array(2);
  /** The bits of a key that say whose share it falls in. */
  private readonly ownerBits: number;

  constructor(private readonly machine: Machine) {
    const shares = 2 ** Math.ceil(Math.log2(machine.processors.length));
    super(new ArrayBuffer(tableBytes(shares * SHARE_MEGABYTES)));
    this.ownerBits = (shares - 1) << SHARE_BITS;
  }

  /** A question and its answer are two messages. */
  override probe(key: Int32Array): boolean {
    const { current, messageTime } = this.machine;
    if (this.place(key) !== current.id) current.owed += 2 * messageTime;
    return super.probe(this.placed);
  }

  override store(key: Int32Array, node: Stored, move: number, score: number, bound: number): void {
    if (this.place(key) === this.machine.current.id) {
      super.store(this.placed, node, move, score, bound);
      return;
    }
    const [low, high] = [this.placed[0], this.placed[1]];
    const { depth, ply, staticScore, inDanger } = node;
    this.machine.send(() => {
      this.placed[0] = low;
      this.placed[1] = high;
      super.store(this.placed, { depth, ply, staticScore, inDanger }, move, score, bound);
    });
  }

  /** Returns the key's owner, and leaves in `placed` a key that falls in its share. */
  private place(key: Int32Array): number {
    const owner = (key[1] >>> 1) % this.machine.processors.length;
    this.placed[0] = (key[0] & ~this.ownerBits) | (owner << SHARE_BITS);
    this.placed[1] = key[1];
    return owner;
  }
}
