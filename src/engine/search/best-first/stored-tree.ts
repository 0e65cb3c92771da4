import { LimitReached } from '../../game/effort';
import type { Journal } from './journal';

export const ROOT = 0;
export const NONE = -1;

// The columns of every node. A search numbers its own from `OWN` on.
const PARENT = 0;
const MOVE_AND_PLY = 1;
const FIRST_CHILD = 2;
const CHILDREN = 3;
/** Positions made for the node and all below it, probes included. */
export const WORK = 4;
export const HEIGHT = 5;
/** The step that expanded the node, or 0. */
export const EXPANDED_AT = 6;
export const OWN = 7;

/** A row before the root's, for what a search knows as a whole. Its first cells are taken. */
export const STATE = -1;
const STATE_CELLS = 16;
export const STEP = 0;
export const LAST_LEAF = 1;
export const NEXT_LEAF = 2;
const STORED = 3;
/** 1 once a leaf has been closed only because its line reached the limit on length. */
export const HAS_CUT_LINE = 4;
export const OWN_STATE = 5;

const asFloat = new Float32Array(1);
const asBits = new Int32Array(asFloat.buffer);

/**
 * A best-first search's tree: a row of integers for each node, siblings side by side. It is a
 * true tree, with no merging of transpositions. All that a search knows is in these cells, so
 * winding them back with a journal shows the search as it was.
 */
export class StoredTree {
  journal: Journal | null = null;
  private cells: Int32Array;
  /** Cells from this one on were not in use at the last step, so have no history to keep. */
  private fresh = 0;
  private readonly capacity: number;

  constructor(
    private readonly columns: number,
    maxBytes: number,
  ) {
    this.capacity = Math.max(1, Math.floor(maxBytes / (4 * columns)));
    this.cells = new Int32Array(this.cellOf(Math.min(this.capacity, 1024), 0));
    this.reset(0);
  }

  /** Leaves only a root, at this ply. */
  reset(ply: number): void {
    this.cells.fill(0, 0, this.cellOf(ROOT + 1, 0));
    this.start(ROOT, NONE, 0, ply);
    this.set(STATE, STORED, 1);
    this.set(STATE, LAST_LEAF, NONE);
  }

  get count(): number {
    return this.cells[STORED];
  }

  private cellOf(node: number, column: number): number {
    return node === STATE ? column : STATE_CELLS + node * this.columns + column;
  }

  get(node: number, column: number): number {
    return this.cells[this.cellOf(node, column)];
  }

  /** Returns whether the value changed. */
  set(node: number, column: number, value: number): boolean {
    const cell = this.cellOf(node, column);
    const old = this.cells[cell];
    if (old === value) return false;
    if (cell < this.fresh) this.journal?.record(cell, old);
    this.cells[cell] = value;
    return true;
  }

  getFloat(node: number, column: number): number {
    asBits[0] = this.get(node, column);
    return asFloat[0];
  }

  setFloat(node: number, column: number, value: number): boolean {
    asFloat[0] = value;
    return this.set(node, column, asBits[0]);
  }

  parentOf(node: number): number {
    return this.get(node, PARENT);
  }

  moveOf(node: number): number {
    return this.get(node, MOVE_AND_PLY) & 0xffff;
  }

  plyOf(node: number): number {
    return this.get(node, MOVE_AND_PLY) >> 16;
  }

  /** +1 where the root's player, Max, is to move, and -1 where Min is. */
  signAt(node: number): number {
    return 1 - 2 * (this.plyOf(node) & 1);
  }

  firstChild(node: number): number {
    return this.get(node, FIRST_CHILD);
  }

  /** The row after the last child. */
  childrenEnd(node: number): number {
    return this.get(node, FIRST_CHILD) + this.get(node, CHILDREN);
  }

  isLeaf(node: number): boolean {
    return this.get(node, CHILDREN) === 0;
  }

  childrenOf(node: number): number[] {
    return Array.from({ length: this.get(node, CHILDREN) }, (_, i) => this.firstChild(node) + i);
  }

  /** The first child with the highest merit, or `NONE` if every merit is -Infinity. */
  bestChild(node: number, merit: (child: number) => number): number {
    let best = NONE;
    let highest = -Infinity;
    for (let child = this.firstChild(node), end = this.childrenEnd(node); child < end; child++) {
      const value = merit(child);
      if (value > highest) [best, highest] = [child, value];
    }
    return best;
  }

  /** The child whose value in `column` is best for the side to move. */
  minimaxChild(node: number, column: number): number {
    const sign = this.signAt(node);
    return this.bestChild(node, (child) => sign * this.get(child, column));
  }

  /** Gives the node the minimax of its children's values in `column`. */
  backUp(node: number, column: number): boolean {
    return this.set(node, column, this.get(this.minimaxChild(node, column), column));
  }

  /** The nodes from the root down to this one. */
  pathTo(node: number): number[] {
    const path = [];
    for (let at = node; at !== NONE; at = this.parentOf(at)) path.push(at);
    return path.reverse();
  }

  /** Makes room for `count` rows after the last, and returns the first. They are not yet in use. */
  reserve(count: number): number {
    const end = this.count + count;
    if (end > this.capacity) throw new LimitReached('memory');
    if (this.cellOf(end, 0) > this.cells.length) {
      // A copy holds both arrays at once, so the last comes early. Unused rows take no memory.
      const rows = 32 * end > this.capacity ? this.capacity : 2 * end;
      const larger = new Int32Array(this.cellOf(rows, 0));
      larger.set(this.cells);
      this.cells = larger;
    }
    return this.count;
  }

  /** Fills in a reserved row, all but the search's own columns. */
  start(node: number, parent: number, move: number, ply: number): void {
    this.set(node, PARENT, parent);
    this.set(node, MOVE_AND_PLY, (ply << 16) | move);
    for (let column = FIRST_CHILD; column < OWN; column++) this.set(node, column, 0);
  }

  /** Makes the reserved rows the children of `parent`. */
  attach(parent: number, count: number): void {
    this.set(parent, FIRST_CHILD, this.count);
    this.set(parent, CHILDREN, count);
    this.set(STATE, STORED, this.count + count);
  }

  /** Frees the children of `parent`, which must be the last rows and have none of their own. */
  detach(parent: number): void {
    this.set(STATE, STORED, this.firstChild(parent));
    this.set(parent, CHILDREN, 0);
  }

  /** Orders the children of a node just expanded, best first for the side to move. */
  sortChildren(node: number, column: number): void {
    const sign = this.signAt(node);
    const rows = this.childrenOf(node)
      .sort((a, b) => sign * (this.get(b, column) - this.get(a, column)))
      .map((child) => this.cells.slice(this.cellOf(child, 0), this.cellOf(child + 1, 0)));
    rows.forEach((row, i) => {
      this.cells.set(row, this.cellOf(this.firstChild(node) + i, 0));
    });
  }

  /** Ends a step of the journal. */
  mark(): void {
    this.fresh = Math.max(this.fresh, this.cellOf(this.count, 0));
    this.journal?.mark();
  }

  /** Shows the tree as it was at a step. `Infinity` restores it, as the search needs to go on. */
  wind(step: number): void {
    this.journal?.wind(this.cells, step);
  }
}
