/** 64 MB. Past it the older half is forgotten, so a very long search cannot be wound all the way. */
const MAX_ENTRIES = 1 << 23;

/**
 * The history of a stored tree, as each overwritten cell's old value. Swapping those back, last
 * first, winds the tree to an earlier step, and swapping again winds it forward.
 */
export class Journal {
  /** The earliest step that can still be shown. */
  firstStep = 0;
  private entries = new Int32Array(1 << 12);
  private length = 0;
  private position = 0;
  /** Where the entries stood at each step from `firstStep` on. */
  private marks: number[] = [];

  get lastStep(): number {
    return this.firstStep + this.marks.length - 1;
  }

  get isWound(): boolean {
    return this.position < this.length;
  }

  record(cell: number, oldValue: number): void {
    if (this.length === this.entries.length) {
      const longer = new Int32Array(2 * this.length);
      longer.set(this.entries);
      this.entries = longer;
    }
    this.entries[this.length++] = cell;
    this.entries[this.length++] = oldValue;
    this.position = this.length;
  }

  /** Ends a step. */
  mark(): void {
    this.marks.push(this.length);
    if (this.length < 1.8 * MAX_ENTRIES) return;
    const kept = this.marks.findIndex((mark) => mark >= MAX_ENTRIES);
    const dropped = this.marks[kept];
    this.entries.copyWithin(0, dropped, this.length);
    this.position = this.length -= dropped;
    this.marks = this.marks.slice(kept).map((mark) => mark - dropped);
    this.firstStep += kept;
  }

  /** Puts `cells` as they were at `step`, or as the search left them if that is past the last. */
  wind(cells: Int32Array, step: number): void {
    // A forgotten step is shown as the earliest that is left.
    const target = this.marks.at(Math.max(0, step - this.firstStep)) ?? this.length;
    while (this.position > target) this.swap(cells, (this.position -= 2));
    for (; this.position < target; this.position += 2) this.swap(cells, this.position);
  }

  private swap(cells: Int32Array, at: number): void {
    const { entries } = this;
    const value = cells[entries[at]];
    cells[entries[at]] = entries[at + 1];
    entries[at + 1] = value;
  }
}
