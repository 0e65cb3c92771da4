// An icicle's geometry. Its cost follows the pixels on show, not the nodes in the tree.
import {
  isFolded,
  type SearchTree,
  type TreeNode,
  workOf,
} from '../../../engine/trace/search-tree';

export interface Cell {
  /** `merged` is a run of narrow children of `node`; `folded` is all that lies under `node`. */
  kind: 'node' | 'merged' | 'folded';
  node: TreeNode;
  /** In pixels, cut to the picture. */
  left: number;
  right: number;
  ply: number;
  plies: number;
  /** The root move that the cell lies under. */
  rootMove: number;
}

export interface Frame {
  from: number;
  size: number;
  width: number;
  /** Plies below this one are off the picture. */
  lastPly: number;
}

const NARROWEST = 2;

export function layOut(tree: SearchTree, { from, size, width, lastPly }: Frame): Cell[] {
  const cells: Cell[] = [];
  const xOf = (serial: number): number =>
    Math.max(0, Math.min(width, ((serial - from) * width) / size));

  function addChildren(parent: TreeNode, inherited: number): void {
    const { rows } = parent;
    const ply = parent.ply + 1;
    if (ply > lastPly) return;
    if (isFolded(parent)) {
      const left = xOf(parent.serial + 1);
      const right = xOf(parent.serial + workOf(parent));
      cells.push({
        kind: 'folded',
        node: parent,
        left,
        right,
        ply,
        plies: rows.height[parent.row],
        rootMove: inherited,
      });
      return;
    }

    const end = parent.row + rows.span[parent.row];
    let serial = parent.serial + 1;
    let run: Cell | null = null;
    for (let row = parent.row + 1; row < end && serial < from + size; row += rows.span[row]) {
      const left = xOf(serial);
      const right = xOf(serial + rows.work[row]);
      const rootMove = ply === 1 ? rows.move[row] : inherited;
      if (right - left >= NARROWEST) {
        const node = tree.nodeAt(rows, row, serial, parent);
        cells.push({ kind: 'node', node, left, right, ply, plies: 1, rootMove });
        addChildren(node, rootMove);
        run = null;
      } else if (right > left) {
        // Runs stay narrow, so that together they trace the outline of the tree.
        if (!run || run.right - run.left >= NARROWEST) {
          run = { kind: 'merged', node: parent, left, right, ply, plies: 0, rootMove: inherited };
          cells.push(run);
        }
        run.right = right;
        run.plies = Math.max(run.plies, rows.height[row] + 1);
      }
      serial += rows.work[row];
    }
  }

  const { root } = tree;
  if (root) addChildren(root, 0);
  return cells;
}

export function cellAt(cells: readonly Cell[], x: number, ply: number): Cell | undefined {
  return cells.find(
    (cell) => x >= cell.left && x < cell.right && ply >= cell.ply && ply < cell.ply + cell.plies,
  );
}

export const ROW_HEIGHT = 18;
export const AXIS_HEIGHT = 18;
/** In a squeezed picture, this many rows keep their full height and their labels. */
const TALL_ROWS = 3;

/** Where each row of plies lies. Rows count from 0 at the top. */
export interface PlyRows {
  count: number;
  top: (row: number) => number;
  rowAt: (y: number) => number;
  isTall: (row: number) => boolean;
}

/** As many full rows as fit; or, given more `plies` than that, all of them, squeezed. */
export function plyRows(height: number, plies = 0): PlyRows {
  const fitting = Math.max(1, Math.floor((height - AXIS_HEIGHT) / ROW_HEIGHT));
  const tall = plies > fitting ? Math.min(TALL_ROWS, fitting >> 1) : fitting;
  const count = Math.max(fitting, plies);
  const thin = count > tall ? ((fitting - tall) * ROW_HEIGHT) / (count - tall) : ROW_HEIGHT;
  return {
    count,
    top: (row) => Math.min(row, tall) * ROW_HEIGHT + Math.max(0, row - tall) * thin,
    rowAt: (y) =>
      Math.floor(y < tall * ROW_HEIGHT ? y / ROW_HEIGHT : tall + (y - tall * ROW_HEIGHT) / thin),
    isTall: (row) => row < tall || thin >= 13,
  };
}
