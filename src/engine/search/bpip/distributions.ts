/*
 * The arithmetic of BPIP, on a tree whose leaves have spikes. A distribution is held on a grid of
 * values as its tail: P(X ≤ x) under Max and P(X ≥ x) under Min, as those multiply.
 */
import { ROOT, type StoredTree } from '../best-first/stored-tree';
import type { Spike } from '../best-first/uncertain';

/** Values on the grid: chances, tails or influences. Plain arrays, as typed ones are slow to make. */
type Curve = number[];

/** A leaf with less relevance than this has none. */
const NEGLIGIBLE = 1e-9;

export class Distributions {
  private readonly known = new Map<number, Curve>();

  /** `grid` is in ascending order. A spike between two of its values is shared between them. */
  constructor(
    private readonly tree: StoredTree,
    readonly grid: readonly number[],
    private readonly spikesOf: (leaf: number) => Spike[],
  ) {}

  /** Those of expanded nodes are kept until the node is forgotten. */
  chancesOf(node: number): Curve {
    const { tree } = this;
    if (tree.isLeaf(node)) return this.onGrid(this.spikesOf(node));
    let chances = this.known.get(node);
    if (chances) return chances;
    const way = tree.signAt(node);
    const tail = this.curve(1);
    for (const child of tree.childrenOf(node)) multiply(tail, tailOf(this.chancesOf(child), way));
    chances = tail.map((chance, i) => Math.max(0, chance - before(tail, i, way)));
    this.known.set(node, chances);
    return chances;
  }

  forget(node: number): void {
    this.known.delete(node);
  }

  meanOf(node: number): number {
    return dot(this.chancesOf(node), this.grid);
  }

  /** What knowing every leaf would gain over choosing now. */
  utility(): number {
    const means = this.tree.childrenOf(ROOT).map((move) => this.meanOf(move));
    const gain = this.meanOf(ROOT) - Math.max(...means);
    return gain < NEGLIGIBLE ? 0 : gain;
  }

  /** Each leaf's relevance, if it has any: by how much U is expected to change once that leaf is known. */
  relevances(): Map<number, number> {
    const { tree } = this;
    const found = new Map<number, number>();
    const [moves, utility] = [tree.childrenOf(ROOT), this.utility()];
    const means = moves.map((move) => this.meanOf(move));
    const own = [...this.grid];

    // Given that the node is worth x, the root's mean is onRoot(x) and its root move's is onMove(x).
    const visit = (node: number, onRoot: Curve, onMove: Curve, rival: number): void => {
      const last = own.length - 1;
      if (onRoot[last] - onRoot[0] + onMove[last] - onMove[0] < NEGLIGIBLE) return;
      if (tree.isLeaf(node)) {
        let relevance = 0;
        const chances = this.chancesOf(node);
        for (let x = 0; x <= last; x++)
          relevance += chances[x] * Math.abs(onRoot[x] - Math.max(onMove[x], rival) - utility);
        if (relevance > NEGLIGIBLE) found.set(node, relevance);
        return;
      }
      const way = tree.signAt(node);
      this.siblingsBest(node).forEach((best, i) => {
        const child = tree.firstChild(node) + i;
        visit(child, passDown(onRoot, best, way), passDown(onMove, best, way), rival);
      });
    };
    this.siblingsBest(ROOT).forEach((best, i) => {
      visit(moves[i], passDown(own, best, 1), own, Math.max(...means.toSpliced(i, 1)));
    });
    return found;
  }

  /** For each child, the tail of the best of the others. By prefix and suffix, as a tail may be 0. */
  private siblingsBest(node: number): Curve[] {
    const way = this.tree.signAt(node);
    const tails = this.tree.childrenOf(node).map((child) => tailOf(this.chancesOf(child), way));
    const [prefix, suffix] = [this.curve(1), this.curve(1)];
    const others = tails.map((tail) => {
      const own = prefix.slice();
      multiply(prefix, tail);
      return own;
    });
    for (let i = tails.length - 1; i >= 0; i--) {
      multiply(others[i], suffix);
      multiply(suffix, tails[i]);
    }
    return others;
  }

  private curve(value: number): Curve {
    return this.grid.slice().fill(value);
  }

  private onGrid(spikes: Spike[]): Curve {
    const { grid } = this;
    const chances = this.curve(0);
    for (const [value, chance] of spikes) {
      let above = 0;
      while (above < grid.length - 1 && grid[above] < value) above++;
      const below = Math.max(0, above - 1);
      const short = grid[above] - value;
      const share = above === below || short <= 0 ? 0 : short / (grid[above] - grid[below]);
      chances[below] += chance * share;
      chances[above] += chance * (1 - share);
    }
    return chances;
  }
}

/** The tail one value nearer its start. */
const before = (tail: Curve, i: number, way: number): number =>
  i - way < 0 || i - way >= tail.length ? 0 : tail[i - way];

function tailOf(chances: Curve, way: number): Curve {
  const tail = chances.slice();
  for (let i = way > 0 ? 0 : tail.length - 1; i >= 0 && i < tail.length; i += way)
    tail[i] += before(tail, i, way);
  return tail;
}

function multiply(product: Curve, factor: Curve): void {
  for (let i = 0; i < product.length; i++) product[i] *= factor[i];
}

const dot = (chances: Curve, values: readonly number[]): number =>
  chances.reduce((sum, chance, i) => sum + chance * values[i], 0);

/** A child's influence: E[parent's influence at the better of x and the siblings' best]. */
function passDown(influence: Curve, best: Curve, way: number): Curve {
  const own = best.slice();
  let overruled = 0;
  for (let i = way > 0 ? own.length - 1 : 0; i >= 0 && i < own.length; i -= way) {
    own[i] = best[i] * influence[i] + overruled;
    overruled += (best[i] - before(best, i, way)) * influence[i];
  }
  return own;
}
