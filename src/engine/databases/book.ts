/*
 * An opening book as a graph, grown by drop-out expansion (Lincke, "Strategies for the Automatic
 * Construction of Opening Books", 2000). It knows no game: positions are keys, and values are for
 * the first player.
 *
 * The next leaf is the one of least depth + ω × what the opponent has conceded on the way, among
 * the lines in which the book's player always plays a best move. So ω = 0 prepares for every reply
 * alike, and ω = ∞ follows the best line alone.
 *
 * Transpositions share a node. Lincke leaves cycles to the game's rules; here play that never
 * reaches a leaf is worth 0, a draw by repetition.
 */
import { DRAW, isMate } from '../game/score';

export interface BookMove {
  move: string;
  node: BookNode;
  /** Whether a rule draws the game on this move, whatever the position is worth by other ways. */
  drawn?: boolean;
}

export interface BookNode {
  key: string;
  /** 1 where the first player moves, and −1 where the second does. */
  sign: number;
  /** A search's value, or a game's result. It counts only while the node is a leaf. */
  leafValue: number;
  /** Whether nothing is to be learnt by expanding it. */
  solved: boolean;
  moves: BookMove[];
  /** The negamax value. A mate is counted from this position. */
  value: number;
  /** Lincke's two priorities: with the book's player to move here, and with the opponent. */
  asBook: number;
  asOpponent: number;
}

export type NewNode = Pick<BookNode, 'key' | 'leafValue' | 'solved'>;

/** For the position before the move, from which a mate is one ply further off. */
export const valueOfMove = ({ node: { value }, drawn }: BookMove): number =>
  drawn ? DRAW : isMate(value) ? value - Math.sign(value) : value;

export class Book {
  readonly root: BookNode;
  readonly nodes = new Map<string, BookNode>();
  /** In the order of expansion. */
  readonly inner: BookNode[] = [];

  constructor(key: string, sign: number) {
    this.root = this.nodeFor({ key, leafValue: 0, solved: false }, sign);
  }

  /** A child that is in the book already keeps what it has. Call `backUp` afterwards. */
  expand(leaf: BookNode, children: (NewNode & Omit<BookMove, 'node'>)[]): void {
    if (leaf.moves.length > 0) return;
    leaf.moves = children.map((child) => ({
      move: child.move,
      drawn: child.drawn,
      node: this.nodeFor(child, -leaf.sign),
    }));
    this.inner.push(leaf);
  }

  /** Buro's way (1999): a played game's last position takes its result for a value. */
  settle(leaf: BookNode, value: number): void {
    if (leaf.moves.length === 0)
      Object.assign(leaf, {
        leafValue: value,
        value,
        solved: true,
        asBook: Infinity,
        asOpponent: Infinity,
      });
  }

  /** From 0, values only move away from it, as longer and longer forced lines are seen. */
  backUp(): void {
    for (const node of this.inner) node.value = 0;
    this.sweepUntilStill((node) => {
      let best = -Infinity;
      for (const move of node.moves) best = Math.max(best, node.sign * valueOfMove(move));
      return node.value !== (node.value = node.sign * best + 0);
    });
  }

  /** Up to `count` different leaves, for the book's player as each side in turn. */
  nextLeaves(count: number, omega: number): BookNode[] {
    const leaves: BookNode[] = [];
    for (let turn = 0; turn < count; turn++) {
      this.prioritise(omega);
      const playsFirst = (this.inner.length + turn) % 2 === 0;
      const leaf = this.leafFrom(playsFirst, omega) ?? this.leafFrom(!playsFirst, omega);
      if (!leaf) break;
      leaves.push(leaf);
      leaf.asBook = leaf.asOpponent = Infinity;
    }
    for (const leaf of leaves) leaf.asBook = leaf.asOpponent = 0;
    return leaves;
  }

  private nodeFor({ key, leafValue, solved }: NewNode, sign: number): BookNode {
    const priority = solved ? Infinity : 0;
    const node = this.nodes.get(key) ?? {
      key,
      sign,
      leafValue,
      solved,
      moves: [],
      value: leafValue,
      asBook: priority,
      asOpponent: priority,
    };
    this.nodes.set(key, node);
    return node;
  }

  /** These are lengths of shortest paths, so from ∞ they only fall. */
  private prioritise(omega: number): void {
    for (const node of this.inner) node.asBook = node.asOpponent = Infinity;
    this.sweepUntilStill((node) => {
      const { asBook, asOpponent } = node;
      for (const move of node.moves) {
        node.asBook = Math.min(node.asBook, costOf(node, move, true, omega));
        node.asOpponent = Math.min(node.asOpponent, costOf(node, move, false, omega));
      }
      return node.asBook !== asBook || node.asOpponent !== asOpponent;
    });
  }

  private leafFrom(bookMovesFirst: boolean, omega: number): BookNode | null {
    let [node, booksTurn] = [this.root, bookMovesFirst];
    for (; ; booksTurn = !booksTurn) {
      const [parent, turn] = [node, booksTurn];
      const priority = turn ? parent.asBook : parent.asOpponent;
      if (priority === Infinity) return null;
      const next = parent.moves.find((own) => costOf(parent, own, turn, omega) === priority);
      if (!next) return parent;
      node = next.node;
    }
  }

  /** Newest first, as children are mostly newer than their parents. `update` says whether it changed the node. */
  private sweepUntilStill(update: (node: BookNode) => boolean): void {
    for (let changed = true; changed;) {
      changed = false;
      for (let i = this.inner.length - 1; i >= 0; i--) changed = update(this.inner[i]) || changed;
    }
  }
}

function costOf(parent: BookNode, move: BookMove, booksTurn: boolean, omega: number): number {
  if (move.drawn) return Infinity;
  const conceded = parent.sign * (parent.value - valueOfMove(move));
  if (booksTurn) return conceded === 0 ? 1 + move.node.asOpponent : Infinity;
  return 1 + move.node.asBook + (conceded === 0 ? 0 : omega * conceded);
}
