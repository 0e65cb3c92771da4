import { RecordedTree } from './recorded-tree';
import type { Rows } from './rows';

export interface TreeNode {
  rows: Rows;
  row: number;
  /** The node's place in the order of search: 0 is the root. Folding and replay never change it. */
  serial: number;
  ply: number;
  parent: TreeNode | null;
}

export const workOf = ({ rows, row }: TreeNode): number => rows.work[row];
export const moveOf = ({ rows, row }: TreeNode): number => rows.move[row];
export const isFolded = ({ rows, row }: TreeNode): boolean =>
  rows.span[row] === 1 && rows.height[row] > 0;

/** The moves from the root to the node. */
export function movesTo(node: TreeNode): number[] {
  return node.parent ? [...movesTo(node.parent), moveOf(node)] : [];
}

/** The tree of one depth: what was recorded live, and the folded parts opened since by replay. */
export class SearchTree {
  /** By the serial of the folded node that each stands in for, oldest first. */
  readonly grafts = new Map<number, RecordedTree>();

  constructor(readonly trunk = new RecordedTree()) {}

  get root(): TreeNode | null {
    return this.trunk.count === 0 ? null : this.nodeAt(this.trunk.rows, 0, 0, null);
  }

  get recordedRows(): number {
    return [...this.grafts.values()].reduce((sum, { count }) => sum + count - 1, this.trunk.count);
  }

  /** The node for a row, or the root of the graft that opens it. */
  nodeAt(rows: Rows, row: number, serial: number, parent: TreeNode | null): TreeNode {
    const graft = rows.span[row] === 1 ? this.grafts.get(serial) : undefined;
    const ply = parent ? parent.ply + 1 : 0;
    return { rows: graft?.rows ?? rows, row: graft ? 0 : row, serial, ply, parent };
  }

  childrenOf(node: TreeNode): TreeNode[] {
    const { rows } = node;
    const end = node.row + rows.span[node.row];
    const children: TreeNode[] = [];
    let serial = node.serial + 1;
    for (let row = node.row + 1; row < end; row += rows.span[row]) {
      children.push(this.nodeAt(rows, row, serial, node));
      serial += rows.work[row];
    }
    return children;
  }

  /** The node with this serial, or else the deepest recorded node above it. */
  find(serial: number): TreeNode | null {
    return this.descend((child) => child.serial <= serial && serial < child.serial + workOf(child));
  }

  /** The deepest recorded node along these moves. Of two searches of a move, the later counts. */
  follow(moves: readonly number[]): TreeNode | null {
    return this.descend((child) => moveOf(child) === moves[child.ply - 1]);
  }

  private descend(isOnPath: (child: TreeNode) => boolean): TreeNode | null {
    let deepest = this.root;
    for (let next = deepest; next; next = this.childrenOf(next).findLast(isOnPath) ?? null) {
      deepest = next;
    }
    return deepest;
  }
}
