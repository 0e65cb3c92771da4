import { LimitReached } from '../../game/effort';
import type { Journal } from './journal';

export const ROOT = 0;
export const NONE = -1;

// The cells that every node has. A search's own columns follow them.
const PARENT = 0;
const MOVE_AND_PLY = 1;
const FIRST_CHILD = 2;
const CHILDREN = 3;
const LINKS = 4;
/** The links, with `work`, `height` and `expandedAt`. */
const SHARED = LINKS + 3;

/** The cells before the root's row, for what a search knows as a whole. */
const VARIABLES = 16;
const STORED = 0;

/**
 * A best-first search's tree: a row of integers for each node, siblings side by side. It is a
 * true tree, with no merging of transpositions. All that a search knows is in these cells, so
 * winding them back with a journal shows the search as it was.
 */
export class StoredTree {
  journal: Journal | null = null;
  private cells = new Int32Array(VARIABLES + LINKS);
  private width = LINKS;
  private variables = STORED + 1;
  /** Cells from this one on were not in use at the last step, so have no history to keep. */
  private fresh = 0;

  /** Positions made for the node and all below it, probes included. */
  readonly work = this.column();
  readonly height = this.column();
  /** The step that expanded the node, or 0. */
  readonly expandedAt = this.column();
  readonly step = this.variable();
  readonly lastLeaf = this.variable();
  readonly nextLeaf = this.variable();

  constructor(private readonly maxBytes: number) {
    this.reset(0);
  }

  /** Gives every node one more integer. Columns are added before the search begins. */
  column(): Column {
    this.cells = Int32Array.of(...this.cells, 0);
    this.width++;
    return new Column(this, this.width - 1);
  }

  floatColumn(): FloatColumn {
    return new FloatColumn(this.column());
  }

  variable(): Variable {
    const cell = this.variables++;
    return { get: () => this.cells[cell], set: (value) => this.write(cell, value) };
  }

  /** Leaves only a root, at this ply. */
  reset(ply: number): void {
    this.cells.fill(0, 0, this.cellOf(ROOT + 1, 0));
    this.start(ROOT, NONE, 0, ply);
    this.write(STORED, 1);
    this.lastLeaf.set(NONE);
  }

  get count(): number {
    return this.cells[STORED];
  }

  private cellOf(node: number, offset: number): number {
    return VARIABLES + node * this.width + offset;
  }

  /** For `Column` alone. */
  get(node: number, offset: number): number {
    return this.cells[this.cellOf(node, offset)];
  }

  /** For `Column` alone. */
  set(node: number, offset: number, value: number): boolean {
    return this.write(this.cellOf(node, offset), value);
  }

  private write(cell: number, value: number): boolean {
    const old = this.cells[cell];
    if (old === value) return false;
    if (cell < this.fresh) this.journal?.record(cell, old);
    this.cells[cell] = value;
    return true;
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

  /** The nodes from the root down to this one. */
  pathTo(node: number): number[] {
    const path = [];
    for (let at = node; at !== NONE; at = this.parentOf(at)) path.push(at);
    return path.reverse();
  }

  /** The moves from the root down to this node. */
  movesTo(node: number): number[] {
    return this.pathTo(node)
      .slice(1)
      .map((at) => this.moveOf(at));
  }

  /** Makes room for `count` rows after the last, and returns the first. They are not yet in use. */
  reserve(count: number): number {
    const end = this.count + count;
    if (this.cellOf(end, 0) > this.cells.length) {
      const capacity = Math.floor(this.maxBytes / (4 * this.width));
      if (end > capacity) throw new LimitReached('memory');
      // A copy holds both arrays at once, so the last comes early. Unused rows take no memory.
      const larger = new Int32Array(this.cellOf(32 * end > capacity ? capacity : 2 * end, 0));
      larger.set(this.cells);
      this.cells = larger;
    }
    return this.count;
  }

  /** Fills in a reserved row, all but the search's own columns. */
  start(node: number, parent: number, move: number, ply: number): void {
    this.set(node, PARENT, parent);
    this.set(node, MOVE_AND_PLY, (ply << 16) | move);
    for (let offset = FIRST_CHILD; offset < SHARED; offset++) this.set(node, offset, 0);
  }

  /** Makes the reserved rows the children of `parent`. */
  attach(parent: number, count: number): void {
    this.set(parent, FIRST_CHILD, this.count);
    this.set(parent, CHILDREN, count);
    this.write(STORED, this.count + count);
  }

  /** Frees the children of `parent`, which must be the last rows and have none of their own. */
  detach(parent: number): void {
    this.write(STORED, this.firstChild(parent));
    this.set(parent, CHILDREN, 0);
  }

  /** Orders the children of a node just expanded, best first for the side to move. */
  sortChildren(node: number, value: Column): void {
    const sign = this.signAt(node);
    const rows = this.childrenOf(node)
      .sort((a, b) => sign * (value.get(b) - value.get(a)))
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

/** An integer that belongs to no node. Here and in columns, `set` says whether the value changed. */
export interface Variable {
  get(): number;
  set(value: number): boolean;
}

/** An integer for each node. */
export class Column {
  constructor(
    private readonly tree: StoredTree,
    private readonly offset: number,
  ) {}

  get(node: number): number {
    return this.tree.get(node, this.offset);
  }

  set(node: number, value: number): boolean {
    return this.tree.set(node, this.offset, value);
  }

  /** The first child whose value is best for the side to move. */
  minimaxChild(node: number): number {
    const sign = this.tree.signAt(node);
    return this.tree.bestChild(node, (child) => sign * this.get(child));
  }

  /** Gives the node the minimax of its children's values. */
  backUp(node: number): boolean {
    return this.set(node, this.get(this.minimaxChild(node)));
  }
}

const asFloat = new Float32Array(1);
const asBits = new Int32Array(asFloat.buffer);

class FloatColumn {
  constructor(private readonly bits: Column) {}

  get(node: number): number {
    asBits[0] = this.bits.get(node);
    return asFloat[0];
  }

  set(node: number, value: number): boolean {
    asFloat[0] = value;
    return this.bits.set(node, asBits[0]);
  }
}
