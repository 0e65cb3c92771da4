import {
  allocateRows,
  copyRows,
  isExact,
  pickRows,
  ROWS_PER_GRAIN,
  SPARED_SHARE,
  type Rows,
  type TreeUpdate,
} from './rows';

/** A copy of a recorder's tree, kept current by its updates. */
export class RecordedTree {
  count = 0;

  /** `rows` is room to start with. It is replaced if it runs out. */
  constructor(public rows: Rows = allocateRows(0)) {}

  apply({ from, tail, changedAt, changed }: TreeUpdate): void {
    this.count = from + tail.move.length;
    if (this.count > this.rows.move.length) {
      const larger = allocateRows(Math.max(this.count, 2 * this.rows.move.length));
      copyRows(this.rows, 0, from, larger, 0);
      this.rows = larger;
    }
    copyRows(tail, 0, tail.move.length, this.rows, from);
    changedAt.forEach((row, i) => {
      copyRows(changed, i, 1, this.rows, row);
    });
  }

  /**
   * Moves into rows of its own, and at most `limit` of them (a thousand or more), by folding the
   * smallest subtrees. Main lines are spared.
   */
  shrinkTo(limit: number): void {
    let grain = this.count <= limit ? 0 : (ROWS_PER_GRAIN * this.rows.work[0]) / limit;
    let kept = this.rowsAtGrain(grain, limit);
    while (kept.length > limit) kept = this.rowsAtGrain((grain *= 2), limit);
    const oldSpan = this.rows.span;
    this.rows = pickRows(this.rows, kept);
    this.count = kept.length;
    // From the last row back, so that each child's new span is known before its parent's.
    for (let row = this.count - 1; row >= 0; row--) {
      const oldEnd = kept[row] + oldSpan[kept[row]];
      let next = row + 1;
      while (next < this.count && kept[next] < oldEnd) next += this.rows.span[next];
      this.rows.span[row] = next - row;
    }
  }

  /** Gives up once more than `limit` are found. */
  private rowsAtGrain(grain: number, limit: number): number[] {
    const { work, span } = this.rows;
    let sparesLeft = limit * SPARED_SHARE;
    const kept: number[] = [];
    for (let row = 0; row < this.count && kept.length <= limit;) {
      kept.push(row);
      const open = work[row] >= grain || (isExact(this.rows, row) && sparesLeft-- > 0);
      row += open ? 1 : span[row];
    }
    return kept;
  }
}
