/*
 * Proof-number search (Allis, van der Meulen and van den Herik, 1994): can the attacker win?
 *
 * A node's proof number is the fewest leaves that must be won to prove it, and its disproof number
 * the fewest that must fail to disprove it. The attacker needs one move (an OR node) and the
 * defender must run out of all (an AND node). Each step expands the most-proving leaf, which
 * lowers both numbers at once.
 *
 * Every draw is disproved, a repetition on the path included. A line cut off by the limit on
 * length is given up like one, but stays marked, so that it can never make the answer "disproved".
 */
import { LimitReached } from '../../game/effort';
import { MAX_MOVES, MAX_PLY } from '../../game/game';
import { mateIn, NO_SCORE } from '../../game/score';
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

export const INFINITY = 0x3ffffff0;
/** The proof number of a node that was given up only because a line was cut short. */
export const CUT_SHORT = INFINITY + 1;

/** What a node of a kept proof takes, roughly. */
const PROOF_BYTES = 100;

export interface ProofOptions {
  rootAttacks: boolean;
  longestLine?: number;
  /** Start a leaf with n moves at (1, n) or (n, 1), not (1, 1). On by default. */
  mobility?: boolean;
}

export class ProofNumberSearch extends BestFirst {
  /** Proofs of nodes whose subtrees are no longer stored. */
  protected readonly proofs = new Map<number, Proof>();
  private proofRoom: number;
  private readonly scratch = new Int32Array(MAX_MOVES);

  constructor(
    setting: Setting,
    readonly options: ProofOptions,
  ) {
    super(setting, OWN + 2);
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
    // Above the last node whose numbers changed, the most-proving path is still the same.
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
      if (attacking ? score > 0 : score < 0) this.setNumbers(child, 0, INFINITY);
      else this.setNumbers(child, INFINITY, 0);
    } else if (ply >= (options.longestLine ?? MAX_PLY)) {
      this.setNumbers(child, CUT_SHORT, 0);
    } else {
      const moves =
        options.mobility === false ? 1 : Math.max(1, game.generateMoves(this.scratch, 0));
      this.setNumbers(child, attacking ? 1 : moves, attacking ? moves : 1);
    }
  };

  isOr(node: number): boolean {
    return this.tree.signAt(node) > 0 === this.options.rootAttacks;
  }

  isSolved(node: number): boolean {
    return this.tree.get(node, PROOF) === 0 || this.tree.get(node, DISPROOF) === 0;
  }

  /** Returns whether either changed. */
  protected setNumbers(node: number, proof: number, disproof: number): boolean {
    const changed = this.tree.set(node, PROOF, proof);
    return this.tree.set(node, DISPROOF, disproof) || changed;
  }

  /** The least proof number at an OR node, and the least disproof number at an AND node. */
  mostProvingChild(node: number): number {
    const { tree } = this;
    const column = this.isOr(node) ? PROOF : DISPROOF;
    let best = tree.firstChild(node);
    for (let child = best + 1, end = tree.childrenEnd(node); child < end; child++) {
      if (tree.get(child, column) < tree.get(best, column)) best = child;
    }
    return best;
  }

  /** Backs up as far as numbers change, and returns the node where that stopped. */
  protected backUpFrom(start: number): number {
    let node = start;
    while (this.backUp(node) && node !== ROOT) node = this.tree.parentOf(node);
    return node;
  }

  /** OR: the least proof number, and the sum of disproof numbers. AND: the reverse. */
  private backUp(node: number): boolean {
    const { tree } = this;
    // Only a textbook tree has a leaf that is not terminal and has no moves.
    if (tree.isLeaf(node)) return this.setNumbers(node, CUT_SHORT, 0);
    const or = this.isOr(node);
    let [least, sum, cutShort, refuted] = [INFINITY, 0, false, false];
    for (let child = tree.firstChild(node), end = tree.childrenEnd(node); child < end; child++) {
      const proof = tree.get(child, PROOF);
      const disproof = tree.get(child, DISPROOF);
      least = Math.min(least, or ? proof : disproof);
      sum = Math.min(INFINITY - 1, sum + (or ? disproof : proof));
      cutShort ||= proof === CUT_SHORT;
      refuted ||= proof === INFINITY;
    }
    if ((or ? least : sum) === 0) return this.setNumbers(node, 0, INFINITY);
    if ((or ? sum : least) > 0) return this.setNumbers(node, or ? least : sum, or ? sum : least);
    // The attacker is refuted only if every move is; the defender needs one true refutation.
    return this.setNumbers(node, (or ? cutShort : !refuted) ? CUT_SHORT : INFINITY, 0);
  }

  protected conclusion(): Conclusion {
    const proof = this.tree.get(ROOT, PROOF);
    if (proof === 0) return 'proved';
    return proof === INFINITY ? 'disproved' : 'cut-short';
  }

  /** For a proved node. The attacker takes the shortest of the wins that were found. */
  proofOf(node: number, move = this.tree.moveOf(node)): Proof {
    const { tree } = this;
    const kept = this.proofs.get(node);
    if (kept) return kept;
    const won = tree.childrenOf(node).filter((child) => tree.get(child, PROOF) === 0);
    const replies = won.map((child) => this.proofOf(child));
    return makeProof(
      move,
      this.isOr(node) ? replies.sort((a, b) => a.plies - b.plies).slice(0, 1) : replies,
    );
  }

  /** Keeps a proof for a node that will not have its subtree. */
  protected keepProof(node: number, proof: Proof, newNodes: number): void {
    this.proofRoom -= newNodes;
    if (this.proofRoom < 0) throw new LimitReached('memory');
    this.proofs.set(node, proof);
  }

  /** The most-proving path; or, once a node is proved, its toughest defence. */
  mainChild(node: number): number {
    const { tree } = this;
    if (tree.isLeaf(node)) return NONE;
    if (tree.get(node, PROOF) > 0) return this.mostProvingChild(node);
    const { replies, plies } = this.proofOf(node);
    const move = replies.find((reply) => reply.plies === plies - 1)?.move;
    return tree.childrenOf(node).find((child) => tree.moveOf(child) === move) ?? NONE;
  }

  standing(): Standing {
    const { tree } = this;
    const numbers = [PROOF, DISPROOF].map((column) => tree.get(ROOT, column));
    const [proof, disproof] = numbers.map((number) => (number >= INFINITY ? Infinity : number));
    const mate = proof === 0 && !tree.isLeaf(ROOT) ? mateIn(this.proofOf(ROOT).plies) : null;
    const value = mate && (this.options.rootAttacks ? mate : -mate);
    return {
      best: disproof === 0 ? NONE : this.mainChild(ROOT),
      value,
      numbers: [proof, disproof],
    };
  }
}
