/*
 * PN² (Allis, 1994). A leaf is expanded by a whole proof-number search of its own, no larger than
 * the stored tree. Only that search's first level is kept, so memory grows as the square root of
 * the work, at the price of searching the same lines again.
 */
import type { Setting, Steps } from '../best-first/best-first';
import { ROOT, WORK } from '../best-first/stored-tree';
import type { Proof } from './proof';
import { DISPROOF, PROOF, ProofNumberSearch, type ProofOptions } from './proof-numbers';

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
    const half = { ...setting, maxBytes: setting.maxBytes / 2 };
    super(half, options);
    this.inner = new InnerSearch(half, options);
  }

  protected override *develop(leaf: number): Steps {
    const { tree, inner } = this;
    this.goTo(leaf);
    yield* inner.search(tree.plyOf(leaf), Math.max(LEAST_INNER_SIZE, tree.count));

    const found = inner.tree.childrenOf(ROOT);
    const first = tree.reserve(found.length);
    found.forEach((source, i) => {
      tree.start(first + i, leaf, inner.tree.moveOf(source), tree.plyOf(leaf) + 1);
      for (const column of [PROOF, DISPROOF, WORK])
        tree.set(first + i, column, inner.tree.get(source, column));
      if (inner.tree.get(source, PROOF) !== 0) return;
      const proof = inner.proofOf(source);
      this.keepProof(first + i, proof, sizeOf(proof));
    });
    this.adoptChildren(leaf, found.length);
  }
}
