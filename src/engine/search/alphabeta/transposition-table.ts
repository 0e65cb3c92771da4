/*
 * Threads share a table without locks (Hyatt and Mann, 2002). Two of them may write one entry at
 * once, and leave words of both. So the key is stored scrambled with the data, and a torn entry
 * belongs to no position.
 */
import { NO_MOVE } from '../../game/game';
import { isMate, NO_SCORE } from '../../game/score';
import type { Frame } from './frame';

// An exact score is both bounds.
export const LOWER = 1;
export const UPPER = 2;
const MISS = -1;

// An entry is the key, scrambled with the data (0, 1), and then the data.
const MOVE_AND_SCORE = 2;
/** The static score (16 bits), then danger (1), age (5), bound (2) and depth (8). */
const DETAILS = 3;
const IN_DANGER = 1 << 15;
const ENTRY = 4;
const BUCKET = 2 * ENTRY;
/** So that the key's two halves check the data in different ways. */
const SCRAMBLE = 0x2545f491;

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

/** What an entry keeps of its node. */
export type Stored = Pick<Frame, 'depth' | 'ply' | 'staticScore' | 'inDanger'>;

/** The bytes of a table. Its size is rounded down to a power of two, and one more word holds its age. */
export const tableBytes = (megabytes: number): number =>
  4 * (2 ** Math.floor(Math.log2(megabytes * 2 ** 18)) + 1);

/** Results by position. Of a bucket's two entries, one keeps the deepest and one the newest. */
export class TranspositionTable {
  private readonly entries: Int32Array;
  private readonly lastBucket: number;
  private readonly ageAt: number;
  /** A copy of the entry found last, which another thread cannot change. */
  private readonly found = new Int32Array(ENTRY);
  /** Where it has been written, so that after a short search only that need be cleared. */
  private readonly written = new Int32Array(8192);
  private writes = 0;

  /** `buffer` has `tableBytes`. */
  constructor(readonly buffer: ArrayBufferLike) {
    this.entries = new Int32Array(buffer);
    this.ageAt = this.entries.length - 1;
    this.lastBucket = this.ageAt / BUCKET - 1;
  }

  get isShared(): boolean {
    return !(this.buffer instanceof ArrayBuffer);
  }

  clear(): void {
    const { entries, written, writes } = this;
    if (writes === written.length || this.isShared) entries.fill(0);
    else for (const at of written.subarray(0, writes)) entries.fill(0, at, at + ENTRY);
    entries[this.ageAt] = this.writes = 0;
  }

  /** Lets entries of earlier depths give way, however deep they are. */
  age(): void {
    this.entries[this.ageAt] = (this.entries[this.ageAt] + 1) & 31;
  }

  /** Whether the position has an entry. If so, the getters read it. */
  probe(key: Int32Array): boolean {
    return this.find(key) !== MISS;
  }

  get move(): number {
    return this.found[MOVE_AND_SCORE] & 0xffff;
  }

  scoreAt(ply: number): number {
    return shiftMate(this.found[MOVE_AND_SCORE] >> 16, -ply);
  }

  get depth(): number {
    return depthIn(this.found[DETAILS]);
  }

  get bound(): number {
    return (this.found[DETAILS] >> 8) & 3;
  }

  get staticScore(): number {
    return this.found[DETAILS] >> 16;
  }

  get inDanger(): boolean {
    return (this.found[DETAILS] & IN_DANGER) !== 0;
  }

  store(key: Int32Array, node: Stored, move: number, score: number, bound: number): void {
    const { entries } = this;
    const { depth } = node;
    const known = this.find(key);
    const at = known === MISS ? this.victim(key, depth) : known;
    // A much shallower result would erase what a real search learnt.
    if (known !== MISS && this.depth > (depth > 0 ? depth + 3 : 0) && bound !== LOWER + UPPER)
      return;
    const kept = move === NO_MOVE && known !== MISS ? this.move : move;
    if (known === MISS) this.noteWrite(at);
    this.found[MOVE_AND_SCORE] = (shiftMate(score, node.ply) << 16) | kept;
    this.found[DETAILS] =
      (node.staticScore << 16) |
      (node.inDanger ? IN_DANGER : 0) |
      (entries[this.ageAt] << 10) |
      (bound << 8) |
      (depth & 0xff);
    this.write(at, key);
  }

  /** As BeBe did: an old result, seen from a few plies above, is deeper than a new one can be. */
  learnByRote({ low, high, move, score, depth }: RoteEntry): void {
    const at = (low & this.lastBucket) * BUCKET;
    this.noteWrite(at);
    this.found[MOVE_AND_SCORE] = (score << 16) | move;
    this.found[DETAILS] =
      (NO_SCORE << 16) |
      (this.entries[this.ageAt] << 10) |
      ((LOWER + UPPER) << 8) |
      (BY_ROTE + depth);
    this.write(at, Int32Array.of(low, high));
  }

  private find(key: Int32Array): number {
    const { entries, found } = this;
    const first = (key[0] & this.lastBucket) * BUCKET;
    for (let at = first; at < first + BUCKET; at += ENTRY) {
      const moveAndScore = entries[at + MOVE_AND_SCORE];
      const details = entries[at + DETAILS];
      if ((entries[at] ^ moveAndScore ^ details) !== key[0]) continue;
      if ((entries[at + 1] ^ Math.imul(moveAndScore, SCRAMBLE) ^ details) !== key[1]) continue;
      found[MOVE_AND_SCORE] = moveAndScore;
      found[DETAILS] = details;
      return at;
    }
    return MISS;
  }

  /** Writes the data in `found`. */
  private write(at: number, key: Int32Array): void {
    const { entries, found } = this;
    const moveAndScore = found[MOVE_AND_SCORE];
    const details = found[DETAILS];
    entries[at] = key[0] ^ moveAndScore ^ details;
    entries[at + 1] = key[1] ^ Math.imul(moveAndScore, SCRAMBLE) ^ details;
    entries[at + MOVE_AND_SCORE] = moveAndScore;
    entries[at + DETAILS] = details;
  }

  private noteWrite(at: number): void {
    if (this.writes < this.written.length) this.written[this.writes++] = at;
  }

  private victim(key: Int32Array, depth: number): number {
    const { entries } = this;
    const deepest = (key[0] & this.lastBucket) * BUCKET;
    const details = entries[deepest + DETAILS];
    const age = (entries[this.ageAt] - (details >> 10)) & 31;
    return depth + (age >> 1) >= depthIn(details) ? deepest : deepest + ENTRY;
  }
}

const depthIn = (details: number): number => (details << 24) >> 24;

/** The search counts mates from the root; the table counts them from the entry's own position. */
function shiftMate(score: number, plies: number): number {
  if (!isMate(score)) return score;
  return score > 0 ? score + plies : score - plies;
}
