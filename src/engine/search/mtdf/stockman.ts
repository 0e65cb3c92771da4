/*
 * SSS* as Stockman gave it (1979), for the stepper: a queue of (node, live or solved, h), taken highest
 * h first and then leftmost. h is a ceiling on every strategy of the first player that holds the node.
 *
 * Invariant: the h at the head of the queue is at least the root's value, and never rises.
 */
import { INFINITE } from '../../game/score';
import {
  type GameNode,
  type GameTree,
  isLeaf,
  pathTo,
  staticValue,
} from '../../textbook/game-tree';

/** `h` is for the first player. */
export interface Entry {
  node: GameNode;
  solved: boolean;
  h: number;
}

export interface Turn {
  rule: 'all' | 'first' | 'leaf' | 'next' | 'last' | 'purge' | 'end';
  taken: Entry;
  added: Entry[];
  purged: Entry[];
  /** Afterwards, head first. */
  queue: Entry[];
}

export function* stockman(tree: GameTree, depth = Infinity): Generator<Turn> {
  const { root } = tree;
  let queue: Entry[] = [{ node: root, solved: false, h: INFINITE }];
  for (;;) {
    const [taken, ...rest] = queue;
    const { node, h } = taken;
    const { parent } = node;
    const live = (one: GameNode): Entry => ({ node: one, solved: false, h });
    const sibling = parent?.children.at(parent.children.indexOf(node) + 1);
    let [rule, added]: [Turn['rule'], Entry[]] = ['end', []];
    if (!taken.solved) {
      if (isLeaf(node) || node.ply >= depth) {
        const value = Math.imul(root.sign, staticValue(tree, node));
        [rule, added] = ['leaf', [{ node, solved: true, h: Math.min(h, value) }]];
      } else if (node.sign === root.sign) [rule, added] = ['all', node.children.map(live)];
      else [rule, added] = ['first', [live(node.children[0])]];
    } else if (parent) {
      const solved = [{ node: parent, solved: true, h }];
      if (parent.sign === root.sign) [rule, added] = ['purge', solved];
      else [rule, added] = sibling ? ['next', [live(sibling)]] : ['last', solved];
    }
    const purged = rest.filter(
      (one) => rule === 'purge' && pathTo(one.node).includes(added[0].node),
    );
    queue = [...added, ...rest.filter((one) => !purged.includes(one))];
    queue.sort((a, b) => b.h - a.h || a.node.id - b.node.id);
    yield { rule, taken, added, purged, queue };
    if (rule === 'end') return;
  }
}
