/*
 * Fixed-width selective search, as in WITA (Marsland and Rushton, 1973): rank a position's moves,
 * and let alpha-beta search only a window of the most plausible.
 *
 *   window(n) = the first `width` moves of the ranking, less those that trail the best by over `margin`
 *   F(n) = its probe at the horizon, and otherwise the best −F(c) for c in window(n)
 *
 * Invariant: with a window that holds every move, F is the minimax value.
 * Departures: the ranking takes turns between the soundest move left, by its probe, and the boldest,
 * by its evaluation as it stands, with a bonus for a check. A side that is mated throughout its
 * window goes on down the ranking, so a mate is a mate. With no depth it deepens ply by ply, and keeps
 * its rankings in a stored tree.
 */
import { boundOf, INFINITE, isMate, MAX_PLY } from '../../game/score';
import { BestFirstMinimax, type Steps, type TreeOptions } from '../best-first/best-first';
import { NONE, ROOT } from '../best-first/stored-tree';
import type { Conclusion, Setting } from '../core/search';

export interface WindowOptions extends TreeOptions {
  width: number;
  margin?: number;
  depth?: number;
}

/** In centipawns. */
const WORTH_OF_A_CHECK = 150;
const BOUND_SIGNS = { exact: 0, lower: 1, upper: -1 };

export class FixedWidth extends BestFirstMinimax {
  /** Its place in its parent's ranking, from 0. */
  readonly rank = this.tree.column();
  readonly inWindow = this.tree.column();
  readonly isFinal = this.tree.column();
  /** 1 if the value is only a lower bound, and −1 if only an upper one. */
  readonly bound = this.tree.column();
  /** The depth being searched. */
  readonly depth = this.tree.variable();
  /** What it was first ranked by, for Max. */
  readonly probed = this.tree.column();
  private readonly boldness = this.tree.column();
  private readonly chosen = this.tree.column();
  private metHorizon = false;

  constructor(
    setting: Setting,
    readonly options: WindowOptions,
  ) {
    super(setting, options, 'checking');
  }

  protected *run(): Steps<Conclusion> {
    const { depth: given } = this.options;
    for (let depth = given ?? 1; ; depth++) {
      this.depth.set(depth);
      this.metHorizon = false;
      const value = yield* this.search(ROOT, depth, -INFINITE, INFINITE);
      if (isMate(value)) return 'converged';
      if (given !== undefined || depth === MAX_PLY || this.isExhausted()) return 'depth';
    }
  }

  private isExhausted(): boolean {
    return !this.metHorizon;
  }

  /** Fail-soft, and for the side to move. */
  private *search(node: number, depth: number, alpha: number, beta: number): Steps<number> {
    const { tree, value } = this;
    const sign = tree.signAt(node);
    if (tree.isLeaf(node) && depth > 0 && !this.isFinal.get(node)) yield* this.rankMoves(node);
    if (this.isFinal.get(node)) return sign * value.get(node);
    if (depth === 0) {
      this.metHorizon = true;
      return sign * this.probed.get(node);
    }
    let best = -INFINITE;
    for (const child of new Set([this.chosen.get(node), ...this.ranking(node)])) {
      if (best >= beta || !(this.inWindow.get(child) || (isMate(best) && best < 0))) break;
      this.inWindow.set(child, 1);
      const score = 0 - (yield* this.search(child, depth - 1, -beta, -Math.max(alpha, best)));
      if (score <= best) continue;
      best = score;
      this.chosen.set(node, child);
      if (node === ROOT) value.set(ROOT, best);
    }
    value.set(node, sign * best);
    this.bound.set(node, sign * BOUND_SIGNS[boundOf(best, alpha, beta)]);
    return best;
  }

  private *rankMoves(node: number): Steps {
    const { tree, game, probed, boldness } = this;
    const { width, margin = Infinity } = this.options;
    const sign = tree.signAt(node);
    yield this.choose(node);
    const grew = yield* this.expand(node, (child) => {
      const isRough = node !== ROOT && game.hasCentipawns;
      const isFinal = isRough ? this.appraiseRoughly(child, this.probes) : this.appraise(child);
      this.isFinal.set(child, Number(isFinal));
      probed.set(child, this.value.get(child));
      const bonus = game.inCheck?.() ? WORTH_OF_A_CHECK : 0;
      boldness.set(child, isFinal ? sign * probed.get(child) : bonus - game.evaluate());
    });
    if (!grew) {
      this.isFinal.set(node, 1);
      return;
    }
    const soundness = (child: number): number => sign * probed.get(child);
    const sound = tree.childrenOf(node).sort((a, b) => soundness(b) - soundness(a));
    const bold = sound.toSorted((a, b) => boldness.get(b) - boldness.get(a));
    const least = soundness(sound[0]) - margin;
    const isNear = (child: number): boolean =>
      Math.max(soundness(child), boldness.get(child)) >= least;
    const ranking = [...new Set(sound.flatMap((child, i) => [child, bold[i]]))];
    [...ranking.filter(isNear), ...ranking.filter((child) => !isNear(child))].forEach(
      (child, rank) => {
        this.rank.set(child, rank);
        this.inWindow.set(child, Number(rank < width && isNear(child)));
      },
    );
    this.chosen.set(node, sound[0]);
    if (node === ROOT) this.value.backUp(ROOT);
  }

  ranking(node: number): number[] {
    const ranking: number[] = [];
    for (const child of this.tree.childrenOf(node)) ranking[this.rank.get(child)] = child;
    return ranking;
  }

  override mainChild(node: number): number {
    return this.tree.isLeaf(node) ? NONE : this.chosen.get(node);
  }
}
