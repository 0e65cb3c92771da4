import type { Bound } from './score';

/** A position, exactly: two that differ never have one key. */
export type Key = readonly [number, number];

export interface Recalled {
  /** `CERTAIN` if no estimate went into the score. */
  depth: number;
  /** A win is counted from the position itself. */
  score: number;
  bound: Bound;
  move: number;
}

export const CERTAIN = 127;

const BOUNDS = ['exact', 'lower', 'upper'] as const;
const SLOT_BITS = 21;
/** The key's halves, the score, and the rest. */
const WIDTH = 4;

/** A transposition table for a small game, about its current position. A new entry replaces the one in its slot. */
export class PositionTable {
  /** Made on first use, as most searches have none. */
  private cells: Int32Array | null = null;

  constructor(private readonly keyOf: () => Key) {}

  recall(): Recalled | null {
    const { cells } = this;
    const key = this.keyOf();
    const at = slotOf(key);
    if (!cells || cells[at + 3] === 0 || cells[at] !== key[0] || cells[at + 1] !== key[1])
      return null;
    const rest = cells[at + 3];
    return {
      score: cells[at + 2],
      depth: rest & 127,
      bound: BOUNDS[(rest >> 7) & 3],
      move: rest >> 9,
    };
  }

  /** `depth` is at least 1. */
  store({ depth, score, bound, move }: Recalled): void {
    const cells = (this.cells ??= new Int32Array(WIDTH << SLOT_BITS));
    const key = this.keyOf();
    const at = slotOf(key);
    cells[at] = key[0];
    cells[at + 1] = key[1];
    cells[at + 2] = score;
    cells[at + 3] = depth | (BOUNDS.indexOf(bound) << 7) | (move << 9);
  }
}

function slotOf(key: Key): number {
  const mixed = Math.imul(key[0], 0x9e3779b1) ^ Math.imul(key[1], 0x85ebca6b);
  return WIDTH * (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> (32 - SLOT_BITS));
}
