// The first plies of a search's tree, small enough to keep for every search of a report.
import { moveOf, type SearchTree, type TreeNode, workOf } from '../../engine/trace/search-tree';
import type { TreeBox } from '../pictures/TreeTops';

const TOP_PLIES = 4;
/** Above the share at which a stored tree is folded, so that no box this wide is missing. */
const LEAST_SHARE = 1 / 100;

/** The children of a box stand widest first. */
export function topOf(tree: SearchTree | undefined): TreeBox[] {
  const root = tree?.root;
  if (!root) return [];
  const under = (parent: TreeNode, above: number[], start: number): TreeBox[] => {
    if (above.length === TOP_PLIES) return [];
    let next = start;
    const children = tree.childrenOf(parent).sort((a, b) => workOf(b) - workOf(a));
    return children.flatMap((child) => {
      const [from, share] = [next, workOf(child) / workOf(root)];
      next += share;
      if (share < LEAST_SHARE) return [];
      const line = [...above, moveOf(child)];
      return [{ line, from, share }, ...under(child, line, from)];
    });
  };
  return under(root, [], 0);
}
