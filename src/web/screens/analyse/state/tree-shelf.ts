import { RecordedTree } from '../../../../engine/trace/recorded-tree';
import type { TreeUpdate } from '../../../../engine/trace/rows';
import { SearchTree } from '../../../../engine/trace/search-tree';

// A row is 25 bytes. With sixty depths, these limits hold all trees to about 200 MB.
const WHOLE_TREES = 3;
const OLD_TREE_ROWS = 1 << 15;
const GRAFT_ROWS = 1 << 20;

/** One job's trees by depth, in bounded memory, outside React. */
export class TreeShelf {
  private readonly trees = new Map<number, SearchTree>();
  private grafts: { tree: SearchTree; serial: number; rows: number }[] = [];

  get(depth: number): SearchTree | undefined {
    return this.trees.get(depth);
  }

  /** A new depth folds the older trees further, all but the one being looked at. */
  apply(depth: number, update: TreeUpdate, inView: number | undefined): void {
    let tree = this.trees.get(depth);
    if (!tree) {
      this.trees.set(depth, (tree = new SearchTree()));
      for (const [older, { trunk }] of this.trees) {
        if (older <= depth - WHOLE_TREES && older !== inView) trunk.shrinkTo(OLD_TREE_ROWS);
      }
    }
    tree.trunk.apply(update);
  }

  /** The oldest opened parts fold again to make room. */
  graft(tree: SearchTree, serial: number, update: TreeUpdate): void {
    const part = new RecordedTree();
    part.apply(update);
    let room = GRAFT_ROWS - part.count;
    this.grafts = this.grafts.filter((graft) => {
      room -= graft.rows;
      if (room < 0) graft.tree.grafts.delete(graft.serial);
      return room >= 0;
    });
    tree.grafts.set(serial, part);
    this.grafts.unshift({ tree, serial, rows: part.count });
  }
}
