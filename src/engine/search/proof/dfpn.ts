/*
 * Depth-first proof-number search (Nagai, 2002), with Pawlewicz and Lew's (2006) 1 + ε trick. It
 * stays below a node until the node's numbers pass thresholds, which say when the most-proving leaf
 * must lie elsewhere. With φ the number that a node minimises, δ the one that it sums, c its
 * most-proving child and φ₂ the second least among its children, c is entered with
 *
 *   threshold on the minimised number = min(thφ, ⌈φ₂ (1 + ε)⌉)      Nagai has φ₂ + 1.
 *   threshold on the summed number    = thδ − δ + c's share of δ
 *
 * Invariant: only the current path and its nodes' children are stored; all else is in a table of
 * fixed size, or searched again.
 * Departure: the table is keyed by the path, not the position. That forgoes transpositions, but a
 * draw by repetition can then never leak into another line, and no cycle can make the search loop.
 */
import { DEFAULT_MEMORY, type Steps } from '../best-first/best-first';
import { ROOT } from '../best-first/stored-tree';
import type { Conclusion, Proof, Setting } from '../core/search';
import { INFINITY, ProofNumberSearch, type ProofOptions } from './proof-numbers';

const MOST_TABLE_BYTES = 16 << 20;
/** Staying a little past the second-best child saves much going up and down. */
const EPSILON = 0.25;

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
    const memory = (options.memory ?? DEFAULT_MEMORY) / 2;
    super(setting, { ...options, memory });
    this.table = new NumberTable(
      options.tableBytes ?? Math.min(MOST_TABLE_BYTES, memory * 2 ** 20),
    );
  }

  protected override *run(): Steps<Conclusion> {
    this.setNumbers(ROOT, 1, 1);
    // The paper's recursion, unrolled: resuming through a hundred nested generators would be slow.
    const stack = [{ node: ROOT, key: { low: 1, high: 2 }, thPhi: INFINITY, thDelta: INFINITY }];
    yield this.choose(ROOT);
    this.enter(ROOT, stack[0].key);

    while (!this.isSolved(ROOT)) {
      const { node, key, thPhi, thDelta } = stack[stack.length - 1];
      const delta = this.delta(node);
      if (this.phi(node).get(node) >= thPhi || delta.get(node) >= thDelta) {
        this.leave(node, key);
        stack.pop();
        continue;
      }
      // What the node minimises, its child sums.
      const child = this.mostProvingChild(node);
      const childKey = keyAfter(key, this.tree.moveOf(child));
      stack.push({
        node: child,
        key: childKey,
        thPhi: Math.min(INFINITY, thDelta - delta.get(node) + delta.get(child)),
        thDelta: Math.min(thPhi, Math.ceil(this.secondLeast(node, child) * (1 + EPSILON))),
      });
      yield this.choose(child);
      this.enter(child, childKey);
    }
    this.goTo(ROOT);
    return this.conclusion();
  }

  /** φ₂: the number past which a sibling of `child` becomes the better choice. */
  private secondLeast(node: number, child: number): number {
    const { tree } = this;
    const phi = this.phi(node);
    let second = INFINITY;
    for (let other = tree.firstChild(node), end = tree.childrenEnd(node); other < end; other++) {
      if (other !== child) second = Math.min(second, phi.get(other));
    }
    return second;
  }

  /** Gives the node its children: from the table if they are there, and otherwise afresh. */
  private enter(node: number, key: Key): void {
    const { tree, effort } = this;
    const before = effort.nodes;
    const count = this.listMoves(node);
    const first = tree.reserve(count);
    const isRevisit = tree.work.get(node) > 1;
    for (let child = first; child < first + count; child++) {
      const move = this.moveAt(child - first);
      const childKey = isRevisit ? keyAfter(key, move) : null;
      const known = childKey && this.table.recall(childKey.low, childKey.high);
      if (!known) {
        this.makeChild(node, child, move, this.evaluate);
        continue;
      }
      tree.start(child, node, move, tree.plyOf(node) + 1);
      tree.work.set(child, known.work);
      this.setNumbers(child, known.proof, known.disproof);
      if (known.evidence) this.keepProof(child, known.evidence, 0);
    }
    this.adoptChildren(node, count, effort.nodes - before);
    this.updateAncestors(node);
  }

  private leave(node: number, key: Key): void {
    const { tree } = this;
    const proof = this.pn.get(node);
    const disproof = this.dn.get(node);
    const work = tree.work.get(node);
    const evidence = proof === 0 ? this.proof(node) : undefined;
    if (evidence) this.keepProof(node, evidence, 1 + evidence.replies.length);
    this.table.store(key.low, key.high, { proof, disproof, work, evidence });
    this.goTo(tree.parentOf(node));
    for (let child = tree.firstChild(node), end = tree.childrenEnd(node); child < end; child++) {
      if (this.pn.get(child) === 0) this.proofs.delete(child);
    }
    tree.detach(node);
  }
}

// An entry is its key (0, 1), then these.
const NUMBERS = 2;
const WORK = 4;
const ENTRY = 5;
const BUCKET = 4;
/** An entry, and its slot for a proof. */
const ENTRY_BYTES = 4 * ENTRY + 8;

export interface Remembered {
  proof: number;
  disproof: number;
  work: number;
  /** If it is proved. */
  evidence: Proof | undefined;
}

/** The numbers of nodes that df-pn has left. When it is full, the cheapest to redo gives way. */
class NumberTable {
  private readonly entries: Int32Array;
  private readonly evidence = new Map<number, Proof>();
  private readonly buckets: number;

  constructor(maxBytes: number) {
    this.buckets = Math.max(1, Math.floor(maxBytes / (BUCKET * ENTRY_BYTES)));
    this.entries = new Int32Array(this.buckets * BUCKET * ENTRY);
  }

  /** The key's own entry, or else the one to replace. */
  private slotOf(low: number, high: number): number {
    const { entries } = this;
    const first = ((low >>> 1) % this.buckets) * BUCKET * ENTRY;
    let cheapest = first;
    for (let at = first; at < first + BUCKET * ENTRY; at += ENTRY) {
      if (entries[at] === low && entries[at + 1] === high) return at;
      if (entries[at + WORK] < entries[cheapest + WORK]) cheapest = at;
    }
    return cheapest;
  }

  recall(low: number, high: number): Remembered | null {
    const { entries } = this;
    const at = this.slotOf(low, high);
    if (entries[at] !== low || entries[at + 1] !== high || entries[at + WORK] === 0) return null;
    const evidence = entries[at + NUMBERS] === 0 ? this.evidence.get(at) : undefined;
    return {
      proof: entries[at + NUMBERS],
      disproof: entries[at + NUMBERS + 1],
      work: entries[at + WORK],
      evidence,
    };
  }

  store(low: number, high: number, { proof, disproof, work, evidence }: Remembered): void {
    const { entries } = this;
    const at = this.slotOf(low, high);
    if (evidence) this.evidence.set(at, evidence);
    else if (entries[at + NUMBERS] === 0 && entries[at + WORK] > 0) this.evidence.delete(at);
    entries[at] = low;
    entries[at + 1] = high;
    entries[at + NUMBERS] = proof;
    entries[at + NUMBERS + 1] = disproof;
    entries[at + WORK] = work;
  }
}
