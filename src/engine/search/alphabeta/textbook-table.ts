import type { Bound } from '../../game/score';

export interface TableEntry {
  depth: number;
  /** For the side to move. */
  score: number;
  bound: Bound;
}

/** A transposition table small enough to show. When it is full, the oldest entry makes way. */
export class TextbookTable {
  /** By key, oldest first. */
  readonly entries = new Map<number, TableEntry>();

  /** `keyOf` names the game's current position. */
  constructor(
    private readonly keyOf: () => number,
    private readonly slots = Infinity,
  ) {}

  /** The position's entry, if it is deep enough and settles the question that the window asks. */
  probe(depth: number, alpha: number, beta: number): TableEntry | undefined {
    const entry = this.entries.get(this.keyOf());
    if (!entry || entry.depth < depth) return undefined;
    const { bound, score } = entry;
    const settles = bound === 'exact' || (bound === 'lower' ? score >= beta : score <= alpha);
    return settles ? entry : undefined;
  }

  store(entry: TableEntry): void {
    const key = this.keyOf();
    this.entries.delete(key);
    this.entries.set(key, entry);
    if (this.entries.size <= this.slots) return;
    const [oldest] = this.entries.keys();
    this.entries.delete(oldest);
  }
}
