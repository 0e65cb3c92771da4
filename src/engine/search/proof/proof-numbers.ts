/*
 * Proof-number search (Allis, van der Meulen and van den Herik, 1994): can the attacker win?
 *
 * A node's proof number pn is the least work that would prove it, and its disproof number dn the
 * least that would disprove it. The attacker needs one move (an OR node), and the defender must
 * run out of all (an AND node):
 *
 *   OR:   pn = min pn(c),  dn = Σ dn(c).        Won:  (0, ∞).
 *   AND:  pn = Σ pn(c),    dn = min dn(c).      Not won:  (∞, 0).
 *
 * Invariant: following the least pn at OR nodes and the least dn at AND nodes ends at a
 * most-proving leaf, which counts towards both of the root's numbers.
 * Departures: a leaf starts from its number of moves, not at (1, 1), and ties go to the child whose
 * other number is largest. Every draw is disproved, a repetition on the path included. A line cut
 * off by the limit on length is given up like one, but stays marked, so that it can never make the
 * answer "disproved".
 */
import { LimitReached } from '../../game/effort';
import { MAX_MOVES, NO_MOVE } from '../../game/game';
import { isMate, mateIn, MAX_PLY, NO_SCORE, pliesToMate } from '../../game/score';
import { BestFirst, DEFAULT_MEMORY, type Steps, type TreeOptions } from '../best-first/best-first';
import { type Column, NONE, ROOT } from '../best-first/stored-tree';
import type { Conclusion, Goal, Proof, Setting, Standing } from '../core/search';
import { longestLine, makeProof } from './proof';

export const INFINITY = 0x3ffffff0;
export const numberText = (number: number): string => (number >= INFINITY ? '∞' : String(number));
/** The proof number of a node that was given up only because a line was cut short. */
const CUT_SHORT = INFINITY + 1;

/**
 * A defender with this many moves starts at a disproof number of 1. One with fewer starts higher,
 * since an escape is harder to find among few moves.
 */
const FULL_MOBILITY = 40;

/** What a node of a kept proof takes, roughly. */
const PROOF_BYTES = 100;

export interface ProofOptions extends TreeOptions {
  rootAttacks: boolean;
  /** If it is not a win that is asked for. The game must then be the goal's. */
  goal?: Goal;
  /** The longest line to follow, in plies. */
  depth?: number;
  /** Start a leaf's numbers from how many moves it has, not at (1, 1). On by default. */
  mobility?: boolean;
  /** Of equal children take the first, as the paper does. */
  leftmost?: boolean;
  /** The size of df-pn's table. By default it follows the memory cap. */
  tableBytes?: number;
}

export class ProofNumberSearch extends BestFirst {
  readonly pn = this.tree.column();
  readonly dn = this.tree.column();
  /** At a proved node, the length of its proof's longest line. */
  private readonly plies = this.tree.column();
  /** Proofs of nodes whose subtrees are no longer stored. */
  protected readonly proofs = new Map<number, Proof>();
  private proofRoom: number;
  private readonly scratch = new Int32Array(MAX_MOVES);

  constructor(
    setting: Setting,
    readonly options: ProofOptions,
  ) {
    super(setting, options);
    this.proofRoom = ((options.memory ?? DEFAULT_MEMORY) * 2 ** 20) / PROOF_BYTES;
  }

  get goal(): Goal | undefined {
    return this.options.goal;
  }

  protected *run(): Steps<Conclusion> {
    yield* this.grow(Infinity);
    return this.conclusion();
  }

  /** The paper's loop. It goes on until the root is solved, or the tree has `size` nodes. */
  protected *grow(size: number): Steps {
    const { tree } = this;
    this.setNumbers(ROOT, 1, 1);
    for (let node = ROOT; !this.isSolved(ROOT) && (tree.isLeaf(ROOT) || tree.count < size);) {
      while (!tree.isLeaf(node)) node = this.mostProvingChild(node);
      yield this.choose(node);
      yield* this.developNode(node);
      node = this.updateAncestors(node);
    }
    this.goTo(ROOT);
  }

