/*
 * Depth-first proof-number search (Nagai, 2002). It stays below a node until the node's numbers
 * pass thresholds, which say when the most-proving leaf must lie elsewhere. Only the current path
 * and its nodes' children are stored; all else is in a table of fixed size, or searched again.
 *
 * The table is keyed by the path, not the position. That forgoes transpositions, but a draw by
 * repetition can then never leak into another line, and no cycle can make the search loop.
 */
import type { Conclusion, Setting, Steps } from '../best-first/best-first';
import { ROOT, WORK } from '../best-first/stored-tree';
import { NumberTable } from './number-table';
import { DISPROOF, INFINITY, PROOF, ProofNumberSearch, type ProofOptions } from './proof-numbers';

const MOST_TABLE_BYTES = 16 << 20;
/** Staying a little past the second-best child saves much going up and down. */
const STAYING_FACTOR = 1.25;

/** One half of a child's key, from that half of its parent's. */
function extendKey(key: number, move: number, multiplier: number): number {
  const mixed = Math.imul(key ^ move ^ (key >>> 15), multiplier);
  return (Math.imul(mixed ^ (mixed >>> 13), 0x2c1b3c6d) + 1) | 0;
}

interface Key {
  low: number;
  high: number;
}
const keyAfter = ({ low, high }: Key, move: number): Key => ({
  low: extendKey(low, move, 0x85ebca6b),
  high: extendKey(high, move, 0xc2b2ae35),
});

export class DepthFirstProofSearch extends ProofNumberSearch {
  private readonly table: NumberTable;

  constructor(setting: Setting, options: ProofOptions) {
    const half = setting.maxBytes / 2;
    super({ ...setting, maxBytes: half }, options);
    this.table = new NumberTable(options.tableBytes ?? Math.min(MOST_TABLE_BYTES, half));
  }

  override *run(): Steps<Conclusion> {
    const { tree } = this;
    this.setNumbers(ROOT, 1, 1);
    // The recursion, unrolled: resuming through a hundred nested generators would be slow.
    const stack = [
      { node: ROOT, key: { low: 1, high: 2 }, proofLimit: INFINITY, disproofLimit: INFINITY },
    ];
    yield this.choose(ROOT);
    this.enter(ROOT, stack[0].key);

    while (!this.isSolved(ROOT)) {
      const { node, key, proofLimit, disproofLimit } = stack[stack.length - 1];
      if (tree.get(node, PROOF) >= proofLimit || tree.get(node, DISPROOF) >= disproofLimit) {
        this.leave(node, key);
        stack.pop();
        continue;
      }
      const child = this.mostProvingChild(node);
      const or = this.isOr(node);
      const chosenBy = or ? PROOF : DISPROOF;
      const summed = or ? DISPROOF : PROOF;
      const own = Math.min(
        or ? proofLimit : disproofLimit,
        this.overtakenAt(node, child, chosenBy),
      );
      const other = Math.min(
        INFINITY,
        (or ? disproofLimit : proofLimit) - tree.get(node, summed) + tree.get(child, summed),
      );
      const childKey = keyAfter(key, tree.moveOf(child));
      stack.push({
        node: child,
        key: childKey,
        proofLimit: or ? own : other,
        disproofLimit: or ? other : own,
      });
      yield this.choose(child);
      this.enter(child, childKey);
    }
    this.goTo(ROOT);
    return this.conclusion();
  }

  /** The number at which a sibling of `child` becomes the better choice. */
  private overtakenAt(node: number, child: number, column: number): number {
    const { tree } = this;
    let second = INFINITY;
    for (let other = tree.firstChild(node), end = tree.childrenEnd(node); other < end; other++) {
      if (other !== child) second = Math.min(second, tree.get(other, column));
    }
    return Math.ceil(second * STAYING_FACTOR);
  }

  /** Gives the node its children: from the table if they are there, and otherwise afresh. */
  private enter(node: number, key: Key): void {
    const { tree, effort } = this;
    const before = effort.nodes;
    const count = this.listMoves(node);
    const first = tree.reserve(count);
    const isRevisit = tree.get(node, WORK) > 1;
    for (let child = first; child < first + count; child++) {
      const move = this.moveAt(child - first);
      const childKey = isRevisit ? keyAfter(key, move) : null;
      const known = childKey && this.table.recall(childKey.low, childKey.high);
      if (!known) {
        this.makeChild(node, child, move, this.judge);
        continue;
      }
      tree.start(child, node, move, tree.plyOf(node) + 1);
      tree.set(child, WORK, known.work);
      this.setNumbers(child, known.proof, known.disproof);
      if (known.evidence) this.keepProof(child, known.evidence, 0);
    }
    this.adoptChildren(node, count, effort.nodes - before);
    this.backUpFrom(node);
  }

  private leave(node: number, key: Key): void {
    const { tree } = this;
    const proof = tree.get(node, PROOF);
    const disproof = tree.get(node, DISPROOF);
    const work = tree.get(node, WORK);
    const evidence = proof === 0 ? this.proofOf(node) : undefined;
    if (evidence) this.keepProof(node, evidence, 1 + evidence.replies.length);
    this.table.store(key.low, key.high, { proof, disproof, work, evidence });
    this.goTo(tree.parentOf(node));
    for (let child = tree.firstChild(node), end = tree.childrenEnd(node); child < end; child++) {
      if (tree.get(child, PROOF) === 0) this.proofs.delete(child);
    }
    tree.detach(node);
  }
}
