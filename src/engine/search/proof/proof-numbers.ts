/*
 * Proof-number search (Allis, van der Meulen and van den Herik, 1994): can the attacker win?
 *
 * A node's proof number is the fewest leaves that must be won to prove it, and its disproof number
 * the fewest that must fail to disprove it. The attacker needs one move (an OR node) and the
 * defender must run out of all (an AND node). Each step expands the most-proving leaf, which
 * lowers both numbers at once. With `mobility` a leaf has a weight, so the numbers are no longer
 * counts of leaves.
 *
 * Every draw is disproved, a repetition on the path included. A line cut off by the limit on
 * length is given up like one, but stays marked, so that it can never make the answer "disproved".
 */
import { LimitReached } from '../../game/effort';
import { MAX_MOVES, MAX_PLY } from '../../game/game';
import { isMate, mateIn, NO_SCORE, pliesToMate } from '../../game/score';
import {
  BestFirst,
  type Conclusion,
  type Setting,
  type Standing,
  type Steps,
} from '../best-first/best-first';
import { NONE, OWN, ROOT } from '../best-first/stored-tree';
import { makeProof, type Proof } from './proof';

export const PROOF = OWN;
export const DISPROOF = OWN + 1;
/** At a proved node, the length of its proof's longest line. */
const PLIES = OWN + 2;

export const INFINITY = 0x3ffffff0;
/** The proof number of a node that was given up only because a line was cut short. */
export const CUT_SHORT = INFINITY + 1;

/**
 * A defender with this many moves starts at a disproof number of 1. One with fewer starts higher,
 * since an escape is harder to find among few moves.
 */
const FULL_MOBILITY = 40;

/** What a node of a kept proof takes, roughly. */
const PROOF_BYTES = 100;

export interface ProofOptions {
  rootAttacks: boolean;
  longestLine?: number;
  /** Start a leaf's numbers from how many moves it has, not at (1, 1). On by default. */
  mobility?: boolean;
  /** Of equal children take the first, as the paper does. */
  leftmost?: boolean;
  /** The size of df-pn's table. By default it follows the memory cap. */
  tableBytes?: number;
}

export class ProofNumberSearch extends BestFirst {
  /** Proofs of nodes whose subtrees are no longer stored. */
  protected readonly proofs = new Map<number, Proof>();
  private proofRoom: number;
  /** The sum that `mostProvingChild` took on its way, so that a back-up needs only one pass. */
  private siblingSum = 0;
  private readonly scratch = new Int32Array(MAX_MOVES);

  constructor(
    setting: Setting,
    readonly options: ProofOptions,
  ) {
    super(setting, OWN + 3);
    this.proofRoom = setting.maxBytes / PROOF_BYTES;
  }

  *run(): Steps<Conclusion> {
    yield* this.grow(Infinity);
    return this.conclusion();
  }

  /** Searches until the root is solved, or the tree has `size` nodes. */
  protected *grow(size: number): Steps {
    const { tree } = this;
    this.setNumbers(ROOT, 1, 1);
    for (let node = ROOT; !this.isSolved(ROOT) && (tree.isLeaf(ROOT) || tree.count < size);) {
      while (!tree.isLeaf(node)) node = this.mostProvingChild(node);
      yield this.choose(node);
      yield* this.develop(node);
      node = this.backUpFrom(node);
    }
    this.goTo(ROOT);
  }

  protected develop(leaf: number): Steps<unknown> {
    return this.expand(leaf, this.judge);
  }

