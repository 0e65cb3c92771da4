import { useState } from 'react';
import { workOf } from '../../../../engine/trace/search-tree';
import { GUTTER, rowsIn } from '../../../charts/icicle/scene';
import { revealing, type Viewport, WHOLE_TREE } from '../../../charts/icicle/viewport';
import type { Size } from '../../../ui/use-size';
import type { ShownTree } from './use-shown-tree';

/** The user's zoom and pan. A new tree starts whole, and a newly chosen node is brought into view. */
export function useViewport(
  shown: ShownTree | null,
  size: Size,
): [Viewport, (view: Viewport) => void] {
  const tree = shown?.tree;
  const serial = shown?.node.serial;
  const [state, setState] = useState({ tree, serial, view: WHOLE_TREE });
  let { view } = state;
  if (tree !== state.tree) view = WHOLE_TREE;
  if (tree !== state.tree || serial !== state.serial) {
    if (shown)
      view = revealing(
        view,
        shown.node,
        workOf(shown.root),
        size.width - GUTTER,
        rowsIn(size.height),
      );
    setState({ tree, serial, view });
  }
  return [view, (next) => setState({ tree, serial, view: next })];
}
