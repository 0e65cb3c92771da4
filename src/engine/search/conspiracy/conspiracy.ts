/*
 * Conspiracy-number search (McAllester, 1988; Schaeffer, 1990).
 *
 * For each value v, a node's conspiracy number is the fewest leaves that must change for the
 * node's value to become v. Values that fewer leaves than the threshold could bring about at the
 * root are "likely". The search attacks the likely value furthest from the root's own, until one
 * is left, and then raises the threshold. For a node of value m, with Max to move (Min mirrors it):
 *
 *   CN(m) = 0.      At a leaf, any other CN(v) is 1; at a terminal it is ∞.
 *   v > m:  CN(v) = min CN(c, v) over all children, as one of them need rise.
 *   v < m:  CN(v) = Σ CN(c, v) over the children above v, as all of those must fall.
 *
 * Invariant: CN(v) never falls as v moves away from m.
 * Departures: values are counted in coarse buckets, with exact values backed up beside them to
 * choose a move. Children are sorted best first, and thresholds already met are skipped.
 *
 * In a quiet position all good moves are in one bucket, and a hopeless leaf counts as much as a likely
 * one. So on chess, if the first expansions find nothing, a fine stage follows: the buckets are narrow,
 * and a leaf counts as its ply times the buckets that it must cross. That stage is blind to
 * sacrifices, so at its end the same tree is counted again by the rules above.
 */
import { probesFor } from '../../game/game';
import { BestFirstMinimax, type Steps, type TreeOptions } from '../best-first/best-first';
import { type Column, NONE, ROOT } from '../best-first/stored-tree';
import type { Conclusion, Setting, Standing } from '../core/search';
import type { Scale } from './scale';

/** No number of leaves can do it. */
export const IMPOSSIBLE = 0x3fffffff;

/** The steps at which the fine stage begins and ends. */
const [FINE_FROM, FINE_UNTIL] = [200, 3000];

const QUIET_BUCKETS = 5;

interface Scales {
  coarse: Scale;
  /** With as many buckets. Without it there is no fine stage. */
  fine?: Scale;
}

export class ConspiracySearch extends BestFirstMinimax {
  /** 1 at a leaf that cannot change. */
  readonly terminal = this.tree.column();
  readonly threshold = this.tree.variable();
  /** The root's first value, on which the scale is centred. */
  readonly centre = this.tree.variable();
  /** By bucket: each expanded node's conspiracy number. */
  private readonly cn: Column[];
  /** Where `backUp` works out one node's numbers. */
  private readonly numbers: Int32Array;
  /** And where it counts that node's open leaves, by bucket. */
  private readonly leaves: Int32Array;
  private readonly lastThreshold: number;
  /** 1 during the fine stage. */
  private readonly fine = this.tree.variable();
  private readonly quiescence = probesFor(this.game, 0, this.effort, 'pruned');

  constructor(
    setting: Setting,
    options: TreeOptions & { threshold?: number },
    private readonly scales: Scales,
    /** A whiteboard tree keeps its moves in the order drawn. */
    private readonly sorts = true,
  ) {
    super(setting, options, 'checking');
    this.cn = Array.from({ length: scales.coarse.size }, () => this.tree.column());
    this.numbers = new Int32Array(scales.coarse.size);
    this.leaves = new Int32Array(scales.coarse.size);
    this.lastThreshold = options.threshold ?? Infinity;
  }

  get isFine(): boolean {
    return this.fine.get() === 1;
  }

  get scale(): Scale {
    const { coarse, fine = coarse } = this.scales;
    return this.isFine ? fine : coarse;
  }

  protected *run(): Steps<Conclusion> {
    const { tree } = this;
    this.threshold.set(2);
    for (let leaf = ROOT; ; leaf = this.selectLeaf(this.attackedBucket())) {
      yield this.choose(leaf);
      const grew = yield* this.expand(leaf, (child) => {
        const isFinal = this.isFine
          ? this.appraiseRoughly(child, this.quiescence)
          : this.appraise(child);
        this.terminal.set(child, Number(isFinal));
      });
      // Best first, since the choice of the leftmost child steers the search.
      if (grew && this.sorts) tree.sortChildren(leaf, this.value);
      if (!grew) this.terminal.set(leaf, 1);
      if (leaf === ROOT) this.centre.set(this.value.get(this.mainChild(ROOT)));
      if (grew) this.backUp(leaf);
      let node = tree.parentOf(leaf);
      while (node !== NONE && this.backUp(node)) node = tree.parentOf(node);
      if (this.scales.fine) this.changeStageIfDue(this.scales.fine);
      if (!this.raiseThreshold()) return 'converged';
    }
  }

