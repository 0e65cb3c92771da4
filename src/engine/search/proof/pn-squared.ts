/*
 * PN² (Allis, 1994). A leaf is expanded by a whole proof-number search of its own, no larger than
 * the stored tree. Only that search's first level is kept, so memory grows as the square root of
 * the work, at the price of searching the same lines again.
 *
 * Invariant: the stored tree's numbers obey the recurrence of `proof-numbers.ts`, from leaves that
 * inner searches have estimated. Departure: an inner search gets at least 64 nodes.
 */
import { DEFAULT_MEMORY, type Steps } from '../best-first/best-first';
import { ROOT } from '../best-first/stored-tree';
import type { Proof, Setting } from '../core/search';
import { ProofNumberSearch, type ProofOptions } from './proof-numbers';

/** An inner search this small would do little more than an ordinary expansion. */
const LEAST_INNER_SIZE = 64;

class InnerSearch extends ProofNumberSearch {
  /** Searches the game's current position, which is at `ply`. */
  *search(ply: number, size: number): Steps {
    this.tree.reset(ply);
    const steps = this.grow(size);
    while (!steps.next().done) yield 'busy';
  }
}

const sizeOf = ({ replies }: Proof): number =>
  replies.reduce((sum, reply) => sum + sizeOf(reply), 1);

export class PnSquared extends ProofNumberSearch {
  private readonly inner: InnerSearch;

  constructor(setting: Setting, options: ProofOptions) {
    const half = { ...options, memory: (options.memory ?? DEFAULT_MEMORY) / 2 };
    super(setting, half);
    this.inner = new InnerSearch({ ...setting, keepsHistory: false }, half);
  }

  protected override *developNode(leaf: number): Steps {
    const { tree, inner } = this;
    this.goTo(leaf);
    yield* inner.search(tree.plyOf(leaf), Math.max(LEAST_INNER_SIZE, tree.count));

    const found = inner.tree.childrenOf(ROOT);
    const first = tree.reserve(found.length);
    found.forEach((source, i) => {
      tree.start(first + i, leaf, inner.tree.moveOf(source), tree.plyOf(leaf) + 1);
      this.setNumbers(first + i, inner.pn.get(source), inner.dn.get(source));
      tree.work.set(first + i, inner.tree.work.get(source));
      if (inner.pn.get(source) !== 0) return;
      const proof = inner.proof(source);
      this.keepProof(first + i, proof, sizeOf(proof));
    });
    this.adoptChildren(leaf, found.length);
  }
}
