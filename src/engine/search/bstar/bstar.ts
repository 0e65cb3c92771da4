/*
 * B* (Berliner, 1979), with Palay's (1982) rule for choosing a strategy.
 *
 * Every node has an interval [low, high] meant to hold its true value. The search ends when one
 * root move's low is at least every other's high: that proves the move, not its value.
 *
 * Unlike Berliner's, it returns to the root after each expansion, and it keeps a realistic value
 * too, to have a move when the budget ends first.
 */
import type { Probes } from '../../game/probes';
import {
  BestFirst,
  type Conclusion,
  type Setting,
  type Standing,
  type Steps,
} from '../best-first/best-first';
import { NONE, OWN, OWN_STATE, ROOT, STATE } from '../best-first/stored-tree';
import type { Bounds } from './bounds';

export const REAL = OWN;
export const LOW = OWN + 1;
export const HIGH = OWN + 2;
/** The interval that the node had as a leaf. */
export const FIRST_LOW = OWN + 3;
export const FIRST_HIGH = OWN + 4;
/** Expansions whose children fell outside the leaf's interval. */
export const WRONG_BOUNDS = OWN_STATE;

export interface Plan {
  strategy: 'prove-best' | 'disprove-rest';
  best: number;
  rival: number;
  proveChance: number;
  disproveChance: number;
}

export class BStar extends BestFirst {
  constructor(
    setting: Setting,
    private readonly probes: Probes,
    private readonly bounds: Bounds,
  ) {
    super(setting, OWN + 5);
  }

  *run(): Steps<Conclusion> {
    for (let leaf = ROOT; ; leaf = this.selectLeaf()) {
      yield this.choose(leaf);
      const grew = yield* this.expand(leaf, (child) => this.judge(child));
      if (!grew) for (const end of [LOW, HIGH]) this.tree.set(leaf, end, this.tree.get(leaf, REAL));
      this.backUpFrom(grew ? leaf : this.tree.parentOf(leaf));
      if (leaf !== ROOT && this.hasEscaped(leaf)) {
        this.tree.set(STATE, WRONG_BOUNDS, this.tree.get(STATE, WRONG_BOUNDS) + 1);
      }
      if (this.separatedMove() !== NONE) return 'separated';
    }
  }

  private judge(child: number): void {
    const { tree } = this;
    const { value, final } = this.appraise(child, this.probes);
    const parent = tree.parentOf(child);
    const mover = tree.signAt(parent);
    const inherited = Math.abs(tree.get(parent, mover > 0 ? LOW : HIGH) - tree.get(parent, REAL));
    const { gain, loss } = final
      ? { gain: 0, loss: 0 }
      : this.bounds(mover * value, tree.plyOf(child), inherited);
    tree.set(child, REAL, value);
    for (const low of [LOW, FIRST_LOW]) tree.set(child, low, value - (mover > 0 ? loss : gain));
    for (const high of [HIGH, FIRST_HIGH]) tree.set(child, high, value + (mover > 0 ? gain : loss));
  }

  /** Max takes the greatest low and the greatest high of its children, and Min the least. */
  private backUpFrom(start: number): void {
    for (let node = start; node !== NONE; node = this.tree.parentOf(node)) {
      for (const column of [REAL, LOW, HIGH]) this.tree.backUp(node, column);
    }
  }

  /** Whether the node's interval has left the one that it was first given. */
  hasEscaped(node: number): boolean {
    const { tree } = this;
    return (
      tree.get(node, LOW) < tree.get(node, FIRST_LOW) ||
      tree.get(node, HIGH) > tree.get(node, FIRST_HIGH)
    );
  }

  isOpen(node: number): boolean {
    return this.tree.get(node, LOW) < this.tree.get(node, HIGH);
  }

  /** The root's moves by high, then by low. */
  rankedMoves(): number[] {
    const { tree } = this;
    return tree
      .childrenOf(ROOT)
      .sort((a, b) => tree.get(b, HIGH) - tree.get(a, HIGH) || tree.get(b, LOW) - tree.get(a, LOW));
  }

  separatedMove(): number {
    const ranked = this.rankedMoves();
    if (ranked.length < 2) return ranked.at(0) ?? NONE;
    return this.tree.get(ranked[0], LOW) >= this.tree.get(ranked[1], HIGH) ? ranked[0] : NONE;
  }

  /** The likelier way to separate, if each value lay anywhere in its interval with equal chance. */
  plan(): Plan {
    const [best, ...rest] = this.rankedMoves();
    const low = (node: number): number => this.tree.get(node, LOW);
    const high = (node: number): number => this.tree.get(node, HIGH);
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
      node = tree.bestChild(node, (child) =>
        this.isOpen(child) ? sign * tree.get(child, sign > 0 ? HIGH : LOW) : -Infinity,
      );
    }
    return node;
  }

  mainChild(node: number): number {
    const separated = node === ROOT ? this.separatedMove() : NONE;
    return separated === NONE ? this.tree.minimaxChild(node, REAL) : separated;
  }

  standing(): Standing {
    const { tree } = this;
    const best = this.mainChild(ROOT);
    if (best === NONE) return { best, value: null };
    return {
      best,
      value: tree.get(best, REAL),
      range: [tree.get(best, LOW), tree.get(best, HIGH)],
    };
  }
}
