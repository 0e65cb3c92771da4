/*
 * What all best-first searches share. Each repeats three steps: choose a leaf, expand it, and
 * back the new numbers up to the root. Values are for the root's player, Max.
 */
import type { Effort } from '../../game/effort';
import {
  type Game,
  MAX_MOVES,
  NO_MOVE,
  type Probes,
  type ProbeStyle,
  probesFor,
} from '../../game/game';
import { isMate, MAX_PLY, NO_SCORE } from '../../game/score';
import type { Conclusion, Pause, Search, Setting, Standing } from '../core/search';
import { Journal } from './journal';
import { NONE, ROOT, StoredTree } from './stored-tree';

/** A search yields `step` before each expansion, and `busy` wherever else it may be paused. */
export type Steps<Result = void> = Generator<Pause, Result, void>;

export const DEFAULT_MEMORY = 128;

export interface TreeOptions {
  /** Megabytes for the stored tree. */
  memory?: number;
  /** The plies of each probe. */
  probe?: number;
}

export abstract class BestFirst implements Search {
  readonly tree: StoredTree;
  step = 0;
  protected readonly game: Game;
  protected readonly effort: Effort;
  private readonly only: readonly number[] | undefined;
  private steps: Steps<Conclusion> | undefined;
  /** The node whose position the game is in. */
  private at = ROOT;
  private readonly moves = new Int32Array(MAX_MOVES);

  constructor(
    { game, effort, only, keepsHistory }: Setting,
    { memory = DEFAULT_MEMORY }: TreeOptions,
  ) {
    this.game = game;
    this.effort = effort;
    this.only = only;
    this.tree = new StoredTree(memory * 2 ** 20);
    if (keepsHistory) this.tree.journal = new Journal();
  }

  /** The search itself. May throw `LimitReached`, after which `standing` still holds. */
  protected abstract run(): Steps<Conclusion>;
  /** The child that the main line goes through, or `NONE` at a leaf. */
  abstract mainChild(node: number): number;
  abstract valueAt(node: number): number | null;

  advance(): Pause | Conclusion {
    const { tree } = this;
    if (tree.journal?.isWound) tree.wind(Infinity);
    const { done, value } = (this.steps ??= this.run()).next();
    if (value !== 'busy') tree.mark();
    return done && this.restsOnCutLine() ? 'line-length' : value;
  }

  /** Whether its conclusion would depend on a line that the limit on length cut short. */
  restsOnCutLine(): boolean {
    return false;
  }

  /** The root's child that it would play, or `NONE`. */
  bestChild(): number {
    return this.mainChild(ROOT);
  }

  standing(): Standing {
    const best = this.bestChild();
    if (best === NONE) return { move: NO_MOVE, value: null };
    return { move: this.tree.moveOf(best), value: this.valueAt(best) };
  }

  /** The leaf at the end of the main line. */
  mainLeaf(): number {
    let leaf = ROOT;
    for (let next = this.bestChild(); next !== NONE; next = this.mainChild(next)) leaf = next;
    return leaf;
  }

  mainLine(): number[] {
    return this.tree.movesTo(this.mainLeaf());
  }

  extent(): Required<ReturnType<Search['extent']>> {
    const { tree, effort } = this;
    const probeNodes = effort.nodes - effort.treeNodes;
    return { depth: tree.height.get(ROOT), expansions: this.step, stored: tree.count, probeNodes };
  }

  /** Names the leaf to be expanded next. The tree is whole here, and may be looked at. */
  protected choose(leaf: number): Pause {
    this.tree.nextLeaf.set(leaf);
    return 'step';
  }

  /**
   * Makes each child's position in turn, for `judge` to fill in its row. Returns false, adding
   * nothing, if the leaf has no moves.
   */
  protected *expand(leaf: number, judge: (child: number) => void): Steps<boolean> {
    const count = this.listMoves(leaf);
    const first = this.tree.reserve(count);
    for (let i = 0; i < count; i++) {
      this.makeChild(leaf, first + i, this.moves[i], judge);
      if (this.tree.work.get(first + i) > 1) yield 'busy';
    }
    return this.adoptChildren(leaf, count);
  }

  /** Goes to the node, and returns how many moves `moveAt` then has. */
  protected listMoves(node: number): number {
    this.goTo(node);
    if (!this.only || this.tree.plyOf(node) > 0) return this.game.generateMoves(this.moves, 0);
    this.moves.set(this.only);
    return this.only.length;
  }

  protected moveAt(index: number): number {
    return this.moves[index];
  }

