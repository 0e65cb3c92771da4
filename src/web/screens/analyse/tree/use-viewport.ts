import { useState } from 'react';
import { type TreeNode, workOf } from '../../../../engine/trace/search-tree';
import { plyRows } from '../../../charts/icicle/ply-rows';
import { GUTTER } from '../../../charts/icicle/scene';
import { revealing, type Viewport, WHOLE_TREE } from '../../../charts/icicle/viewport';
import type { Size } from '../../../ui/use-size';

/** The user's zoom and pan. A new tree starts whole, and a newly chosen node is brought into view. */
export function useViewport(
  shown: { identity: unknown; root: TreeNode; node: TreeNode } | null,
  size: Size,
): [Viewport, (view: Viewport) => void] {
  const identity = shown?.identity;
  const serial = shown?.node.serial;
  const [state, setState] = useState({ identity, serial, view: WHOLE_TREE });
  let view = identity === state.identity ? state.view : WHOLE_TREE;
  if (identity !== state.identity || serial !== state.serial) {
    if (shown)
      view = revealing(
        view,
        shown.node,
        workOf(shown.root),
        size.width - GUTTER,
        plyRows(size.height).count,
      );
    setState({ identity, serial, view });
  }
  return [view, (next) => setState({ identity, serial, view: next })];
}
