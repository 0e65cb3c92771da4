import { type TreeNode, workOf } from '../../../engine/trace/search-tree';

/** The part of a tree on show. */
export interface Viewport {
  /** In nodes, in the order of search. Null is the whole tree, however it grows. */
  range: { from: number; size: number } | null;
  /** The ply in the top row. */
  top: number;
}

export const WHOLE_TREE: Viewport = { range: null, top: 1 };

/** Zooming in further than this shows nothing new. */
const FEWEST_NODES = 8;

export const rangeOf = ({ range }: Viewport, total: number) => range ?? { from: 0, size: total };

function within(total: number, from: number, wanted: number): Viewport['range'] {
  const size = Math.max(FEWEST_NODES, wanted);
  return size >= total ? null : { from: Math.max(0, Math.min(from, total - size)), size };
}

/** Magnifies by `factor`, and then shifts right by `shift` widths of the picture. */
export function transformed(
  view: Viewport,
  total: number,
  factor: number,
  shift: number,
): Viewport {
  const { from, size } = rangeOf(view, total);
  const newSize = size / factor;
  if (newSize < FEWEST_NODES && size <= FEWEST_NODES) return view;
  return { ...view, range: within(total, from - shift * newSize, newSize) };
}

/** Magnifies about a place given as a fraction of the width. */
export const zoomed = (view: Viewport, total: number, factor: number, about = 0.5): Viewport =>
  transformed(view, total, factor, about * (1 - factor));

export function scrolled(view: Viewport, plies: number, deepest: number, rows: number): Viewport {
  return { ...view, top: Math.max(1, Math.min(view.top + plies, deepest - rows + 1)) };
}

/** Fills the picture with the node, under its parent. */
export function focusedOn(node: TreeNode, total: number): Viewport {
  return { range: within(total, node.serial, workOf(node)), top: Math.max(1, node.ply - 1) };
}

/** The least change that shows the node, wide enough to carry its label. */
export function revealing(
  view: Viewport,
  node: TreeNode,
  total: number,
  width: number,
  rows: number,
): Viewport {
  const { from, size } = rangeOf(view, total);
  const work = workOf(node);
  const top = Math.max(1, Math.min(node.ply - 1, Math.max(view.top, node.ply - rows + 3)));
  const wideEnough = (work / size) * width >= 24;
  if (wideEnough && node.serial >= from && node.serial + work <= from + size)
    return { ...view, top };
  const newSize = wideEnough ? Math.max(size, work) : work * 6;
  return {
    range: within(total, node.serial + (work - Math.max(FEWEST_NODES, newSize)) / 2, newSize),
    top,
  };
}
