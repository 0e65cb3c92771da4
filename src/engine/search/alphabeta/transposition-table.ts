import { NO_MOVE } from '../../game/game';
import { isMate } from '../../game/score';

// An exact score is both bounds.
export const LOWER = 1;
export const UPPER = 2;
export const MISS = -1;

// An entry is the key (0, 1), then these.
const MOVE_AND_SCORE = 2;
const DEPTH_AND_BOUND = 3;
const ENTRY = 4;
const BUCKET = 2 * ENTRY;

/** Part of a job's definition: another size gives other node counts. */
export const DEFAULT_TABLE_MEGABYTES = 16;

/** Results by position. Of a bucket's two entries, one keeps the deepest and one the newest. */
export class TranspositionTable {
  private readonly entries: Int32Array;
  private readonly lastBucket: number;
  private iteration = 0;

  /** The size is rounded down to a power of two. */
  constructor(megabytes: number) {
    const buckets = 2 ** Math.floor(Math.log2((megabytes * 2 ** 18) / BUCKET));
    this.entries = new Int32Array(buckets * BUCKET);
    this.lastBucket = buckets - 1;
  }

  clear(): void {
    this.entries.fill(0);
    this.iteration = 0;
  }

  /** Lets entries of earlier depths give way, however deep they are. */
  age(): void {
    this.iteration++;
  }

  /** The position's entry, or `MISS`. */
  probe(key: Int32Array): number {
    const { entries } = this;
    const first = (key[0] & this.lastBucket) * BUCKET;
    for (let at = first; at < first + BUCKET; at += ENTRY) {
      if (entries[at] === key[0] && entries[at + 1] === key[1]) return at;
    }
    return MISS;
  }

  moveAt(entry: number): number {
    return this.entries[entry + MOVE_AND_SCORE] & 0xffff;
  }

  scoreAt(entry: number, ply: number): number {
    return shiftMate(this.entries[entry + MOVE_AND_SCORE] >> 16, -ply);
  }

  depthAt(entry: number): number {
    return this.entries[entry + DEPTH_AND_BOUND] & 0xff;
  }

  boundAt(entry: number): number {
    return (this.entries[entry + DEPTH_AND_BOUND] >> 8) & 3;
  }

  store(key: Int32Array, ply: number, depth: number, move: number, score: number, bound: number) {
    const { entries } = this;
    const known = this.probe(key);
    const at = known === MISS ? this.victim(key, depth) : known;
    // A quiescence result would erase what a real search learnt.
    if (known !== MISS && depth === 0 && this.depthAt(known) > 0) return;
    const kept = move === NO_MOVE && known !== MISS ? this.moveAt(known) : move;
    entries[at] = key[0];
    entries[at + 1] = key[1];
    entries[at + MOVE_AND_SCORE] = (shiftMate(score, ply) << 16) | kept;
    entries[at + DEPTH_AND_BOUND] = (this.iteration << 10) | (bound << 8) | depth;
  }

  private victim(key: Int32Array, depth: number): number {
    const deepest = (key[0] & this.lastBucket) * BUCKET;
    const age = this.iteration - (this.entries[deepest + DEPTH_AND_BOUND] >> 10);
    return age > 1 || depth >= this.depthAt(deepest) ? deepest : deepest + ENTRY;
  }
}

/** The search counts mates from the root; the table counts them from the entry's own position. */
function shiftMate(score: number, plies: number): number {
  if (!isMate(score)) return score;
  return score > 0 ? score + plies : score - plies;
}
