/*
 * Monte Carlo tree search: UCT (Kocsis and Szepesvári, 2006), PUCT (Rosin, 2011; Silver and others,
 * 2017), and the solver of Winands, Björnsson and Saito (2008).
 *
 * Each step selects a path, expands its last node, simulates from there, and backs a reward from 0 to 1
 * up the path. With Q a move's mean reward for its maker, n its visits and N its parent's, it selects by
 *
 *   UCT:   Q + c √(ln N / n), untried moves first;   a simulation is a random play-out.
 *   PUCT:  Q + c P √N / (1 + n), for a prior P;      a simulation is the evaluation.
 *
 * Invariant: a node's visits are its children's, and one more for its own simulation.
 * Departures: PUCT has no net, so a probe of each move gives both its prior and its Q until it is tried.
 * The solver settles draws too. It enters no settled move, and lets no reward fall below one.
 */
import { movesIn } from '../../game/game';
import { type Random, seededRandom } from '../../game/random';
import { isMate, MAX_PLY, NO_SCORE } from '../../game/score';
import { BestFirstMinimax, type Steps, type TreeOptions } from '../best-first/best-first';
import { NONE, ROOT } from '../best-first/stored-tree';
import type { Conclusion, Setting, Standing } from '../core/search';

/** Between a game's values and rewards, both for Max. */
export interface RewardScale {
  rewardOf(value: number): number;
  valueOf(reward: number): number;
}

/** In centipawns: the lead that multiplies the odds of winning by e, and the most that a mean stands for. */
const [ODDS_UNIT, MOST_VALUE] = [200, 1000];
/** In centipawns: a move that is so much worse has e times less prior. */
const PRIOR_UNIT = 60;

/** Added to a move's weight in the prior, where the best move has 1. */
const [LEAST_WEIGHT, CHECK_WEIGHT] = [0.05, 1];

const LOGISTIC: RewardScale = {
  rewardOf: (value) => (isMate(value) ? Number(value > 0) : 1 / (1 + Math.exp(-value / ODDS_UNIT))),
  valueOf(reward) {
    const value = ODDS_UNIT * Math.log(reward / (1 - reward));
    return Math.round(Math.max(-MOST_VALUE, Math.min(MOST_VALUE, value))) + 0;
  },
};

export interface MonteCarloOptions extends TreeOptions {
  formula: 'uct' | 'puct';
  /** The formula's c. */
  exploration: number;
  solves: boolean;
  seed: number;
  scale?: RewardScale;
}

export class MonteCarlo extends BestFirstMinimax {
  readonly visits = this.tree.column();
  /** Max's mean reward. */
  private readonly mean = this.tree.floatColumn();
  readonly prior = this.tree.floatColumn();
  /** 1 if `value` is exact. Otherwise that is a probe's estimate, or nothing. */
  readonly settled = this.tree.column();
  readonly scale: RewardScale;
  /** The moves of the last play-out, and Max's reward for it. */
  simulation = { moves: [] as number[], reward: 0 };
  private readonly random: Random;

  constructor(
    setting: Setting,
    readonly options: MonteCarloOptions,
  ) {
    super(setting, options, 'checking');
    this.random = seededRandom(options.seed);
    this.scale = options.scale ?? LOGISTIC;
  }

  protected *run(): Steps<Conclusion> {
    while (!this.settled.get(ROOT)) {
      const leaf = this.selectLeaf();
      yield this.choose(leaf);
      if (this.options.formula === 'puct') yield* this.evaluate(leaf);
      else this.playOut(leaf);
      // UCT's first step only lists the root's moves.
      if (leaf !== ROOT || this.options.formula === 'puct') this.backUp(leaf);
    }
    return 'converged';
  }

  /** Q: the mean reward of the move's maker. */
  meanOf(node: number): number {
    const isTried = this.visits.get(node) > 0 && !this.settled.get(node);
    const reward = isTried ? this.mean.get(node) : this.scale.rewardOf(this.value.get(node));
    return this.tree.signAt(node) < 0 ? reward : 1 - reward;
  }

  /** What the formula adds to Q. */
  bonusOf(node: number): number {
    const { formula, exploration } = this.options;
    const [n, all] = [this.visits.get(node), this.visits.get(this.tree.parentOf(node))];
    if (formula === 'puct') return (exploration * this.prior.get(node) * Math.sqrt(all)) / (1 + n);
    return n === 0 ? Infinity : exploration * Math.sqrt(Math.log(all) / n);
  }

  private selectLeaf(): number {
    const { tree } = this;
    let node = ROOT;
    while (!tree.isLeaf(node)) {
      // A running mean is not exact, and equal records must tie.
      node = tree.bestChild(node, (child) =>
        this.settled.get(child)
          ? -Infinity
          : Math.round(1e6 * (this.meanOf(child) + this.bonusOf(child))),
      );
    }
    return node;
  }

