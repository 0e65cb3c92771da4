/** A small game's board. Rows run from the top: `x` and `o` are the two players', `|` is anyone's, and `.` is empty. */
export interface Grid {
  look: 'marks' | 'discs' | 'heaps';
  rows: string[];
}
