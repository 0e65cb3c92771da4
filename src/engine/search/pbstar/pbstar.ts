/*
 * Probability-based B* (Palay, 1983), in the form of Berliner and McConnell (1996).
 *
 * One side, the forcer, tries to reach a target value. Each node has a realistic value, an
 * optimistic one, and the probability that the forcer reaches the target from there. In the select
 * phase the root's player forces, to find the best move; in the verify phase the opponent does,
 * to refute it. In the paper's names, with TargetVal t:
 *
 *   At a leaf:            OptPrb = (OptVal − t) / (OptVal − RealVal), held between 0 and 1.
 *   With the forcer to move:  OptPrb = max OptPrb(c).     Otherwise:  OptPrb = ∏ OptPrb(c).
 *
 * Invariant: every OptPrb under the node being worked on is for the present forcer and target.
 * Departures: every node gets both sides' optimistic values when it is made, and the phases take turns
 * until both are satisfied; the paper plays its move when the verify budget ends. A target that no
 * rival is likely to reach is lowered, rather than ending the select phase. On chess it starts with
 * cautious bounds: see `bounds.ts`.
 */
import type { Steps } from '../best-first/best-first';
import { type Column, NONE, ROOT } from '../best-first/stored-tree';
import { BoundedSearch } from '../bstar/bounds';
import type { Conclusion } from '../core/search';

const SELECT_STEPS = 30;
const VERIFY_STEPS = 10;
/** A move with less chance than this of reaching the target is given up. */
export const LEAST_PROBABILITY = 0.01;
/** A leaf's probability fades by this with each ply, or long lines of checks would take all. */
const FADING = 0.9;

export class ProbabilityBStar extends BoundedSearch {
  readonly realVal = this.value;
  private readonly maxOptVal = this.high;
  private readonly minOptVal = this.low;
  readonly optPrb = this.tree.floatColumn();
  /** 1 if some leaf at or below the node can be expanded. */
  readonly open = this.tree.column();
  /** +1 in the select phase, when Max forces, and -1 in the verify phase. */
  readonly forcer = this.tree.variable();
  readonly targetVal = this.tree.variable();

  /** The optimistic values of Max (+1) or of Min (-1). */
  optVal(sign: number): Column {
    return sign > 0 ? this.maxOptVal : this.minOptVal;
  }

  protected *run(): Steps<Conclusion> {
    this.forcer.set(1);
    yield* this.deepen(ROOT);
    if (this.tree.childrenOf(ROOT).length === 1) return 'separated';
    for (;;) {
      const selected = yield* this.select();
      const isSatisfied = (yield* this.verify()) && selected;
      if (yield* this.widenIfDue(isSatisfied)) this.weighed = NONE;
      else if (isSatisfied) return 'separated';
    }
  }

  /** Returns whether no rival is likely to overtake the best move. */
  private *select(): Steps<boolean> {
    for (let steps = 0, share = 1 / 2; ; steps++) {
      const [best, ...rivals] = this.rankedMoves();
      const real = this.realVal.get(best);
      const hope = Math.max(...rivals.map((rival) => this.maxOptVal.get(rival))) - real;
      if (hope <= 0) return true;
      // The target starts half-way to the greatest hope. A rival that cannot get that far may
      // still overtake, so it comes down until some rival has a chance.
      for (; ; share /= 4) {
        const margin = Math.ceil(share * hope);
        this.aim(1, real + margin, ROOT);
        if (rivals.some((rival) => this.optPrb.get(rival) >= LEAST_PROBABILITY)) break;
        if (margin === 1) return true;
      }
      if (steps === SELECT_STEPS) return false;
      yield* this.deepen(this.selectLeaf(ROOT));
    }
  }

  /** Returns whether the opponent is unlikely to drag the best move below the second best. */
  private *verify(): Steps<boolean> {
    const [best, second] = this.rankedMoves();
    for (let steps = 0; ; steps++) {
      this.aim(-1, this.realVal.get(second) - 1, best);
      if (this.realVal.get(best) < this.realVal.get(second)) return false;
      if (this.optPrb.get(best) < LEAST_PROBABILITY) return true;
      if (steps === VERIFY_STEPS) return false;
      yield* this.deepen(this.selectLeaf(best));
    }
  }

  /** The root's moves by realistic value. */
  rankedMoves(): number[] {
    const { tree } = this;
    return tree.childrenOf(ROOT).sort((a, b) => this.realVal.get(b) - this.realVal.get(a));
  }

  /** The forcer follows its highest probability, and the other side its best realistic value. */
  private selectLeaf(top: number): number {
    const { tree } = this;
    let node = top;
    while (!tree.isLeaf(node)) {
      const sign = tree.signAt(node);
      const forcing = sign === this.forcer.get();
      node = tree.bestChild(node, (child) => {
        if (this.open.get(child) === 0) return -Infinity;
        return forcing ? this.optPrb.get(child) : sign * this.realVal.get(child);
      });
    }
    return node;
  }

  private *deepen(leaf: number): Steps {
    const { tree } = this;
    yield this.choose(leaf);
    if (!(yield* this.expand(leaf, (child) => this.addLeaf(child)))) {
      this.settle(leaf);
    }
    for (let node = leaf; node !== NONE; node = tree.parentOf(node)) {
      if (!tree.isLeaf(node)) {
        for (const column of [this.realVal, this.maxOptVal, this.minOptVal]) column.backUp(node);
        this.open.set(node, tree.childrenOf(node).some((child) => this.open.get(child)) ? 1 : 0);
      }
      this.weigh(node);
    }
  }

  private addLeaf(child: number): void {
    this.open.set(child, this.judge(child) ? 0 : 1);
    this.weigh(child);
  }

  private settle(leaf: number): void {
    for (const optVal of [this.maxOptVal, this.minOptVal]) optVal.set(leaf, this.realVal.get(leaf));
    this.open.set(leaf, 0);
  }

  /** Sets the forcer and its target. If either is new, so is every probability under `top`. */
  aim(forcer: number, target: number, top: number): void {
    const changes = [this.forcer.set(forcer), this.targetVal.set(target)];
    if (changes.includes(true) || this.weighed !== top) this.weighAll(top);
    this.weighed = top;
  }

  /** The subtree whose probabilities are for the present target. */
  private weighed = NONE;

  private weighAll(node: number): void {
    const { tree } = this;
    for (let child = tree.firstChild(node), end = tree.childrenEnd(node); child < end; child++) {
      this.weighAll(child);
    }
    this.weigh(node);
  }

  /** The forcer needs one move to work; against it, every move must. */
  private weigh(node: number): void {
    const { tree } = this;
    const forcing = tree.signAt(node) === this.forcer.get();
    let probability = tree.isLeaf(node) ? this.leafProbability(node) : forcing ? 0 : 1;
    for (let child = tree.firstChild(node), end = tree.childrenEnd(node); child < end; child++) {
      const chance = this.optPrb.get(child);
      probability = forcing ? Math.max(probability, chance) : probability * chance;
    }
    this.optPrb.set(node, probability);
  }

  private leafProbability(leaf: number): number {
    const { tree } = this;
    const forcer = this.forcer.get();
    const target = forcer * this.targetVal.get();
    const real = forcer * this.realVal.get(leaf);
    const optimistic = forcer * this.optVal(forcer).get(leaf);
    if (real >= target) return 1;
    if (optimistic <= target) return 0;
    return (FADING ** (tree.plyOf(leaf) - 1) * (optimistic - target)) / (optimistic - real);
  }
}
