// Explicit trees, and what brute force says of them. Nothing here calls a search's own arithmetic.
import { Effort } from '../../src/engine/game/effort';
import { seededRandom } from '../../src/engine/game/random';
import { ROOT } from '../../src/engine/search/best-first/stored-tree';
import { TextbookGame } from '../../src/engine/textbook/textbook-game';

export const seeds = (count) => Array.from({ length: count }, (_, i) => i + 1);

export function settingFor(root) {
  return { game: new TextbookGame(root), effort: new Effort(), side: 0 };
}

/** Every line ends in a terminal. Inner nodes have estimates that say nothing of what is below. */
export function randomTree(seed, { depth, width, least, most }) {
  const random = seededRandom(seed);
  const grow = (ply) => {
    const value = least + random.below(most - least + 1);
    if (ply === depth || (ply > 0 && random.below(6) === 0)) return { value, terminal: true };
    const count = ply === 0 ? 2 + random.below(width - 1) : 1 + random.below(width);
    return { value, children: Array.from({ length: count }, () => grow(ply + 1)) };
  };
  return grow(0);
}

/** Gives each inner node an interval round its true value, and an estimate anywhere in it. */
export function withSoundIntervals(root, seed) {
  const random = seededRandom(-seed);
  const dress = (node, ply) => {
    if (node.terminal) return node;
    const truth = minimax(node, ply);
    const [low, high] = [truth - random.below(30), truth + 1 + random.below(30)];
    return {
      interval: [low, high],
      value: low + random.below(high - low + 1),
      children: node.children.map((child) => dress(child, ply + 1)),
    };
  };
  return dress(root, 0);
}

export function minimax(node, ply = 0, valueOf = (leaf) => leaf.value) {
  if (!node.children?.length) return valueOf(node);
  const values = node.children.map((child) => minimax(child, ply + 1, valueOf));
  return ply % 2 === 0 ? Math.max(...values) : Math.min(...values);
}

const leavesOf = (node) => (node.children?.length ? node.children.flatMap(leavesOf) : [node]);

/** The node of the explicit tree that a stored node stands for. */
export const sourceOf = (root, tree, node) =>
  tree
    .pathTo(node)
    .slice(1)
    .reduce((source, step) => source.children[tree.moveOf(step) - 1], root);

/** As much of the explicit tree as is stored, in the stored order, each node with its `row`. */
export function storedPart(source, tree, row = ROOT) {
  const children = tree
    .childrenOf(row)
    .map((child) => storedPart(source.children[tree.moveOf(child) - 1], tree, child));
  return { ...source, row, ply: tree.plyOf(row), source, children };
}

export const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];

/** Every smallest set of non-terminal leaves whose change to `value` gives the node that value. */
export function smallestConspiracies(node, value, valueOf = (leaf) => leaf.value) {
  const free = leavesOf(node).filter((leaf) => !leaf.terminal);
  let smallest = [];
  for (let mask = 0; mask < 1 << free.length; mask++) {
    const set = free.filter((_, i) => mask & (1 << i));
    if (set.length > (smallest[0]?.length ?? Infinity)) continue;
    if (minimax(node, node.ply, (leaf) => (set.includes(leaf) ? value : valueOf(leaf))) !== value)
      continue;
    smallest = set.length === smallest[0]?.length ? [...smallest, set] : [set];
  }
  return smallest;
}

export const fewestConspirators = (node, value, valueOf) =>
  smallestConspiracies(node, value, valueOf)[0]?.length ?? Infinity;

/** Runs a search to its conclusion. `look` gets each chosen leaf, and null at the end. */
export function follow(search, look = () => {}) {
  for (let count = 0; count < 100_000; count++) {
    const event = search.advance();
    if (event === 'busy') continue;
    look(event === 'step' ? search.tree.nextLeaf.get() : null);
    if (event !== 'step') return event;
  }
  throw new Error('The search did not end.');
}
