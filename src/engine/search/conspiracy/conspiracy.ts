/*
 * Conspiracy-number search (McAllester, 1988; Schaeffer, 1990).
 *
 * For each value v, a node's conspiracy number is the fewest leaves that must change for the
 * node's value to become v. Values that fewer leaves than the threshold could bring about at the
 * root are "likely". The search attacks the likely value furthest from the root's own, until one
 * is left, and then raises the threshold.
 *
 * Values are counted in coarse buckets. Exact values are backed up beside them, to choose a move.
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
import type { Scale } from './scale';

export const VALUE = OWN;
/** 1 at a leaf that cannot change. */
export const FINAL = OWN + 1;
/** An expanded node's conspiracy number for each bucket. */
const NUMBERS = OWN + 2;

export const THRESHOLD = OWN_STATE;
export const CENTRE = OWN_STATE + 1;

/** No number of leaves can do it. */
export const IMPOSSIBLE = 0x3fffffff;

export class ConspiracySearch extends BestFirst {
  /** Where `backUp` works out one node's numbers. */
  private readonly numbers: Int32Array;

  constructor(
    setting: Setting,
    private readonly probes: Probes,
    readonly scale: Scale,
    private readonly lastThreshold = Infinity,
    /** A whiteboard tree keeps its moves in the order drawn. */
    private readonly sorts = true,
  ) {
    super(setting, NUMBERS + scale.size);
    this.numbers = new Int32Array(scale.size);
  }

  *run(): Steps<Conclusion> {
    const { tree } = this;
    tree.set(STATE, THRESHOLD, 2);
    for (let leaf = ROOT; ; leaf = this.selectLeaf(this.attackedBucket())) {
      yield this.choose(leaf);
      const grew = yield* this.expand(leaf, (child) => this.judge(child));
      // Best first, since the choice of the leftmost child steers the search.
      if (grew && this.sorts) tree.sortChildren(leaf, VALUE);
      if (!grew) tree.set(leaf, FINAL, 1);
      if (leaf === ROOT) tree.set(STATE, CENTRE, tree.get(this.mainChild(ROOT), VALUE));
      if (grew) this.backUp(leaf);
      let node = tree.parentOf(leaf);
      while (node !== NONE && this.backUp(node)) node = tree.parentOf(node);
      if (!this.raiseThreshold()) return 'converged';
    }
  }

  private judge(child: number): void {
    const { value, final } = this.appraise(child, this.probes);
    this.tree.set(child, VALUE, value);
    this.tree.set(child, FINAL, final ? 1 : 0);
  }

  bucketAt(node: number): number {
    return this.scale.bucketOf(this.tree.get(node, VALUE), this.tree.get(STATE, CENTRE));
  }

  /** The fewest leaves that must change for the node's value to become `bucket`. */
  numberOf(node: number, bucket: number): number {
    if (!this.tree.isLeaf(node)) return this.tree.get(node, NUMBERS + bucket);
    if (bucket === this.bucketAt(node)) return 0;
    return this.tree.get(node, FINAL) ? IMPOSSIBLE : 1;
  }

  /**
   * To gain for the side to move, one child need change. To lose, all that are better must; a
   * child already at or beyond the value needs no conspirators. Returns whether the node changed.
   */
  private backUp(node: number): boolean {
    const { tree, numbers } = this;
    let changed = tree.backUp(node, VALUE);
    const sign = tree.signAt(node);
    const own = this.bucketAt(node);
    const [best, worst] = sign > 0 ? [numbers.length - 1, 0] : [0, numbers.length - 1];
    let anyOpenLeaf = false;
    for (let bucket = 0; bucket < numbers.length; bucket++) {
      numbers[bucket] = sign * (bucket - own) > 0 ? IMPOSSIBLE : 0;
    }
    for (let child = tree.firstChild(node), end = tree.childrenEnd(node); child < end; child++) {
      // A leaf has one number for every bucket but its own, which neither loop visits.
      const flat = tree.isLeaf(child) ? (tree.get(child, FINAL) ? IMPOSSIBLE : 1) : 0;
      // No gain takes fewer than one leaf.
      for (let bucket = best; bucket !== own && !anyOpenLeaf; bucket -= sign) {
        numbers[bucket] = Math.min(numbers[bucket], flat || tree.get(child, NUMBERS + bucket));
      }
      anyOpenLeaf ||= flat === 1;
      for (let bucket = worst, its = this.bucketAt(child); bucket !== its; bucket += sign) {
        const sum = numbers[bucket] + (flat || tree.get(child, NUMBERS + bucket));
        numbers[bucket] = Math.min(IMPOSSIBLE, sum);
      }
    }
    for (let bucket = 0; bucket < numbers.length; bucket++) {
      if (tree.set(node, NUMBERS + bucket, numbers[bucket])) changed = true;
    }
    return changed;
  }

  /** The lowest and the highest bucket that fewer leaves than the threshold could bring about. */
  likelyRange(): [number, number] {
    const likely = (bucket: number): boolean =>
      bucket >= 0 &&
      bucket < this.scale.size &&
      this.numberOf(ROOT, bucket) < this.tree.get(STATE, THRESHOLD);
    let [low, high] = [this.bucketAt(ROOT), this.bucketAt(ROOT)];
    while (likely(low - 1)) low--;
    while (likely(high + 1)) high++;
    return [low, high];
  }

  /** The fewest leaves that could change the root's value at all. */
  security(): number {
    const own = this.bucketAt(ROOT);
    const neighbours = [own - 1, own + 1].filter(
      (bucket) => bucket >= 0 && bucket < this.scale.size,
    );
    return Math.min(IMPOSSIBLE, ...neighbours.map((bucket) => this.numberOf(ROOT, bucket)));
  }

  /** Raises the threshold past every one already met. Returns false if none is left to meet. */
  private raiseThreshold(): boolean {
    const met = this.security();
    if (met >= Math.min(IMPOSSIBLE, this.lastThreshold)) return false;
    if (met >= this.tree.get(STATE, THRESHOLD)) this.tree.set(STATE, THRESHOLD, met + 1);
    return true;
  }

  attackedBucket(): number {
    const [low, high] = this.likelyRange();
    const own = this.bucketAt(ROOT);
    return high - own > own - low ? high : low;
  }

  /** The children that a smallest conspiracy for `bucket` must change. */
  conspiringChildren(node: number, bucket: number): number[] {
    const { tree } = this;
    const sign = tree.signAt(node);
    if (sign * (bucket - this.bucketAt(node)) > 0) {
      return [tree.bestChild(node, (child) => -this.numberOf(child, bucket))];
    }
    return tree.childrenOf(node).filter((child) => sign * (this.bucketAt(child) - bucket) > 0);
  }

  /** The leftmost leaf of a smallest conspiracy. */
  private selectLeaf(bucket: number): number {
    let node = ROOT;
    while (!this.tree.isLeaf(node)) node = this.conspiringChildren(node, bucket)[0];
    return node;
  }

  mainChild(node: number): number {
    return this.tree.minimaxChild(node, VALUE);
  }

  standing(): Standing {
    const best = this.mainChild(ROOT);
    if (best === NONE) return { best, value: null };
    // From the outer edge of the lowest likely bucket to that of the highest.
    const [low, high] = this.likelyRange().map(
      (bucket, end) =>
        this.scale.valueOf(bucket, this.tree.get(STATE, CENTRE)) +
        (2 * end - 1) * (this.scale.grain >> 1),
    );
    return { best, value: this.tree.get(best, VALUE), range: [low, high] };
  }
}