  protected readonly judge = (child: number): void => {
    const { game, options } = this;
    const ply = this.tree.plyOf(child);
    const score = game.terminalScore(ply);
    const attacking = this.isOr(child);
    if (score !== NO_SCORE) {
      if (attacking ? score > 0 : score < 0)
        this.prove(child, isMate(score) ? Math.max(0, pliesToMate(score) - ply) : 0);
      else this.setNumbers(child, INFINITY, 0);
    } else if (ply >= (options.longestLine ?? MAX_PLY)) {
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
    return this.tree.get(node, PROOF) === 0 || this.tree.get(node, DISPROOF) === 0;
  }

  protected setNumbers(node: number, proof: number, disproof: number): void {
    this.tree.set(node, PROOF, proof);
    this.tree.set(node, DISPROOF, disproof);
  }

  private prove(node: number, plies: number): void {
    this.tree.set(node, PLIES, plies);
    this.setNumbers(node, 0, INFINITY);
  }

  /**
   * The least proof number at an OR node, and the least disproof number at an AND node. Of equals
   * it is the one that the opponent would find hardest to settle, and then the first.
   */
  mostProvingChild(node: number): number {
    const { tree } = this;
    const own = this.isOr(node) ? PROOF : DISPROOF;
    const other = PROOF + DISPROOF - own;
    let best = NONE;
    let least = CUT_SHORT + 1;
    let hardest = 0;
    let sum = 0;
    const weighsTies = !this.options.leftmost;
    for (let child = tree.firstChild(node), end = tree.childrenEnd(node); child < end; child++) {
      const number = tree.get(child, own);
      const opposed = tree.get(child, other);
      sum = Math.min(INFINITY - 1, sum + opposed);
      if (number < least || (number === least && opposed > hardest && weighsTies)) {
        best = child;
        least = number;
        hardest = opposed;
      }
    }
    this.siblingSum = sum;
    return best;
  }

  /** Backs up as far as numbers change. Returns the node above which the most-proving path holds. */
  protected backUpFrom(start: number): number {
    const { tree } = this;
    let fork = start;
    let proofRise = 0;
    let disproofRise = 0;
    for (let node = start, child = NONE; node !== NONE; child = node, node = tree.parentOf(node)) {
      const proof = tree.get(node, PROOF);
      const disproof = tree.get(node, DISPROOF);
      const or = this.isOr(node);
      const sumRise = or ? disproofRise : proofRise;
      if (sumRise > 0 && (or ? proofRise : disproofRise) === 0) {
        // Only the sum moves. In a long line of checks, this spares a look at every sibling.
        const sum = Math.min(INFINITY - 1, (or ? disproof : proof) + sumRise);
        tree.set(node, or ? DISPROOF : PROOF, sum);
      } else {
        const chosen = this.backUp(node);
        if (chosen !== child || this.isSolved(node)) fork = node;
      }
      proofRise = tree.get(node, PROOF) - proof;
      disproofRise = tree.get(node, DISPROOF) - disproof;
      if (proofRise === 0 && disproofRise === 0) break;
    }
    return fork;
  }

  /**
   * OR: the least proof number, and the sum of disproof numbers. AND: the reverse.
   * Returns the most-proving child.
   */
  private backUp(node: number): number {
    const { tree } = this;
    const chosen = this.mostProvingChild(node);
    // Only a textbook tree has a leaf that is not terminal and has no moves.
    if (chosen === NONE) {
      this.setNumbers(node, CUT_SHORT, 0);
      return NONE;
    }
    const or = this.isOr(node);
    const proof = or ? tree.get(chosen, PROOF) : this.siblingSum;
    const disproof = or ? this.siblingSum : tree.get(chosen, DISPROOF);
    if (proof === 0) this.prove(node, 1 + tree.get(this.decidingChild(node), PLIES));
    else if (disproof > 0) this.setNumbers(node, proof, disproof);
    else this.setNumbers(node, this.isRefuted(node) ? INFINITY : CUT_SHORT, 0);
    return chosen;
  }

  /** The attacker is refuted only if every move is; the defender needs one true refutation. */
  private isRefuted(node: number): boolean {
    const children = this.tree.childrenOf(node);
    const refuted = (child: number): boolean => this.tree.get(child, PROOF) === INFINITY;
    return this.isOr(node) ? children.every(refuted) : children.some(refuted);
  }

  protected conclusion(): Conclusion {
    const proof = this.tree.get(ROOT, PROOF);
    if (proof === 0) return 'proved';
    return proof === INFINITY ? 'disproved' : 'cut-short';
  }

  /** At a proved node: the shortest of the wins that were found, or the toughest defence. */
  private decidingChild(node: number): number {
    const { tree } = this;
    const sign = this.isOr(node) ? -1 : 1;
    return tree.bestChild(node, (child) =>
      tree.get(child, PROOF) === 0 ? sign * tree.get(child, PLIES) : -Infinity,
    );
  }

  /** For a proved node. Kept proofs have no history, so the tree must not be wound back. */
  proofOf(node: number, move = this.tree.moveOf(node)): Proof {
    const { tree } = this;
    const kept = this.proofs.get(node);
    if (kept) return kept;
    if (tree.isLeaf(node)) return { move, replies: [], plies: tree.get(node, PLIES) };
    const needed = this.isOr(node) ? [this.decidingChild(node)] : tree.childrenOf(node);
    return makeProof(
      move,
      needed.map((child) => this.proofOf(child)),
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
    const { tree } = this;
    if (tree.isLeaf(node)) return NONE;
    return tree.get(node, PROOF) > 0 ? this.mostProvingChild(node) : this.decidingChild(node);
  }

  standing(): Standing {
    const { tree } = this;
    const numbers = [PROOF, DISPROOF].map((column) => tree.get(ROOT, column));
    const [proof, disproof] = numbers.map((number) => (number >= INFINITY ? Infinity : number));
    const mate = proof === 0 && !tree.isLeaf(ROOT) ? mateIn(tree.get(ROOT, PLIES)) : null;
    const value = mate && (this.options.rootAttacks ? mate : -mate);
    return {
      best: disproof === 0 ? NONE : this.mainChild(ROOT),
      value,
      numbers: [proof, disproof],
    };
  }
}
