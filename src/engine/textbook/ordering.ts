// How much the order of moves can save or cost alpha-beta.
import {
  CHANCE,
  finishTree,
  type GameNode,
  type GameTree,
  isLeaf,
  type NodeSpec,
  staticValue,
} from './game-tree';

export const ORDERS = ['given', 'best', 'worst', 'reversed'] as const;
export type Order = (typeof ORDERS)[number];

const endsAt = (node: GameNode, depth: number): boolean => isLeaf(node) || node.ply >= depth;

/** Each node's minimax value to a depth, by id. */
export function minimaxValues(tree: GameTree, depth: number): number[] {
  const values: number[] = [];
  for (const node of tree.nodes.toReversed()) {
    const below = node.children.map(({ id }) => values[id]);
    if (endsAt(node, depth)) values[node.id] = staticValue(tree, node);
    else if (node.sign === CHANCE)
      values[node.id] = node.children.reduce(
        (sum, { odds }, i) => sum + (odds?.p ?? 0) * below[i],
        0,
      );
    else values[node.id] = node.sign > 0 ? Math.max(...below) : Math.min(...below);
  }
  return values;
}

/** The fewest leaves that show a node to be at least (`side` 1) or at most (-1) a value. */
function proofSizes(tree: GameTree, depth: number, values: number[]) {
  const size = (node: GameNode, side: number, value: number): number => {
    if (side * (values[node.id] - value) < 0) return Infinity;
    if (endsAt(node, depth)) return 1;
    const sizes = node.children.map((child) => size(child, side, value));
    return node.sign === side ? Math.min(...sizes) : sizes.reduce((sum, own) => sum + own);
  };
  return size;
}

/** Of equally good moves, best first takes the one that is quickest to prove. */
export function reordered(tree: GameTree, order: Order, depth = Infinity): GameTree {
  if (order === 'given') return tree;
  const values = minimaxValues(tree, depth);
  const size = proofSizes(tree, depth, values);
  const arrange = (node: GameNode): NodeSpec => {
    const bestFirst = (a: GameNode, b: GameNode): number =>
      node.sign * (values[b.id] - values[a.id]) ||
      size(a, node.sign, values[a.id]) - size(b, node.sign, values[b.id]);
    const children =
      order === 'reversed'
        ? node.children.toReversed()
        : node.children.toSorted((a, b) => (order === 'best' ? 1 : -1) * bestFirst(a, b));
    return { ...node, children: children.map(arrange) };
  };
  return finishTree(arrange(tree.root), tree.root.sign, tree);
}

export interface LeafBounds {
  all: number;
  /** No search can establish the root's value from fewer. */
  minimum: number;
  /** Where every node has as many moves, and every leaf is as deep. */
  uniform: { width: number; depth: number } | null;
}

/**
 * Knuth and Moore's minimum: one strategy for each side, which meet in one leaf. On a uniform
 * tree that is b^⌈d/2⌉ + b^⌊d/2⌋ − 1.
 */
export function leafBounds(tree: GameTree, depth = Infinity): LeafBounds {
  const values = minimaxValues(tree, depth);
  const size = proofSizes(tree, depth, values);
  const all = tree.nodes.filter((node) => node.ply <= depth && endsAt(node, depth)).length;
  const shape = { width: tree.root.children.length, depth: Math.min(depth, tree.height) };
  const even = tree.nodes.every(
    ({ ply, children }) => ply >= shape.depth || children.length === shape.width,
  );
  return {
    all,
    minimum: size(tree.root, 1, values[0]) + size(tree.root, -1, values[0]) - 1,
    uniform: even ? shape : null,
  };
}
