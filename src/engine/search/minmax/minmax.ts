/*
 * Min/max approximation (Rivest, 1987): expand the leaf on which the root's value depends most.
 *
 * If max and min are smoothed into power means, that dependence is a derivative, and by the chain
 * rule the leaf is the one with the least sum of penalties along its path. In place of the
 * means, this backs up plain minimax values, and takes an edge's penalty from how far its value
 * falls short of its best sibling's. It stops only at a forced mate, or when the tree is exhausted.
 */
import type { Probes } from '../../game/probes';
import { isMate } from '../../game/score';
import {
  BestFirst,
  type Conclusion,
  type Setting,
  type Standing,
  type Steps,
} from '../best-first/best-first';
import { NONE, OWN, ROOT } from '../best-first/stored-tree';

export const VALUE = OWN;
/** Of the edge into the node. */
export const PENALTY = OWN + 1;
/** The least sum of penalties down to a leaf that can be expanded. */
export const COST = OWN + 2;

/** Every edge costs this much. Less digs a tunnel, and more searches breadth first. */
const EDGE = 0.05;

/** Logarithms need positive values, so centipawns go to a winning chance from 1 to 255. */
const logOf = (value: number): number => Math.log(1 + 254 / (1 + 10 ** (-value / 400)));

export class MinMaxApproximation extends BestFirst {
  constructor(
    setting: Setting,
    private readonly probes: Probes,
  ) {
    super(setting, OWN + 3);
  }

  *run(): Steps<Conclusion> {
    const { tree } = this;
    while (!this.isSettled()) {
      let leaf = ROOT;
      while (!tree.isLeaf(leaf)) leaf = tree.bestChild(leaf, (child) => -this.costThrough(child));
      yield this.choose(leaf);
      yield* this.expand(leaf, (child) => {
        const { value, final } = this.appraise(child, this.probes);
        tree.set(child, VALUE, value);
        tree.setFloat(child, COST, final ? Infinity : 0);
      });
      for (let node = leaf; node !== NONE; node = tree.parentOf(node)) this.backUp(node);
    }
    return 'converged';
  }

  isSettled(): boolean {
    return this.tree.getFloat(ROOT, COST) === Infinity || isMate(this.tree.get(ROOT, VALUE));
  }

  costThrough(node: number): number {
    return this.tree.getFloat(node, PENALTY) + this.tree.getFloat(node, COST);
  }

  /** A new best child changes the penalty of every sibling. */
  private backUp(node: number): void {
    const { tree } = this;
    if (!tree.isLeaf(node)) tree.backUp(node, VALUE);
    const best = logOf(tree.get(node, VALUE));
    let cost = Infinity;
    for (const child of tree.childrenOf(node)) {
      tree.setFloat(child, PENALTY, EDGE + Math.abs(logOf(tree.get(child, VALUE)) - best));
      cost = Math.min(cost, this.costThrough(child));
    }
    tree.setFloat(node, COST, cost);
  }

  mainChild(node: number): number {
    return this.tree.minimaxChild(node, VALUE);
  }

  standing(): Standing {
    const best = this.mainChild(ROOT);
    return { best, value: best === NONE ? null : this.tree.get(best, VALUE) };
  }
}