  /** The fine stage lasts only while the value is uncertain, and near where it began. */
  private changeStageIfDue(fine: Scale): void {
    const { tree, step } = this;
    const bucket = fine.bucketOf(this.value.get(ROOT), this.centre.get());
    const isQuiet =
      Math.abs(bucket - (fine.size >> 1)) <= QUIET_BUCKETS && this.security() < IMPOSSIBLE;
    const isFine = isQuiet && (this.isFine ? step < FINE_UNTIL : step === FINE_FROM);
    if (!this.fine.set(Number(isFine))) return;
    this.threshold.set(2);
    // A node's row comes after its parent's.
    for (let node = tree.count - 1; node >= ROOT; node--) if (!tree.isLeaf(node)) this.backUp(node);
  }

  /** What an open leaf counts, to cross so many buckets. Without its ply, one long line would take all the effort. */
  private costOf(buckets: number, ply: number): number {
    return this.isFine ? buckets * ply : Math.min(1, buckets);
  }

  bucketAt(node: number): number {
    return this.scale.bucketOf(this.value.get(node), this.centre.get());
  }

  /** The fewest conspirators that could make the node's value `bucket`. */
  numberOf(node: number, bucket: number): number {
    if (!this.tree.isLeaf(node)) return this.cn[bucket].get(node);
    if (bucket === this.bucketAt(node)) return 0;
    return this.terminal.get(node)
      ? IMPOSSIBLE
      : this.costOf(Math.abs(bucket - this.bucketAt(node)), this.tree.plyOf(node));
  }

  /**
   * To gain for the side to move, one child need change. To lose, all that are better must; a
   * child already at or beyond the value needs no conspirators. Returns whether the node changed.
   */
  private backUp(node: number): boolean {
    const { tree, numbers, leaves } = this;
    let changed = this.value.backUp(node);
    const sign = tree.signAt(node);
    const own = this.bucketAt(node);
    const [best, worst] = sign > 0 ? [numbers.length - 1, 0] : [0, numbers.length - 1];
    for (let bucket = 0; bucket < numbers.length; bucket++) {
      numbers[bucket] = sign * (bucket - own) > 0 ? IMPOSSIBLE : 0;
    }
    // Most children are open leaves, and those of one bucket are taken together.
    leaves.fill(0);
    const ply = tree.plyOf(node) + 1;
    for (let child = tree.firstChild(node), end = tree.childrenEnd(node); child < end; child++) {
      const its = this.bucketAt(child);
      if (tree.isLeaf(child) && !this.terminal.get(child)) {
        leaves[its]++;
        continue;
      }
      for (let bucket = best; bucket !== own; bucket -= sign)
        numbers[bucket] = Math.min(numbers[bucket], this.numberOf(child, bucket));
      for (let bucket = worst; bucket !== its; bucket += sign)
        numbers[bucket] = Math.min(IMPOSSIBLE, numbers[bucket] + this.numberOf(child, bucket));
    }
    for (let its = 0; its < leaves.length; its++) {
      if (leaves[its] === 0) continue;
      for (let bucket = best; bucket !== own; bucket -= sign)
        numbers[bucket] = Math.min(numbers[bucket], this.costOf(sign * (bucket - its), ply));
      for (let bucket = worst; bucket !== its; bucket += sign) {
        const sum = numbers[bucket] + leaves[its] * this.costOf(sign * (its - bucket), ply);
        numbers[bucket] = Math.min(IMPOSSIBLE, sum);
      }
    }
    for (let bucket = 0; bucket < numbers.length; bucket++) {
      if (this.cn[bucket].set(node, numbers[bucket])) changed = true;
    }
    return changed;
  }

  /** The lowest and the highest bucket that fewer leaves than the threshold could bring about. */
  likelyRange(): [number, number] {
    const likely = (bucket: number): boolean =>
      bucket >= 0 && bucket < this.scale.size && this.numberOf(ROOT, bucket) < this.threshold.get();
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
    if (met >= this.threshold.get()) this.threshold.set(met + 1);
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

  override bestChild(): number {
    const isSettled = this.security() >= Math.min(IMPOSSIBLE, this.lastThreshold);
    return isSettled ? this.mainChild(ROOT) : this.bestTriedChild();
  }

  override standing(): Standing {
    if (this.tree.isLeaf(ROOT)) return super.standing();
    // From the outer edge of the lowest likely bucket to that of the highest.
    const [low, high] = this.likelyRange().map(
      (bucket, end) =>
        this.scale.valueOf(bucket, this.centre.get()) + (2 * end - 1) * (this.scale.grain >> 1),
    );
    const certain = this.security() === IMPOSSIBLE && !this.restsOnCutLine();
    return { ...super.standing(), range: [low, high], certain };
  }
}
