/*
 * Probability-based B* (Palay, 1983), in the form of Berliner and McConnell (1996).
 *
 * One side, the forcer, tries to reach a target value. Each node has a realistic value, an
 * optimistic one, and the probability that the forcer reaches the target from there. In the select
 * phase the root's player forces, to find the best move; in the verify phase the opponent does,
 * to refute it.
 *
 * Here every node gets both sides' optimistic values when it is made, and the phases take turns
 * until both are satisfied; the paper plays its move when the verify budget ends. A target that no
 * rival is likely to reach is lowered, rather than ending the select phase.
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
import type { Bounds } from '../bstar/bounds';

export const REAL = OWN;
const MAX_OPTIMISTIC = OWN + 1;
const MIN_OPTIMISTIC = OWN + 2;
export const PROBABILITY = OWN + 3;
/** 1 if some leaf at or below the node can be expanded. */
export const OPEN = OWN + 4;

/** +1 in the select phase, when Max forces, and -1 in the verify phase. */
export const FORCER = OWN_STATE;
export const TARGET = OWN_STATE + 1;

const SELECT_STEPS = 30;
const VERIFY_STEPS = 10;
/** A move with less chance than this of reaching the target is given up. */
export const LEAST_PROBABILITY = 0.01;
/** A leaf's probability fades by this with each ply, or long lines of checks would take all. */
const FADING = 0.9;

export const optimisticFor = (sign: number): number => (sign > 0 ? MAX_OPTIMISTIC : MIN_OPTIMISTIC);

export class ProbabilityBStar extends BestFirst {
  constructor(
    setting: Setting,
    private readonly probes: Probes,
    private readonly bounds: Bounds,
  ) {
    super(setting, OWN + 5);
  }

  *run(): Steps<Conclusion> {
    this.tree.set(STATE, FORCER, 1);
    yield* this.deepen(ROOT);
    if (this.tree.childrenOf(ROOT).length === 1) return 'separated';
    for (;;) {
      const selected = yield* this.select();
      if ((yield* this.verify()) && selected) return 'separated';
    }
  }

  /** Returns whether no rival is likely to overtake the best move. */
  private *select(): Steps<boolean> {
    const { tree } = this;
    for (let steps = 0, share = 1 / 2; ; steps++) {
      const [best, ...rivals] = this.rankedMoves();
      const real = tree.get(best, REAL);
      const hope = Math.max(...rivals.map((rival) => tree.get(rival, MAX_OPTIMISTIC))) - real;
      if (hope <= 0) return true;
      // The target starts half-way to the greatest hope. A rival that cannot get that far may
      // still overtake, so it comes down until some rival has a chance.
      for (; ; share /= 4) {
        const margin = Math.ceil(share * hope);
        this.aim(1, real + margin, ROOT);
        if (rivals.some((rival) => tree.getFloat(rival, PROBABILITY) >= LEAST_PROBABILITY)) break;
        if (margin === 1) return true;
      }
      if (steps === SELECT_STEPS) return false;
      yield* this.deepen(this.selectLeaf(ROOT));
    }
  }

  /** Returns whether the opponent is unlikely to drag the best move below the second best. */
  private *verify(): Steps<boolean> {
    const { tree } = this;
    const [best, second] = this.rankedMoves();
    for (let steps = 0; ; steps++) {
      this.aim(-1, tree.get(second, REAL) - 1, best);
      if (tree.get(best, REAL) < tree.get(second, REAL)) return false;
      if (tree.getFloat(best, PROBABILITY) < LEAST_PROBABILITY) return true;
      if (steps === VERIFY_STEPS) return false;
      yield* this.deepen(this.selectLeaf(best));
    }
  }

  /** The root's moves by realistic value. */
  rankedMoves(): number[] {
    const { tree } = this;
    return tree.childrenOf(ROOT).sort((a, b) => tree.get(b, REAL) - tree.get(a, REAL));
  }

  /** The forcer follows its highest probability, and the other side its best realistic value. */
  private selectLeaf(top: number): number {
    const { tree } = this;
    let node = top;
    while (!tree.isLeaf(node)) {
      const sign = tree.signAt(node);
      const forcing = sign === tree.get(STATE, FORCER);
      node = tree.bestChild(node, (child) => {
        if (tree.get(child, OPEN) === 0) return -Infinity;
        return forcing ? tree.getFloat(child, PROBABILITY) : sign * tree.get(child, REAL);
      });
    }
    return node;
  }

  private *deepen(leaf: number): Steps {
    const { tree } = this;
    yield this.choose(leaf);
    if (!(yield* this.expand(leaf, (child) => this.judge(child)))) {
      this.settle(leaf, tree.get(leaf, REAL));
    }
    for (let node = leaf; node !== NONE; node = tree.parentOf(node)) {
      if (!tree.isLeaf(node)) {
        for (const column of [REAL, MAX_OPTIMISTIC, MIN_OPTIMISTIC]) tree.backUp(node, column);
        tree.set(node, OPEN, tree.childrenOf(node).some((child) => tree.get(child, OPEN)) ? 1 : 0);
      }
      this.weigh(node);
    }
  }

  /** The side that has just moved gets its optimism from a probe. The other inherits its own. */
  private judge(child: number): void {
    const { tree } = this;
    const { value, final } = this.appraise(child, this.probes);
    this.settle(child, value);
    if (!final) {
      const parent = tree.parentOf(child);
      const mover = tree.signAt(parent);
      const inherited = Math.abs(tree.get(parent, optimisticFor(-mover)) - tree.get(parent, REAL));
      const { gain, loss } = this.bounds(mover * value, tree.plyOf(child), inherited);
      tree.set(child, optimisticFor(mover), value + mover * gain);
      tree.set(child, optimisticFor(-mover), value - mover * loss);
      tree.set(child, OPEN, 1);
    }
    this.weigh(child);
  }

  private settle(leaf: number, value: number): void {
    for (const column of [REAL, MAX_OPTIMISTIC, MIN_OPTIMISTIC]) this.tree.set(leaf, column, value);
    this.tree.set(leaf, OPEN, 0);
  }

  /** Sets the forcer and its target. If either is new, so is every probability under `top`. */
  aim(forcer: number, target: number, top: number): void {
    const changes = [this.tree.set(STATE, FORCER, forcer), this.tree.set(STATE, TARGET, target)];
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
    const forcing = tree.signAt(node) === tree.get(STATE, FORCER);
    let probability = tree.isLeaf(node) ? this.leafProbability(node) : forcing ? 0 : 1;
    for (let child = tree.firstChild(node), end = tree.childrenEnd(node); child < end; child++) {
      const chance = tree.getFloat(child, PROBABILITY);
      probability = forcing ? Math.max(probability, chance) : probability * chance;
    }
    tree.setFloat(node, PROBABILITY, probability);
  }

  private leafProbability(leaf: number): number {
    const { tree } = this;
    const forcer = tree.get(STATE, FORCER);
    const target = forcer * tree.get(STATE, TARGET);
    const real = forcer * tree.get(leaf, REAL);
    const optimistic = forcer * tree.get(leaf, optimisticFor(forcer));
    if (real >= target) return 1;
    if (optimistic <= target) return 0;
    return (FADING ** (tree.plyOf(leaf) - 1) * (optimistic - target)) / (optimistic - real);
  }

  mainChild(node: number): number {
    return this.tree.minimaxChild(node, REAL);
  }

  standing(): Standing {
    const best = this.mainChild(ROOT);
    return { best, value: best === NONE ? null : this.tree.get(best, REAL) };
  }
}
