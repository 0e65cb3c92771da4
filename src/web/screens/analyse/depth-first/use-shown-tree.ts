import { useEffect, useEffectEvent, useMemo } from 'react';
import { Ending } from '../../../../engine/trace/events';
import { isFolded, type SearchTree, type TreeNode } from '../../../../engine/trace/search-tree';
import { endingOf } from '../../../../study/verdict/node-account';
import { nodeNamer, type SanOf } from '../../../charts/icicle/looks';
import { openFolded } from '../state/search';
import { useAnalyse } from '../state/store';
import type { Analysis } from '../state/use-analysis';
import { type Direction, neighbour, selectNode } from '../tree/walk';

/** A snapshot: it is a new object whenever the tree has changed in place. */
export interface ShownTree {
  depth: number;
  tree: SearchTree;
  root: TreeNode;
  /** The chosen node, or the deepest recorded one above it, or the root. */
  node: TreeNode;
  sanOf: SanOf;
  complete: boolean;
  version: number;
}

export function useShownTree({ position, depths, selection, chosen }: Analysis): ShownTree | null {
  const trees = useAnalyse((state) => state.trees);
  const live = useAnalyse(({ status }) => status === 'searching' || status === 'paused');
  const growing = depths.length + 1;
  const latest = live && trees.get(growing) ? growing : depths.length;
  const depth = selection && trees.get(selection.depth) ? selection.depth : latest;
  // A finished tree changes only when a part is grafted on, so it is not redrawn for each batch.
  const version = useAnalyse(({ treeVersion }) =>
    depth >= depths.length ? treeVersion : (trees.get(depth)?.recordedRows ?? 0),
  );
  const sanOf = useMemo(() => nodeNamer(position.fen), [position]);
  const wanted = selection?.depth === depth ? selection : null;

  const shown = useMemo(() => {
    const tree = trees.get(depth);
    const root = tree?.root;
    if (!tree || !root) return null;
    const found =
      wanted?.node === undefined
        ? tree.follow(chosen.map(({ move }) => move))
        : tree.find(wanted.node);
    const complete = endingOf(root) !== Ending.Open;
    return { depth, tree, root, node: (wanted && found) ?? root, sanOf, complete, version };
  }, [trees, depth, version, wanted, chosen, sanOf]);

  // A link or a line may lead into a folded part, which then opens by itself.
  const hiddenUnder =
    shown && isFolded(shown.node) && shown.node.ply < chosen.length ? shown.node.serial : null;
  const openChosen = useEffectEvent(() => shown && void openFolded(shown.depth, shown.node));
  useEffect(() => {
    if (hiddenUnder !== null) openChosen();
  }, [hiddenUnder, depth, trees]);

  return shown;
}

export function walk({ depth, tree, node }: ShownTree, direction: Direction): void {
  const next = neighbour(tree, node, direction);
  if (next) selectNode(depth, next);
  else if (direction === 'ArrowDown' && isFolded(node)) void openFolded(depth, node);
}