  /** UCT: lists the leaf's moves, as yet untried, and plays at random to the end of the game. */
  private playOut(leaf: number): void {
    const { tree, game, effort } = this;
    const [before, ply] = [effort.nodes, tree.plyOf(leaf)];
    const listed = this.listMoves(leaf);
    const exact = leaf === ROOT ? NO_SCORE : game.terminalScore(ply);
    const count = exact === NO_SCORE && ply < MAX_PLY ? listed : 0;
    const first = tree.reserve(count);
    for (let i = 0; i < count; i++) {
      tree.start(first + i, leaf, this.moveAt(i), ply + 1);
      for (const column of [this.visits, this.value, this.settled]) column.set(first + i, 0);
    }
    if (leaf !== ROOT) {
      effort.spend(ply);
      effort.treeNodes++;
      const moves: number[] = [];
      let score = exact;
      while (score === NO_SCORE) {
        const legal = ply + moves.length < MAX_PLY ? movesIn(game) : [];
        if (legal.length === 0) break;
        effort.spend(ply + moves.length + 1);
        moves.push(legal[this.random.below(legal.length)]);
        game.play(moves[moves.length - 1]);
        score = game.terminalScore(ply + moves.length);
      }
      const sign = tree.signAt(leaf) * (-1) ** moves.length;
      const value = Math.imul(sign, score === NO_SCORE ? game.evaluate() : score);
      moves.forEach(() => game.undo());
      this.simulation = { moves, reward: this.scale.rewardOf(value) };
      if (exact !== NO_SCORE) this.settle(leaf, value);
    }
    this.adoptChildren(leaf, count, effort.nodes - before);
  }

  /** However bad a move looks, it may be a sacrifice, and a check most of all. The game is at the child. */
  private boldness(): number {
    return this.game.inCheck?.() ? CHECK_WEIGHT : LEAST_WEIGHT;
  }

  /** PUCT: probes each of the leaf's moves. The best is the leaf's worth, and the better have more prior. */
  private *evaluate(leaf: number): Steps {
    const { tree, value, prior } = this;
    this.goTo(leaf);
    const ply = tree.plyOf(leaf);
    // Without the solver, a result is met again and again.
    if (
      ply >= MAX_PLY ||
      isMate(value.get(leaf)) ||
      (ply > 0 && this.game.terminalScore(ply) !== NO_SCORE)
    ) {
      this.effort.spend(ply);
      this.adoptChildren(leaf, 0, 1);
      this.simulation = { moves: [], reward: this.scale.rewardOf(value.get(leaf)) };
      return;
    }
    const grew = yield* this.expand(leaf, (child) => {
      const isFinal =
        leaf === ROOT ? this.appraise(child) : this.appraiseRoughly(child, this.probes);
      this.settled.set(child, Number(isFinal && this.options.solves));
      this.visits.set(child, 0);
      prior.set(child, this.boldness());
    });
    if (grew) value.backUp(leaf);
    const children = tree.childrenOf(leaf);
    const shortfall = (child: number): number => Math.abs(value.get(child) - value.get(leaf));
    const weights = children.map(
      (child) => Math.exp(-shortfall(child) / PRIOR_UNIT) + prior.get(child),
    );
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    children.forEach((child, i) => prior.set(child, weights[i] / total));
    this.simulation = { moves: [], reward: this.scale.rewardOf(value.get(leaf)) };
  }

  private settle(node: number, value: number): void {
    if (!this.options.solves) return;
    this.value.set(node, value);
    this.settled.set(node, 1);
  }

  /** The settled child that is best for the side to move, or `NONE`. */
  private bestSettled(node: number): number {
    const sign = this.tree.signAt(node);
    return this.tree.bestChild(node, (child) =>
      this.settled.get(child) ? sign * this.value.get(child) : -Infinity,
    );
  }

  /** The most visited of the others, or `NONE`. The mean breaks a tie. */
  private mostVisited(node: number): number {
    return this.tree.bestChild(node, (child) =>
      this.settled.get(child) ? -Infinity : 2 * this.visits.get(child) + this.meanOf(child),
    );
  }

  private backUp(leaf: number): void {
    const { tree, visits, mean } = this;
    let { reward } = this.simulation;
    for (let node = leaf; node !== NONE; node = tree.parentOf(node)) {
      const sure = this.bestSettled(node);
      if (sure !== NONE) {
        // One move that wins settles a node, and so do all its moves together.
        const [sign, value] = [tree.signAt(node), this.value.get(sure)];
        const wins = isMate(value) && sign * value > 0;
        if (wins || this.mostVisited(node) === NONE) this.settle(node, value);
        const floor = this.scale.rewardOf(value);
        if (this.settled.get(node) || sign * (floor - reward) > 0) reward = floor;
      }
      const before = visits.get(node) > 0 ? mean.get(node) : 0;
      visits.set(node, visits.get(node) + 1);
      mean.set(node, before + (reward - before) / visits.get(node));
    }
  }

  /** The most visited move, unless a settled one is sure of as much. */
  override mainChild(node: number): number {
    const [sure, tried] = [this.bestSettled(node), this.mostVisited(node)];
    if (sure !== NONE && (tried === NONE || this.meanOf(sure) >= this.meanOf(tried))) return sure;
    return tried !== NONE && this.isJudged(tried) ? tried : NONE;
  }

  /** Whether anything is known of the move. */
  isJudged(node: number): boolean {
    return this.visits.get(node) > 0 || this.options.formula === 'puct';
  }

  override valueAt(node: number): number {
    const isTried = this.visits.get(node) > 0 && !this.settled.get(node);
    return isTried ? this.scale.valueOf(this.mean.get(node)) : this.value.get(node);
  }

  override standing(): Standing {
    return { ...super.standing(), certain: this.settled.get(ROOT) === 1 && !this.restsOnCutLine() };
  }
}

/** The selection formula, with a tried move's numbers filled in. */
export function formulaText(search: MonteCarlo, node: number): string {
  const { visits, tree, options } = search;
  const [mean, n, all] = [search.meanOf(node), visits.get(node), visits.get(tree.parentOf(node))];
  const bonus =
    options.formula === 'uct'
      ? `√(ln ${all} / ${n})`
      : `${Number(search.prior.get(node).toPrecision(2))} × √${all} / ${1 + n}`;
  return `${mean.toFixed(2)} + ${options.exploration} × ${bonus} = ${(mean + search.bonusOf(node)).toFixed(2)}`;
}
