/*
 * B* (Berliner, 1979), with Palay's (1982) rule for choosing a strategy.
 *
 * Every node has a pessimistic and an optimistic value; for Max they are `low` and `high`.
 *
 *   At a Max node:  low = max low(c),  high = max high(c).
 *   At a Min node:  low = min low(c),  high = min high(c).
 *
 * Invariant: if each leaf's interval holds its true value, so does every node's. The search ends
 * when one root move's low is at least every other's high: that proves the move, not its value.
 * Departures: it returns to the root after each expansion, and it keeps a realistic value too, to
 * have a move when the budget ends first. On chess it starts with cautious bounds: see `bounds.ts`.
 */
import type { Steps } from '../best-first/best-first';
import { NONE, ROOT } from '../best-first/stored-tree';
import type { Conclusion, Standing } from '../core/search';
import { BoundedSearch } from './bounds';

export interface Plan {
  strategy: 'prove-best' | 'disprove-rest';
  best: number;
  rival: number;
  proveChance: number;
  disproveChance: number;
}

export class BStar extends BoundedSearch {
  /** Expansions whose children fell outside the leaf's interval. */
  readonly wrongBounds = this.tree.variable();

  protected *run(): Steps<Conclusion> {
    const { value, low, high, wrongBounds } = this;
    for (let leaf = ROOT; ; leaf = this.selectLeaf()) {
      yield this.choose(leaf);
      const grew = yield* this.expand(leaf, (child) => this.judge(child));
      if (!grew) for (const end of [low, high]) end.set(leaf, value.get(leaf));
      this.backUpFrom(grew ? leaf : this.tree.parentOf(leaf));
      if (leaf !== ROOT && this.hasEscaped(leaf)) wrongBounds.set(wrongBounds.get() + 1);
      yield* this.widenIfDue(this.separatedMove() !== NONE);
      if (this.separatedMove() !== NONE) return 'separated';
    }
  }

  private backUpFrom(start: number): void {
    for (let node = start; node !== NONE; node = this.tree.parentOf(node)) {
      for (const column of [this.value, this.low, this.high]) column.backUp(node);
    }
  }

  /** Whether the node's interval has left the one that it was first given. */
  hasEscaped(node: number): boolean {
    const { low, high, firstLow, firstHigh } = this;
    return low.get(node) < firstLow.get(node) || high.get(node) > firstHigh.get(node);
  }

  isOpen(node: number): boolean {
    return this.low.get(node) < this.high.get(node);
  }

  /** The root's moves by high, then by low. */
  rankedMoves(): number[] {
    const { tree, low, high } = this;
    return tree
      .childrenOf(ROOT)
      .sort((a, b) => high.get(b) - high.get(a) || low.get(b) - low.get(a));
  }

  separatedMove(): number {
    const ranked = this.rankedMoves();
    if (ranked.length < 2) return ranked.at(0) ?? NONE;
    return this.low.get(ranked[0]) >= this.high.get(ranked[1]) ? ranked[0] : NONE;
  }

  /** The likelier way to separate, if each value lay anywhere in its interval with equal chance. */
  plan(): Plan {
    const [best, ...rest] = this.rankedMoves();
    const low = (node: number): number => this.low.get(node);
    const high = (node: number): number => this.high.get(node);
    const proveChance = (high(best) - high(rest[0])) / (high(best) - low(best));
    const disproveChance = rest
      .filter((move) => high(move) > low(best))
      .map((move) =>
        low(move) < low(best) ? (low(best) - low(move)) / (high(move) - low(move)) : 0,
      )
      .reduce((product, chance) => product * chance, 1);
    const strategy = proveChance >= disproveChance ? 'prove-best' : 'disprove-rest';
    return { strategy, best, rival: rest[0], proveChance, disproveChance };
  }

  /** Below the root, each side follows its most optimistic move that is still open. */
  private selectLeaf(): number {
    const { tree } = this;
    const { strategy, best, rival } = this.plan();
    let node = strategy === 'prove-best' ? best : rival;
    while (!tree.isLeaf(node)) {
      const sign = tree.signAt(node);
      const optimistic = sign > 0 ? this.high : this.low;
      node = tree.bestChild(node, (child) =>
        this.isOpen(child) ? sign * optimistic.get(child) : -Infinity,
      );
    }
    return node;
  }

  override mainChild(node: number): number {
    const separated = node === ROOT ? this.separatedMove() : NONE;
    return separated === NONE ? super.mainChild(node) : separated;
  }

  override bestChild(): number {
    const separated = this.separatedMove();
    return separated === NONE ? this.bestTriedChild() : separated;
  }

  override standing(): Standing {
    const best = this.bestChild();
    if (best === NONE) return super.standing();
    const [low, high] = [this.low.get(best), this.high.get(best)];
    const certain = low === high && 'bounds' in this.game && best === this.separatedMove();
    return { ...super.standing(), range: [low, high], certain };
  }
}