  protected developNode(leaf: number): Steps<unknown> {
    return this.expand(leaf, this.evaluate);
  }

  protected readonly evaluate = (child: number): void => {
    const { game, options } = this;
    const ply = this.tree.plyOf(child);
    const score = game.terminalScore(ply);
    const attacking = this.isOr(child);
    if (score !== NO_SCORE) {
      if (attacking ? score > 0 : score < 0)
        this.prove(child, isMate(score) ? Math.max(0, pliesToMate(score) - ply) : 0);
      else this.setNumbers(child, INFINITY, 0);
    } else if (ply >= (options.depth ?? MAX_PLY)) {
      this.setNumbers(child, CUT_SHORT, 0);
    } else if (options.mobility === false) {
      this.setNumbers(child, 1, 1);
    } else {
      const moves = Math.max(1, game.generateMoves(this.scratch, 0));
      if (attacking) this.setNumbers(child, 1, moves);
      else this.setNumbers(child, moves, Math.ceil(FULL_MOBILITY / moves));
    }
  };

  isOr(node: number): boolean {
    return this.tree.signAt(node) > 0 === this.options.rootAttacks;
  }

  isSolved(node: number): boolean {
    return this.pn.get(node) === 0 || this.dn.get(node) === 0;
  }

  /** The number that the node takes as its children's least: pn at OR nodes, dn at AND nodes. */
  phi(node: number): Column {
    return this.isOr(node) ? this.pn : this.dn;
  }

  /** The other number, which is its children's sum. */
  protected delta(node: number): Column {
    return this.isOr(node) ? this.dn : this.pn;
  }

  protected setNumbers(node: number, pn: number, dn: number): void {
    this.pn.set(node, pn);
    this.dn.set(node, dn);
  }

  private prove(node: number, plies: number): void {
    this.plies.set(node, plies);
    this.setNumbers(node, 0, INFINITY);
  }

  mostProvingChild(node: number): number {
    const { tree } = this;
    const phi = this.phi(node);
    const delta = this.delta(node);
    const weighsTies = !this.options.leftmost;
    let best = NONE;
    let least = CUT_SHORT + 1;
    for (let child = tree.firstChild(node), end = tree.childrenEnd(node); child < end; child++) {
      const number = phi.get(child);
      if (
        number < least ||
        (number === least && weighsTies && delta.get(child) > delta.get(best))
      ) {
        best = child;
        least = number;
      }
    }
    return best;
  }

  /** The recurrence. Returns the most-proving child. */
  private setProofAndDisproofNumbers(node: number): number {
    const { tree } = this;
    const chosen = this.mostProvingChild(node);
    // Only a textbook tree has a leaf that is not terminal and has no moves.
    if (chosen === NONE) {
      this.setNumbers(node, CUT_SHORT, 0);
      return NONE;
    }
    const delta = this.delta(node);
    let sum = 0;
    for (let child = tree.firstChild(node), end = tree.childrenEnd(node); child < end; child++)
      sum = Math.min(INFINITY - 1, sum + delta.get(child));
    const pn = this.isOr(node) ? this.pn.get(chosen) : sum;
    const dn = this.isOr(node) ? sum : this.dn.get(chosen);
    if (pn === 0) this.prove(node, 1 + this.plies.get(this.decidingChild(node)));
    else if (dn > 0) this.setNumbers(node, pn, dn);
    else this.setNumbers(node, this.isRefuted(node) ? INFINITY : CUT_SHORT, 0);
    return chosen;
  }

