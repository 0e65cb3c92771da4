// Wendroff's second anomaly: two searches of one move, to one depth, whose bounds cannot both hold.
import { Ending, Note } from '../../engine/trace/events';
import { moveOf, type SearchTree, type TreeNode } from '../../engine/trace/search-tree';
import { endingOf, notesOf } from './node-account';

/** Where the search said that the node's value lies, for the side to move. */
function claimOf({ rows, row }: TreeNode): [number, number] {
  const score = rows.score[row];
  return [score <= rows.alpha[row] ? -Infinity : score, score >= rows.beta[row] ? Infinity : score];
}

/** A reduced search is a shallower one, and may well say something else. */
const isWhole = (node: TreeNode): boolean =>
  endingOf(node) !== Ending.Open && (notesOf(node) & Note.Reduced) === 0;

function clash(earlier: TreeNode, later: TreeNode): boolean {
  const [[low, high], [least, most]] = [claimOf(earlier), claimOf(later)];
  return (
    earlier.rows.depth[earlier.row] === later.rows.depth[later.row] && (most < low || least > high)
  );
}

/** Among a node's children: each search that contradicts the last one of its move, with that one. */
function clashesAmong(children: TreeNode[]): [earlier: TreeNode, later: TreeNode][] {
  const last = new Map<number, TreeNode>();
  return children.filter(isWhole).flatMap((node): [TreeNode, TreeNode][] => {
    const earlier = last.get(moveOf(node));
    last.set(moveOf(node), node);
    return earlier && clash(earlier, node) ? [[earlier, node]] : [];
  });
}

/** The earlier search that this node contradicts, if any. */
export const contradicted = (tree: SearchTree, node: TreeNode): TreeNode | undefined =>
  node.parent
    ? clashesAmong(tree.childrenOf(node.parent)).find(
        ([, later]) => later.serial === node.serial,
      )?.[0]
    : undefined;

/** In the order of search, as far as the tree is recorded. Only a node with a wide window searches a move twice. */
export function contradictionsIn(tree: SearchTree, node = tree.root): TreeNode[] {
  if (!node) return [];
  const children = tree.childrenOf(node);
  const wide = children.filter(({ rows, row }) => rows.beta[row] - rows.alpha[row] > 1);
  return [
    ...clashesAmong(children).map(([, later]) => later),
    ...wide.flatMap((child) => contradictionsIn(tree, child)),
  ].sort((a, b) => a.serial - b.serial);
}
