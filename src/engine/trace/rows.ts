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

export function allocateRows(count: number): Rows {
  return {
    move: new Uint16Array(count),
    alpha: new Int16Array(count),
    beta: new Int16Array(count),
    score: new Int16Array(count),
    depth: new Int8Array(count),
    ending: new Uint8Array(count),
    notes: new Uint16Array(count),
    height: new Uint8Array(count),
    span: new Uint32Array(count),
    work: new Float64Array(count),
  };
}

export const isExact = ({ alpha, score, beta }: Rows, row: number): boolean =>
  alpha[row] < score[row] && score[row] < beta[row];

/** Main lines are spared from folding up to this share of the rows: in minimax all are exact. */
export const SPARED_SHARE = 1 / 64;

const COLUMNS = Object.keys(allocateRows(0)) as (keyof Rows)[];

export function copyRows(from: Rows, start: number, count: number, to: Rows, at: number): void {
  for (const column of COLUMNS) to[column].set(from[column].subarray(start, start + count), at);
}

/** The given rows alone, in the given order. */
export function pickRows(from: Rows, indexes: ArrayLike<number>): Rows {
  const picked = allocateRows(indexes.length);
  for (const column of COLUMNS) {
    const source = from[column];
    const target = picked[column];
    for (let i = 0; i < indexes.length; i++) target[i] = source[indexes[i]];
  }
  return picked;
}

export const buffersOf = (rows: Rows): ArrayBuffer[] =>
  COLUMNS.map((column) => rows[column].buffer as ArrayBuffer);

/** What changed in a tree since the last update. */
export interface TreeUpdate {
  /** `tail` replaces every row from this one on. */
  from: number;
  tail: Rows;
  /** Earlier rows that changed, because the search was still inside them. */
  changedAt: number[];
  changed: Rows;
}