  protected makeChild(
    parent: number,
    child: number,
    move: number,
    judge: (child: number) => void,
  ): void {
    const { tree, game, effort } = this;
    const before = effort.nodes;
    const ply = tree.plyOf(parent) + 1;
    effort.spend(ply);
    effort.treeNodes++;
    tree.start(child, parent, move, ply);
    game.play(move);
    judge(child);
    game.undo();
    tree.work.set(child, effort.nodes - before);
  }

  /** Completes a step: the reserved rows become the leaf's children. */
  protected adoptChildren(leaf: number, count: number, spent?: number): boolean {
    const { tree } = this;
    tree.step.set(++this.step);
    tree.lastLeaf.set(leaf);
    tree.nextLeaf.set(NONE);
    tree.expandedAt.set(leaf, this.step);
    tree.attach(leaf, count);
    let work = spent ?? 0;
    if (spent === undefined) {
      for (let child = tree.firstChild(leaf); child < tree.count; child++)
        work += tree.work.get(child);
    }
    this.addWork(leaf, work, Math.sign(count));
    return count > 0;
  }

  protected addWork(leaf: number, work: number, leafHeight: number): void {
    const { tree } = this;
    for (
      let node = leaf, height = leafHeight;
      node !== NONE;
      node = tree.parentOf(node), height++
    ) {
      tree.work.set(node, Math.min(0x7fffffff, tree.work.get(node) + work));
      if (height > tree.height.get(node)) tree.height.set(node, height);
    }
  }

  /** Takes the game to a node's position, by way of the nearest common ancestor. */
  protected goTo(node: number): void {
    const { tree, game } = this;
    while (tree.plyOf(this.at) >= tree.plyOf(node) && this.at !== node) {
      game.undo();
      this.at = tree.parentOf(this.at);
    }
    if (this.at === node) return;
    this.goTo(tree.parentOf(node));
    game.play(tree.moveOf(node));
    this.at = node;
  }
}

/** In centipawns. */
const WELL_SHORT = 60;
/** Centipawns for each e-fold of work, which is counted in units of so many nodes. */
const [WORTH_OF_WORK, UNIT_OF_WORK] = [10, 500];

/** A best-first search that gives each new leaf a value by a probe, and backs values up by minimax. */
export abstract class BestFirstMinimax extends BestFirst {
  readonly value = this.tree.column();
  protected readonly probes: Probes;
  private readonly hasCutLine = this.tree.variable();
  /** During an expansion: the best value so far, for the side that moves. */
  private toBeat = 0;

  constructor(setting: Setting, options: TreeOptions, style?: ProbeStyle) {
    super(setting, options);
    this.probes = probesFor(setting.game, options.probe ?? 0, setting.effort, style);
  }

  /**
   * Appraises a new child cheaply. One that falls well short of its parent or of an elder sibling
   * will hardly be looked at again, so its probe stops as soon as that is clear.
   */
  protected appraiseRoughly(child: number, probes: Probes): boolean {
    const { tree, value } = this;
    const sign = -tree.signAt(child);
    if (child === tree.count) this.toBeat = sign * value.get(tree.parentOf(child));
    const beta = isMate(this.toBeat) ? undefined : WELL_SHORT - this.toBeat;
    const isFinal = this.appraise(child, probes, beta);
    this.toBeat = Math.max(this.toBeat, sign * value.get(child));
    return isFinal;
  }

  /** Sets a new child's value, and returns whether deeper search could no longer change it. */
  protected appraise(child: number, probes = this.probes, beta?: number): boolean {
    const ply = this.tree.plyOf(child);
    const exact = this.game.terminalScore(ply);
    const score = exact === NO_SCORE ? probes.value(ply, undefined, beta) : exact;
    this.value.set(child, Math.imul(this.tree.signAt(child), score));
    if (exact !== NO_SCORE || isMate(score)) return true;
    if (ply >= MAX_PLY) this.hasCutLine.set(1);
    return ply >= MAX_PLY;
  }

  /** A cut line's value is a guess held as final. Only a mate is sure despite it. */
  override restsOnCutLine(): boolean {
    return this.hasCutLine.get() === 1 && !isMate(this.value.get(this.bestChild()));
  }

  mainChild(node: number): number {
    return this.value.minimaxChild(node);
  }

  /** The highest of many rough values is likely to be one that has hardly been looked at, so work counts too. */
  protected bestTriedChild(): number {
    const { tree, value } = this;
    const best = value.minimaxChild(ROOT);
    if (best === NONE || !this.game.hasCentipawns || isMate(value.get(best))) return best;
    return tree.bestChild(ROOT, (child) => {
      const work = tree.isLeaf(child) ? 0 : tree.work.get(child) / UNIT_OF_WORK;
      return value.get(child) + WORTH_OF_WORK * Math.log1p(work);
    });
  }

  valueAt(node: number): number {
    return this.value.get(node);
  }
}
