/*
 * BPIP, best play for imperfect players (Baum and Smith, 1997): give each leaf a distribution of what
 * a deeper search might return, back the distributions up as if they were independent, and play the
 * move with the best mean.
 *
 *   U = E[root] − the best move's mean: what it would gain to know every leaf
 *   relevance(leaf) = E|U once that leaf is known − U|
 *
 * Each gulp expands the most relevant leaves together, and the search stops when U is less than the
 * next gulp's cost. Invariant: U ≥ 0, and with single spikes the means are minimax's values.
 * Departures: a gulp is a share of the expansions so far, since 5% of the leaves would treble a chess
 * tree. Centipawns are squeezed, as a lead matters less the larger it is. A proved mate ends the search.
 */
import { isMate } from '../../game/score';
import type { Steps } from '../best-first/best-first';
import { ROOT } from '../best-first/stored-tree';
import { type Spike, UncertainSearch } from '../best-first/uncertain';
import type { Conclusion } from '../core/search';
import { Distributions } from './distributions';

const GULP = 0.05;
/** Squeezed values lie within this of 0. A lead of this many centipawns comes to half of it. */
const REACH = 600;
const STEPS_A_SIDE = 24;
/** Finest near a level game. */
const SQUEEZED_GRID = Array.from({ length: 2 * STEPS_A_SIDE + 1 }, (_, i) => {
  const place = i / STEPS_A_SIDE - 1;
  return (REACH * place * (1 + Math.abs(place))) / 2;
});

const squeeze = (value: number): number =>
  isMate(value) ? Math.sign(value) * REACH : (REACH * value) / (REACH + Math.abs(value));

export class Bpip extends UncertainSearch {
  readonly mean = this.tree.floatColumn();
  /** Of a leaf, when the last gulp was chosen. */
  readonly relevance = this.tree.floatColumn();
  /** The gulp that the leaf was chosen for, or 0. */
  readonly gulpOf = this.tree.column();
  readonly gulp = this.tree.variable();
  readonly gulpSize = this.tree.variable();
  /** U, in the root's row. */
  readonly utility = this.tree.floatColumn();
  /** A game's own bounds are kept as they are, on a grid of just those values. */
  private readonly isExact = this.game.bounds !== undefined;

  protected *run(): Steps<Conclusion> {
    const { tree } = this;
    let weights = this.distributions();
    for (let leaves = [ROOT]; leaves.length > 0; leaves = this.nextGulp(weights)) {
      for (const leaf of leaves) {
        yield this.choose(leaf);
        yield* this.grow(leaf);
        if (this.isExact) weights = this.distributions();
        for (const node of tree.pathTo(leaf)) weights.forget(node);
        for (const node of [...tree.childrenOf(leaf), ...tree.pathTo(leaf)])
          this.mean.set(node, weights.meanOf(node));
        if (isMate(this.value.get(ROOT))) return 'converged';
      }
      yield 'busy';
    }
    return 'satisfied';
  }

  private nextGulp(weights: Distributions): number[] {
    const { tree, relevance } = this;
    const utility = weights.utility();
    const relevances = weights.relevances();
    const size = Math.ceil(GULP * this.step);
    this.utility.set(ROOT, utility);
    for (let node = ROOT; node < tree.count; node++)
      if (tree.isLeaf(node)) relevance.set(node, relevances.get(node) ?? 0);
    const leaves = [...relevances.keys()].sort((a, b) => relevance.get(b) - relevance.get(a));
    const gulp = leaves.filter((leaf) => !this.isFinal.get(leaf)).slice(0, size);
    this.gulpSize.set(gulp.length);
    if (gulp.length === 0 || utility <= this.cost * gulp.length) return [];
    this.gulp.set(this.gulp.get() + 1);
    for (const leaf of gulp) this.gulpOf.set(leaf, this.gulp.get());
    return gulp;
  }

  /** Of the tree as it now stands. */
  distributions(): Distributions {
    const { tree } = this;
    if (!this.isExact) {
      const squeezed = (leaf: number): Spike[] =>
        this.spikesOf(leaf).map(([value, chance]) => [squeeze(value), chance]);
      return new Distributions(tree, SQUEEZED_GRID, squeezed);
    }
    const values = new Set<number>();
    for (let node = ROOT; node < tree.count; node++)
      if (tree.isLeaf(node)) for (const [value] of this.spikesOf(node)) values.add(value);
    const grid = [...values].sort((a, b) => a - b);
    return new Distributions(tree, grid, (leaf) => this.spikesOf(leaf));
  }

  /** A place on the grid, or a mean, in the game's own units. */
  unsqueeze(value: number): number {
    if (this.isExact) return value;
    const size = Math.min(Math.abs(value), 0.9 * REACH);
    return Math.round((Math.sign(value) * REACH * size) / (REACH - size)) + 0;
  }

  override mainChild(node: number): number {
    const { tree, value, mean } = this;
    if (isMate(value.get(node))) return value.minimaxChild(node);
    return tree.bestChild(node, (child) => tree.signAt(node) * mean.get(child));
  }

  override valueAt(node: number): number {
    const value = this.value.get(node);
    return isMate(value) || this.isFinal.get(node) ? value : this.unsqueeze(this.mean.get(node));
  }
}
