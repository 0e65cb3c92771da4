/*
 * Meta-greedy search, MGSS* (Russell and Wefald, 1989): treat an expansion as an action, and take the
 * one that is expected to improve the choice of move most, as if it were the last.
 *
 * Values are minimax's. a and b are the best and second-best root values, and X is what a leaf will
 * be worth once expanded. Under a rival move, δ is the least value that Min has off the leaf's path;
 * under the best move, γ is the greatest that Max has, below the root.
 *
 *   gain = E[max(0, min(X, δ) − a)] under a rival, and E[max(0, b − max(X, γ))] under the best move
 *
 * Invariant: a leaf has a gain only if it could change the move by itself: δ > a, or γ < b.
 * So it stops where two leaves would both have to change, however likely that is.
 * Departure: X is normal about the leaf's value, with the spread of its class in `uncertain.ts`.
 */
import { isMate } from '../../game/score';
import type { Steps } from '../best-first/best-first';
import { NONE, ROOT } from '../best-first/stored-tree';
import { UncertainSearch } from '../best-first/uncertain';
import type { Conclusion } from '../core/search';

/** E[max(0, Z − z)] for a standard normal Z, by Abramowitz and Stegun's 26.2.17. */
export function normalExcess(z: number): number {
  if (z < 0) return normalExcess(-z) - z;
  if (z > 6) return 0;
  const t = 1 / (1 + 0.2316419 * z);
  const ratio =
    t *
    (0.31938153 + t * (-0.356563782 + t * (1.781477937 + t * (-1.821255978 + t * 1.330274429))));
  return Math.max(0, (Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI)) * (1 - z * ratio));
}

export interface Prospect {
  leaf: number;
  gain: number;
}

export class MetaGreedy extends UncertainSearch {
  /** The standard deviation of a leaf. */
  readonly spread = this.tree.floatColumn();

  protected *run(): Steps<Conclusion> {
    for (let leaf = ROOT; leaf !== NONE; leaf = this.worthiest()) {
      yield this.choose(leaf);
      yield* this.grow(leaf);
      if (isMate(this.value.get(ROOT))) return 'converged';
    }
    return 'satisfied';
  }

  protected override *grow(leaf: number): Steps {
    yield* super.grow(leaf);
    for (const node of [leaf, ...this.tree.childrenOf(leaf)]) {
      const value = this.value.get(node);
      const squares = this.spikesOf(node).map(([at, chance]) => chance * (at - value) ** 2);
      this.spread.set(node, Math.sqrt(squares.reduce((a, b) => a + b)));
    }
  }

  private worthiest(): number {
    let best = { leaf: NONE, gain: this.cost };
    for (const one of this.prospects()) if (one.gain > best.gain) best = one;
    return best.leaf;
  }

  /** Every leaf that could change the move by itself. */
  prospects(): Prospect[] {
    const { tree, value } = this;
    const found: Prospect[] = [];
    const best = value.minimaxChild(ROOT);
    const rivals = tree.childrenOf(ROOT).filter((move) => move !== best);
    if (rivals.length === 0) return found;
    const second = Math.max(...rivals.map((move) => value.get(move)));
    this.collect(best, -1, -second, Infinity, found);
    for (const move of rivals) this.collect(move, 1, value.get(best), Infinity, found);
    return found;
  }

  /** The node's value times `way` must rise past `bar`. The other side can hold it to `cap` elsewhere. */
  private collect(node: number, way: number, bar: number, cap: number, found: Prospect[]): void {
    const { tree, value } = this;
    if (cap <= bar || isMate(value.get(node))) return;
    if (tree.isLeaf(node)) {
      const [mean, spread] = [way * value.get(node), this.spread.get(node)];
      const excess = (over: number): number => spread * normalExcess((over - mean) / spread);
      if (spread > 0 && !this.isFinal.get(node))
        found.push({ leaf: node, gain: excess(bar) - excess(cap) });
      return;
    }
    const resists = tree.signAt(node) !== way;
    let [least, next] = [Infinity, Infinity];
    const [first, end] = [tree.firstChild(node), tree.childrenEnd(node)];
    for (let child = first; resists && child < end; child++) {
      const own = way * value.get(child);
      [least, next] = [Math.min(least, own), Math.min(next, Math.max(least, own))];
    }
    for (let child = first; child < end; child++) {
      const others = way * value.get(child) === least ? next : least;
      this.collect(child, way, bar, Math.min(cap, others), found);
    }
  }
}
