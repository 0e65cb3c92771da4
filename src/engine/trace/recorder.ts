import { MAX_MOVES } from '../game/game';
import { MAX_PLY } from '../game/score';
import { Ending, type Tracer } from './events';
import {
  allocateRows,
  copyRows,
  isExact,
  pickRows,
  type Rows,
  ROWS_PER_GRAIN,
  SPARED_SHARE,
  type TreeUpdate,
} from './rows';

/** Rows kept back for the open path: each node on it may search every move three times, and pass. */
const RESERVE = (MAX_PLY + 1) * (3 * MAX_MOVES + 2);

/**
 * Records one tree at a time, in bounded memory.
 *
 * A finished node with less work than the grain is folded: its descendants' rows are dropped and
 * only their exact count stays. So what is wide in the picture is what is kept. Nodes with an
 * exact score are spared, so that every main line can be followed to its end.
 */
export class Recorder implements Tracer {
  private readonly rows: Rows;
  private count = 0;
  private grain = 0;
  /** Once `count` passes this, the grain grows. */
  private coarsenAt = 0;
  private sparesLeft = 0;
  private entered = 0;

  // The open path.
  private level = 0;
  private readonly pathRows = new Int32Array(MAX_PLY + 1);
  private readonly pathStarts = new Float64Array(MAX_PLY + 1);

  private firstUnsent = 0;
  private sentOpen: number[] = [];

  constructor(private readonly capacity: number) {
    this.rows = allocateRows(capacity + RESERVE);
  }

  /** Forgets the last tree. A good guess of the next one's size makes the folding even. */
  begin(expectedNodes: number): void {
    const { capacity } = this;
    this.count = this.entered = this.level = this.firstUnsent = 0;
    this.sentOpen = [];
    this.sparesLeft = capacity * SPARED_SHARE;
    const fits = expectedNodes <= capacity;
    this.grain = fits ? 0 : Math.ceil((ROWS_PER_GRAIN * expectedNodes) / capacity);
    this.coarsenAt = fits ? Math.max(expectedNodes, capacity >> 1) : capacity >> 1;
  }

  enter(move: number, alpha: number, beta: number, depth: number, notes: number): void {
    const { rows } = this;
    const row = this.count++;
    rows.move[row] = move;
    rows.alpha[row] = alpha;
    rows.beta[row] = beta;
    rows.depth[row] = depth;
    rows.notes[row] = notes;
    rows.height[row] = 0;
    this.pathRows[this.level] = row;
    this.pathStarts[this.level++] = this.entered++;
  }

  leave(score: number, ending: Ending, notes: number): void {
    const { rows } = this;
    const row = this.pathRows[--this.level];
    const work = this.entered - this.pathStarts[this.level];
    rows.score[row] = score;
    rows.notes[row] = notes;
    if (this.level > 0) {
      const small = work < this.grain && !(isExact(rows, row) && this.sparesLeft-- > 0);
      if (small || this.count > this.capacity) this.foldAt(row);
      else if (this.count > this.coarsenAt) this.coarsen();
      this.raiseParent(this.level);
    }
    rows.ending[row] = ending;
    rows.span[row] = this.count - row;
    rows.work[row] = work;
  }

  takeUpdate(): TreeUpdate {
    this.describeOpenPath();
    const from = this.firstUnsent;
    const tail = allocateRows(this.count - from);
    copyRows(this.rows, from, this.count - from, tail, 0);
    const changedAt = this.sentOpen.filter((row) => row < from);
    this.firstUnsent = this.count;
    this.sentOpen = Array.from(this.pathRows.subarray(0, this.level));
    return { from, tail, changedAt, changed: pickRows(this.rows, changedAt) };
  }

  private foldAt(row: number): void {
    this.count = row + 1;
    if (this.count < this.firstUnsent) this.firstUnsent = this.count;
  }

  /** Each third of the remaining room is filled at twice the grain, so the room lasts. */
  private coarsen(): void {
    this.grain = Math.max(2 * ROWS_PER_GRAIN, 2 * this.grain);
    this.coarsenAt += Math.ceil((this.capacity - this.coarsenAt) / 3);
  }

  private raiseParent(level: number): void {
    const { height } = this.rows;
    const parent = this.pathRows[level - 1];
    height[parent] = Math.max(height[parent], height[this.pathRows[level]] + 1);
  }

  private describeOpenPath(): void {
    const { rows } = this;
    for (let level = this.level - 1; level >= 0; level--) {
      const row = this.pathRows[level];
      rows.score[row] = 0;
      rows.ending[row] = Ending.Open;
      rows.span[row] = this.count - row;
      rows.work[row] = this.entered - this.pathStarts[level];
      if (level > 0) this.raiseParent(level);
    }
  }
}