  /** Backs up as far as numbers change. Returns the node above which the most-proving path holds. */
  protected updateAncestors(start: number): number {
    const { tree, pn, dn } = this;
    let fork = start;
    let pnRise = 0;
    let dnRise = 0;
    for (let node = start, child = NONE; node !== NONE; child = node, node = tree.parentOf(node)) {
      const oldPn = pn.get(node);
      const oldDn = dn.get(node);
      const or = this.isOr(node);
      const deltaRise = or ? dnRise : pnRise;
      if (deltaRise > 0 && (or ? pnRise : dnRise) === 0) {
        // Only the sum moves. In a long line of checks, this spares a look at every sibling.
        (or ? dn : pn).set(node, Math.min(INFINITY - 1, (or ? oldDn : oldPn) + deltaRise));
      } else if (this.setProofAndDisproofNumbers(node) !== child || this.isSolved(node))
        fork = node;
      pnRise = pn.get(node) - oldPn;
      dnRise = dn.get(node) - oldDn;
      if (pnRise === 0 && dnRise === 0) break;
    }
    return fork;
  }

  /** The attacker is refuted only if every move is; the defender needs one true refutation. */
  private isRefuted(node: number): boolean {
    const children = this.tree.childrenOf(node);
    const refuted = (child: number): boolean => this.pn.get(child) === INFINITY;
    return this.isOr(node) ? children.every(refuted) : children.some(refuted);
  }

  /** Of a solved node. */
  conclusion(node = ROOT): 'proved' | 'disproved' | 'line-length' {
    const pn = this.pn.get(node);
    return pn === 0 ? 'proved' : pn === INFINITY ? 'disproved' : 'line-length';
  }

  /** At a proved node: the shortest of the wins that were found, or the toughest defence. */
  private decidingChild(node: number): number {
    const sign = this.isOr(node) ? -1 : 1;
    return this.tree.bestChild(node, (child) =>
      this.pn.get(child) === 0 ? sign * this.plies.get(child) : -Infinity,
    );
  }

  /** For a proved node. */
  proof(node = ROOT): Proof {
    const { tree } = this;
    // Kept proofs have no history.
    if (tree.journal?.isWound) tree.wind(Infinity);
    const kept = this.proofs.get(node);
    if (kept) return kept;
    const move = tree.moveOf(node);
    if (tree.isLeaf(node)) return { move, replies: [], plies: this.plies.get(node) };
    const needed = this.isOr(node) ? [this.decidingChild(node)] : tree.childrenOf(node);
    return makeProof(
      move,
      needed.map((child) => this.proof(child)),
    );
  }

  /** Keeps a proof for a node that will not have its subtree. */
  protected keepProof(node: number, proof: Proof, newNodes: number): void {
    this.proofRoom -= newNodes;
    if (this.proofRoom < 0) throw new LimitReached('memory');
    this.proofs.set(node, proof);
    this.prove(node, proof.plies);
  }

  /** The most-proving path; or, once a node is proved, its toughest defence. */
  mainChild(node: number): number {
    if (this.tree.isLeaf(node)) return NONE;
    return this.pn.get(node) > 0 ? this.mostProvingChild(node) : this.decidingChild(node);
  }

  override bestChild(): number {
    return this.dn.get(ROOT) === 0 ? NONE : super.bestChild();
  }

  /** Without a proof it has no move to recommend. */
  override mainLine(): number[] {
    return this.pn.get(ROOT) === 0 && this.step > 0 ? longestLine(this.proof()) : [];
  }

  valueAt(node: number): number | null {
    if (this.goal || this.pn.get(node) > 0 || this.tree.isLeaf(ROOT)) return null;
    const mate = mateIn(this.tree.plyOf(node) + this.plies.get(node));
    return this.options.rootAttacks ? mate : -mate;
  }

  override standing(): Standing {
    const [best, pn, dn] = [this.bestChild(), this.pn.get(ROOT), this.dn.get(ROOT)];
    return {
      move: best === NONE ? NO_MOVE : this.tree.moveOf(best),
      value: this.valueAt(ROOT),
      numbers: [pn >= INFINITY ? Infinity : pn, dn >= INFINITY ? Infinity : dn],
    };
  }
}
