import type { Proof } from '../core/search';

// An entry is its key (0, 1), then these.
const NUMBERS = 2;
const WORK = 4;
const ENTRY = 5;
const BUCKET = 4;
/** An entry, and its slot for a proof. */
const ENTRY_BYTES = 4 * ENTRY + 8;

export interface Remembered {
  proof: number;
  disproof: number;
  work: number;
  /** If it is proved. */
  evidence: Proof | undefined;
}

/** The numbers of nodes that df-pn has left. When it is full, the cheapest to redo gives way. */
export class NumberTable {
  private readonly entries: Int32Array;
  private readonly evidence = new Map<number, Proof>();
  private readonly buckets: number;

  constructor(maxBytes: number) {
    this.buckets = Math.max(1, Math.floor(maxBytes / (BUCKET * ENTRY_BYTES)));
    this.entries = new Int32Array(this.buckets * BUCKET * ENTRY);
  }

  /** The key's own entry, or else the one to replace. */
  private slotOf(low: number, high: number): number {
    const { entries } = this;
    const first = ((low >>> 1) % this.buckets) * BUCKET * ENTRY;
    let cheapest = first;
    for (let at = first; at < first + BUCKET * ENTRY; at += ENTRY) {
      if (entries[at] === low && entries[at + 1] === high) return at;
      if (entries[at + WORK] < entries[cheapest + WORK]) cheapest = at;
    }
    return cheapest;
  }

  recall(low: number, high: number): Remembered | null {
    const { entries } = this;
    const at = this.slotOf(low, high);
    if (entries[at] !== low || entries[at + 1] !== high || entries[at + WORK] === 0) return null;
    const evidence = entries[at + NUMBERS] === 0 ? this.evidence.get(at) : undefined;
    return {
      proof: entries[at + NUMBERS],
      disproof: entries[at + NUMBERS + 1],
      work: entries[at + WORK],
      evidence,
    };
  }

  store(low: number, high: number, { proof, disproof, work, evidence }: Remembered): void {
    const { entries } = this;
    const at = this.slotOf(low, high);
    if (evidence) this.evidence.set(at, evidence);
    else if (entries[at + NUMBERS] === 0 && entries[at + WORK] > 0) this.evidence.delete(at);
    entries[at] = low;
    entries[at + 1] = high;
    entries[at + NUMBERS] = proof;
    entries[at + NUMBERS + 1] = disproof;
    entries[at + WORK] = work;
  }
}
