import { NO_MOVE } from '../../game/game';
import { isMate, NO_SCORE } from '../../game/score';
import type { Frame } from './frame';

// An exact score is both bounds.
export const LOWER = 1;
export const UPPER = 2;
export const MISS = -1;

// An entry is the key (0, 1), then these.
const MOVE_AND_SCORE = 2;
/** The static score (16 bits), then danger (1), age (5), bound (2) and depth (8). */
const DETAILS = 3;
const IN_DANGER = 1 << 15;
const ENTRY = 4;
const BUCKET = 2 * ENTRY;

/** Part of a job's definition: another size gives other node counts. */
export const DEFAULT_TABLE_MEGABYTES = 16;

/** Added to the depth of an entry learnt by rote. No search goes so deep, so nothing displaces it. */
export const BY_ROTE = 64;

/** A root result of an earlier search. The score is for the side to move. */
export interface RoteEntry {
  /** The position's key. */
  low: number;
  high: number;
  move: number;
  score: number;
  depth: number;
}

/** Results by position. Of a bucket's two entries, one keeps the deepest and one the newest. */
export class TranspositionTable {
  private readonly entries: Int32Array;
  private readonly lastBucket: number;
  private iteration = 0;
  /** Where it has been written, so that after a short search only that need be cleared. */
  private readonly written = new Int32Array(8192);
  private writes = 0;

  /** The size is rounded down to a power of two. */
  constructor(megabytes: number) {
    const buckets = 2 ** Math.floor(Math.log2((megabytes * 2 ** 18) / BUCKET));
    this.entries = new Int32Array(buckets * BUCKET);
    this.lastBucket = buckets - 1;
  }

  clear(): void {
    const { entries, written, writes } = this;
    if (writes === written.length) entries.fill(0);
    else for (const at of written.subarray(0, writes)) entries.fill(0, at, at + ENTRY);
    this.iteration = this.writes = 0;
  }

  /** Lets entries of earlier depths give way, however deep they are. */
  age(): void {
    this.iteration = (this.iteration + 1) & 31;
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
    return (this.entries[entry + DETAILS] << 24) >> 24;
  }

  boundAt(entry: number): number {
    return (this.entries[entry + DETAILS] >> 8) & 3;
  }

  staticScoreAt(entry: number): number {
    return this.entries[entry + DETAILS] >> 16;
  }

  inDangerAt(entry: number): boolean {
    return (this.entries[entry + DETAILS] & IN_DANGER) !== 0;
  }

  store(key: Int32Array, node: Frame, move: number, score: number, bound: number): void {
    const { entries } = this;
    const { depth } = node;
    const known = this.probe(key);
    const at = known === MISS ? this.victim(key, depth) : known;
    // A much shallower result would erase what a real search learnt.
    if (
      known !== MISS &&
      this.depthAt(known) > (depth > 0 ? depth + 3 : 0) &&
      bound !== LOWER + UPPER
    )
      return;
    const kept = move === NO_MOVE && known !== MISS ? this.moveAt(known) : move;
    if (known === MISS) this.noteWrite(at);
    entries[at] = key[0];
    entries[at + 1] = key[1];
    entries[at + MOVE_AND_SCORE] = (shiftMate(score, node.ply) << 16) | kept;
    entries[at + DETAILS] =
      (node.staticScore << 16) |
      (node.inDanger ? IN_DANGER : 0) |
      (this.iteration << 10) |
      (bound << 8) |
      (depth & 0xff);
  }

  /** As BeBe did: an old result, seen from a few plies above, is deeper than a new one can be. */
  learnByRote({ low, high, move, score, depth }: RoteEntry): void {
    const details =
      (NO_SCORE << 16) | (this.iteration << 10) | ((LOWER + UPPER) << 8) | (BY_ROTE + depth);
    const at = (low & this.lastBucket) * BUCKET;
    this.noteWrite(at);
    this.entries.set([low, high, (score << 16) | move, details], at);
  }

  private noteWrite(at: number): void {
    if (this.writes < this.written.length) this.written[this.writes++] = at;
  }

  private victim(key: Int32Array, depth: number): number {
    const deepest = (key[0] & this.lastBucket) * BUCKET;
    const age = (this.iteration - (this.entries[deepest + DETAILS] >> 10)) & 31;
    return depth + (age >> 1) >= this.depthAt(deepest) ? deepest : deepest + ENTRY;
  }
}

/** The search counts mates from the root; the table counts them from the entry's own position. */
function shiftMate(score: number, plies: number): number {
  if (!isMate(score)) return score;
  return score > 0 ? score + plies : score - plies;
}
