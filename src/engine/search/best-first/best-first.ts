/*
 * What all best-first searches share. Each repeats three steps: choose a leaf, expand it, and
 * back the new numbers up to the root. Values are for the root's player, Max.
 */
import type { Effort } from '../../game/effort';
import { type Game, MAX_MOVES, MAX_PLY } from '../../game/game';
import type { Probes } from '../../game/probes';
import { isMate, NO_SCORE } from '../../game/score';
import {
  EXPANDED_AT,
  HAS_CUT_LINE,
  HEIGHT,
  LAST_LEAF,
  NEXT_LEAF,
  NONE,
  ROOT,
  STATE,
  STEP,
  StoredTree,
  WORK,
} from './stored-tree';

/** A search yields `chosen` before each expansion, and `busy` wherever else it may be paused. */
export type Pause = 'chosen' | 'busy';
export type Steps<Result = void> = Generator<Pause, Result, void>;

/** Why a search stopped by itself. `cut-short` is no answer: a limit on lines hid it. */
export type Conclusion = 'separated' | 'converged' | 'proved' | 'disproved' | 'cut-short';

export interface Setting {
  game: Game;
  effort: Effort;
  maxBytes: number;
}

/** Where a search stands. */
export interface Standing {
  /** The root's child that it would play, or `NONE`. */
  best: number;
  value: number | null;
  /** Where it thinks the value lies. */
  range?: [number, number];
  /** Proof and disproof numbers. */
  numbers?: [number, number];
}

export abstract class BestFirst {
  readonly tree: StoredTree;
  protected readonly game: Game;
  protected readonly effort: Effort;
  /** The node whose position the game is in. */
  private at = ROOT;
  private readonly moves = new Int32Array(MAX_MOVES);

  constructor({ game, effort, maxBytes }: Setting, columns: number) {
    this.game = game;
    this.effort = effort;
    this.tree = new StoredTree(columns, maxBytes);
  }

  /** The game must not be over. May throw `LimitReached`, after which `standing` still holds. */
  abstract run(): Steps<Conclusion>;
  abstract standing(): Standing;
  /** The child that the main line goes through, or `NONE` at a leaf. */
  abstract mainChild(node: number): number;

  *runToEnd(): Steps<Conclusion> {
    const conclusion = yield* this.run();
    return this.restsOnCutLine() ? 'cut-short' : conclusion;
  }

  /** A cut line's value is a guess held as certain. Only a mate is sure despite it. */
  restsOnCutLine(): boolean {
    return this.tree.get(STATE, HAS_CUT_LINE) === 1 && !isMate(this.standing().value ?? 0);
  }

  /** Names the leaf to be expanded next. The tree is whole here, and may be looked at. */
  protected choose(leaf: number): Pause {
    this.tree.set(STATE, NEXT_LEAF, leaf);
    return 'chosen';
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
      if (this.tree.get(first + i, WORK) > 1) yield 'busy';
    }
    return this.adoptChildren(leaf, count);
  }

  /** Goes to the node, and returns how many moves `moveAt` then has. */
  protected listMoves(node: number): number {
    this.goTo(node);
    return this.game.generateMoves(this.moves, 0);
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
    tree.start(child, parent, move, ply);
    game.play(move);
    judge(child);
    game.undo();
    tree.set(child, WORK, effort.nodes - before);
  }

  /** Completes a step: the reserved rows become the leaf's children. */
  protected adoptChildren(leaf: number, count: number, spent?: number): boolean {
    const { tree } = this;
    const step = tree.get(STATE, STEP) + 1;
    tree.set(STATE, STEP, step);
    tree.set(STATE, LAST_LEAF, leaf);
    tree.set(STATE, NEXT_LEAF, NONE);
    tree.set(leaf, EXPANDED_AT, step);
    tree.attach(leaf, count);
    let work = spent ?? 0;
    if (spent === undefined) {
      for (let child = tree.firstChild(leaf); child < tree.count; child++)
        work += tree.get(child, WORK);
    }
    this.addWork(leaf, work, Math.sign(count));
    return count > 0;
  }

  private addWork(leaf: number, work: number, leafHeight: number): void {
    const { tree } = this;
    for (
      let node = leaf, height = leafHeight;
      node !== NONE;
      node = tree.parentOf(node), height++
    ) {
      tree.set(node, WORK, Math.min(0x7fffffff, tree.get(node, WORK) + work));
      if (height > tree.get(node, HEIGHT)) tree.set(node, HEIGHT, height);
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

  /** A new child's value for Max, and whether deeper search could no longer change it. */
  protected appraise(child: number, probes: Probes): { value: number; final: boolean } {
    const ply = this.tree.plyOf(child);
    const exact = this.game.terminalScore(ply);
    const score = exact === NO_SCORE ? probes.value(ply) : exact;
    const certain = exact !== NO_SCORE || isMate(score);
    if (!certain && ply >= MAX_PLY) this.tree.set(STATE, HAS_CUT_LINE, 1);
    return { value: Math.imul(this.tree.signAt(child), score), final: certain || ply >= MAX_PLY };
  }
}
