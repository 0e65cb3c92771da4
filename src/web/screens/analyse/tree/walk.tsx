import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-react';
import { movesTo, type SearchTree, type TreeNode } from '../../../../engine/trace/search-tree';
import { makeUci } from '../../../../study/notation/moves';
import { decisiveChild } from '../../../../study/verdict/node-account';
import { IconButton } from '../../../ui/buttons';
import type { KeyHelp } from '../../../ui/use-keys';
import { select } from '../state/actions';

export type Direction = 'ArrowUp' | 'ArrowDown' | 'ArrowLeft' | 'ArrowRight';

export const TREE_KEYS: KeyHelp[] = [
  { keys: ['ArrowDown'], does: 'Go to the move that decided the node, opening it if it is folded' },
  { keys: ['ArrowUp'], does: 'Go to the parent' },
  { keys: ['ArrowLeft', 'ArrowRight'], does: 'Go to the move searched before or after' },
  { keys: ['Enter'], does: 'Fill the picture with the node, opening it if it is folded' },
  { keys: ['+', '-', '0'], does: 'Zoom in, zoom out, or show the whole tree' },
  { keys: ['Shift+arrow'], does: 'Pan' },
];

export function neighbour(
  tree: SearchTree,
  node: TreeNode,
  direction: Direction,
): TreeNode | undefined {
  return direction === 'ArrowDown' ? decisiveChild(tree, node) : sideways(tree, node, direction);
}

/** The parent or a sibling, which are found alike in every search's tree. */
export function sideways(
  tree: SearchTree,
  node: TreeNode,
  direction: Direction,
): TreeNode | undefined {
  if (!node.parent) return undefined;
  if (direction === 'ArrowUp') return node.parent;
  const siblings = tree.childrenOf(node.parent);
  return direction === 'ArrowRight'
    ? siblings.find(({ serial }) => serial > node.serial)
    : siblings.findLast(({ serial }) => serial < node.serial);
}

export function selectNode(depth: number, node: TreeNode): void {
  select({ depth, line: movesTo(node).map(makeUci), node: node.serial });
}

const WALKS = [
  ['ArrowUp', ArrowUp, 'Parent node'],
  ['ArrowLeft', ArrowLeft, 'Node searched before'],
  ['ArrowRight', ArrowRight, 'Node searched after'],
  ['ArrowDown', ArrowDown, 'Deciding move'],
] as const;

export function WalkButtons({
  can,
  onWalk,
}: {
  can: (direction: Direction) => boolean;
  onWalk: (direction: Direction) => void;
}) {
  return WALKS.map(([direction, icon, label]) => (
    <IconButton
      key={direction}
      icon={icon}
      label={label}
      disabled={!can(direction)}
      onClick={() => onWalk(direction)}
    />
  ));
}
