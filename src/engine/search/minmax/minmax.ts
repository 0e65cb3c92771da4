/*
 * Min/max approximation (Rivest, 1987): expand the leaf on which the root's value depends most.
 *
 * If max and min are smoothed into power means, that dependence is a derivative, and by the chain
 * rule the leaf is the tip with the least sum of weights on its path. This is the paper's practical
 * form, with its settings: plain minimax values v from 1 to 255, and for the edge into c
 *
 *   w(c) = 0.05 + |ln v(c) − ln v(best sibling of c)|
 *   π(n) = 0 at a tip, ∞ at a terminal, and otherwise the least w(c) + π(c) of its children.
 *
 * Invariant: following the least w + π from the root ends at the tip of least penalty.
 * Departures: centipawns reach 1 to 255 through a logistic curve, a leaf is judged by a probe, and
 * the search stops at a forced win or loss.
 */
import { isMate } from '../../game/score';
import { BestFirstMinimax, type Steps } from '../best-first/best-first';
import { NONE, ROOT } from '../best-first/stored-tree';
import type { Conclusion, Standing } from '../core/search';

/** Every edge costs this much. Less digs a tunnel, and more searches breadth first. */
const EDGE = 0.05;

const lnV = (value: number): number => Math.log(1 + 254 / (1 + 10 ** (-value / 400)));

export class MinMaxApproximation extends BestFirstMinimax {
  readonly w = this.tree.floatColumn();
  readonly pi = this.tree.floatColumn();

  protected *run(): Steps<Conclusion> {
    const { tree } = this;
    while (!this.isSettled()) {
      let tip = ROOT;
      while (!tree.isLeaf(tip)) tip = tree.bestChild(tip, (child) => -this.penaltyThrough(child));
      yield this.choose(tip);
      yield* this.expand(tip, (child) => this.pi.set(child, this.appraise(child) ? Infinity : 0));
      for (let node = tip; node !== NONE; node = tree.parentOf(node)) this.backUp(node);
    }
    return 'converged';
  }

  isSettled(): boolean {
    return this.pi.get(ROOT) === Infinity || isMate(this.value.get(ROOT));
  }

  penaltyThrough(node: number): number {
    return this.w.get(node) + this.pi.get(node);
  }

  /** A new best child changes the weight of every sibling. */
  private backUp(node: number): void {
    const { tree, value, w, pi } = this;
    if (!tree.isLeaf(node)) value.backUp(node);
    const best = lnV(value.get(node));
    let least = Infinity;
    for (const child of tree.childrenOf(node)) {
      w.set(child, EDGE + Math.abs(lnV(value.get(child)) - best));
      least = Math.min(least, this.penaltyThrough(child));
    }
    pi.set(node, least);
  }

  override standing(): Standing {
    return { ...super.standing(), certain: this.isSettled() && !this.restsOnCutLine() };
  }
}
