/**
 * A search tree as columns, one row for each recorded node, in the order the search entered them.
 * A node's first child is the next row, and its next sibling is `span` rows on.
 */
export interface Rows {
  move: Uint16Array;
  alpha: Int16Array;
  beta: Int16Array;
  score: Int16Array;
  /** Plies left to the horizon. */
  depth: Int8Array;
  ending: Uint8Array;
  notes: Uint16Array;
  /** Plies from the node down to the deepest node under it. */
  height: Uint8Array;
  /** Rows that the node and its recorded descendants take. */
  span: Uint32Array;
  /** Nodes searched, the node itself included. More than `span` where some are folded away. */
  work: Float64Array;
}

const ROW_BYTES = 25;

/** The columns share one buffer: each buffer costs time to send, and to collect. */
export function allocateRows(count: number): Rows {
  const buffer = new ArrayBuffer(count * ROW_BYTES);
  return {
    work: new Float64Array(buffer, 0, count),
    span: new Uint32Array(buffer, 8 * count, count),
    move: new Uint16Array(buffer, 12 * count, count),
    alpha: new Int16Array(buffer, 14 * count, count),
    beta: new Int16Array(buffer, 16 * count, count),
    score: new Int16Array(buffer, 18 * count, count),
    notes: new Uint16Array(buffer, 20 * count, count),
    depth: new Int8Array(buffer, 22 * count, count),
    ending: new Uint8Array(buffer, 23 * count, count),
    height: new Uint8Array(buffer, 24 * count, count),
  };
}

export const isExact = ({ alpha, score, beta }: Rows, row: number): boolean =>
  alpha[row] < score[row] && score[row] < beta[row];

/** Folding what is under a grain of g nodes leaves about this many rows for every g nodes. */
export const ROWS_PER_GRAIN = 8;

/** Main lines are spared from folding up to this share of the rows: in minimax all are exact. */
export const SPARED_SHARE = 1 / 64;

const COLUMNS = Object.keys(allocateRows(0)) as (keyof Rows)[];

export function copyRows(from: Rows, start: number, count: number, to: Rows, at: number): void {
  for (const column of COLUMNS) to[column].set(from[column].subarray(start, start + count), at);
}

/** The given rows alone, in the given order. */
export function pickRows(from: Rows, indexes: ArrayLike<number>): Rows {
  const picked = allocateRows(indexes.length);
  // Column by column by name: one loop over arrays of five types would be many times slower.
  for (let i = 0; i < indexes.length; i++) {
    const row = indexes[i];
    picked.move[i] = from.move[row];
    picked.alpha[i] = from.alpha[row];
    picked.beta[i] = from.beta[row];
    picked.score[i] = from.score[row];
    picked.depth[i] = from.depth[row];
    picked.ending[i] = from.ending[row];
    picked.notes[i] = from.notes[row];
    picked.height[i] = from.height[row];
    picked.span[i] = from.span[row];
    picked.work[i] = from.work[row];
  }
  return picked;
}

/** What changed in a tree since the last update. */
export interface TreeUpdate {
  /** `tail` replaces every row from this one on. */
  from: number;
  tail: Rows;
  /** Earlier rows that changed, because the search was still inside them. */
  changedAt: number[];
  changed: Rows;
}
