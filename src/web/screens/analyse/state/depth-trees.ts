import { RecordedTree } from '../../../../engine/trace/recorded-tree';
import { allocateRows, type Rows, type TreeUpdate } from '../../../../engine/trace/rows';
import { SearchTree } from '../../../../engine/trace/search-tree';
import { LIVE_ROWS } from '../../../workers/limits';

// A row is 25 bytes. With sixty depths, these limits hold all trees to about 100 MB.
const WHOLE_TREES = 3;
const OLD_TREE_ROWS = 1 << 14;
const GRAFT_ROWS = 1 << 19;

/** Rows for the newest trees, passed from job to job: allocating them afresh would stall the page. */
const buffers = Array.from({ length: WHOLE_TREES }, () => allocateRows(LIVE_ROWS));

/** One job's trees by depth, in bounded memory, outside React. Only the newest of these is usable. */
export class DepthTrees {
  private readonly trees = new Map<number, SearchTree>();
  private grafts: { tree: SearchTree; serial: number; rows: number }[] = [];

  get(depth: number): SearchTree | undefined {
    return this.trees.get(depth);
  }

  apply(depth: number, update: TreeUpdate, inView: number | undefined): void {
    const tree = this.trees.get(depth) ?? new SearchTree(new RecordedTree(this.freeBuffer(inView)));
    this.trees.set(depth, tree);
    tree.trunk.apply(update);
  }

  /** If every buffer is taken, the oldest tree that is not being looked at folds and gives up its own. */
  freeBuffer(inView: number | undefined): Rows {
    const whole = [...this.trees].filter(([, { trunk }]) => buffers.includes(trunk.rows));
    const free = buffers.find((rows) => whole.every(([, { trunk }]) => trunk.rows !== rows));
    if (free) return free;
    const [[, { trunk }]] = whole.filter(([depth]) => depth !== inView);
    const { rows } = trunk;
    trunk.shrinkTo(OLD_TREE_ROWS);
    return rows;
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
