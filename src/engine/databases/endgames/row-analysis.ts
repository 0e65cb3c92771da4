// Shares the passes of an analysis by rows among threads. Each takes the next slab that is free.
import { indexingOf } from './indexing';
import { RowRetrograde } from './row-retrograde';
import { Rows } from './rows';
import { DRAWN } from './entry';
import { type Census, censusFrom, EndgameTable, type Table } from './table';

/** Slabs are counted on from pass to pass: those taken, those done, and those that may be taken. */
const [TAKEN, DONE, ALLOWED] = [0, 1, 2];
const DISMISSED = -1;
const NONE_LEFT = 2 ** 30;

export class RowAnalysis {
  readonly table: EndgameTable;
  private readonly rows: Rows;
  private readonly solver: RowRetrograde;

  /** `buffer` is empty, or holds an analysis under way. */
  constructor(name: string, smaller: ReadonlyMap<string, Table>, buffer: ArrayBufferLike) {
    this.rows = new Rows(indexingOf(name), buffer);
    this.table = new EndgameTable(name, this.rows.entries);
    this.solver = new RowRetrograde(this.table, this.rows, smaller);
  }

  /** The passes that are done, with a fraction for the one under way. */
  get passes(): number {
    return Atomics.load(this.rows.signals, DONE) / this.rows.slabs;
  }

  /** The last distance that is final, or less than 0. */
  get ply(): number {
    return Math.floor(this.passes) - 2;
  }

  /** For each side to move, as far as the analysis has spread. */
  census(): Census[] {
    const { found, legal, slabs } = this.rows;
    const { indexing } = this.table;
    return [0, 1].map((side) => {
      const sum = (counts: Int32Array): number =>
        counts
          .subarray(side * indexing.kingPairs, (side + 1) * indexing.kingPairs)
          .reduce((total, count, pair) => total + count * indexing.imagesOfPair(pair), 0);
      const counts = Array.from({ length: Math.max(1, this.ply + 2) }, (_, entry) =>
        sum(found.subarray(entry * slabs)),
      );
      counts[DRAWN] = sum(legal) - counts.reduce((total, count) => total + count);
      return censusFrom(counts);
    });
  }

  /** Leads the work, and yields wherever it may be paused. */
  *lead(): Generator<void, void> {
    const { signals, slabs } = this.rows;
    for (let pass = Math.floor(this.passes); !this.endsBefore(pass); pass++) {
      this.allow((pass + 1) * slabs);
      for (; Atomics.load(signals, DONE) < (pass + 1) * slabs; yield) this.solveNext();
    }
  }

  /** Blocks its thread until it is dismissed. */
  help(): void {
    const { signals } = this.rows;
    for (let allowed = 0; allowed !== DISMISSED; allowed = Atomics.load(signals, ALLOWED)) {
      if (!this.solveNext()) Atomics.wait(signals, ALLOWED, allowed);
    }
  }

  /** Lets the helpers go, and yields until they have put down their slabs. The buffer then stands still. */
  *halt(): Generator<void, void> {
    const { signals } = this.rows;
    this.allow(DISMISSED);
    // A helper that is about to take a slab must find the count changed.
    const taken = Atomics.exchange(signals, TAKEN, NONE_LEFT);
    while (Atomics.load(signals, DONE) < taken) yield;
  }

  /** Call it before any helper starts. */
  resume(): void {
    const { signals } = this.rows;
    signals[ALLOWED] = signals[TAKEN] = signals[DONE];
  }

  private allow(slabs: number): void {
    Atomics.store(this.rows.signals, ALLOWED, slabs);
    Atomics.notify(this.rows.signals, ALLOWED);
  }

  /** False if no slab is free. */
  private solveNext(): boolean {
    const { signals, slabs } = this.rows;
    const next = Atomics.load(signals, TAKEN);
    if (next >= Atomics.load(signals, ALLOWED)) return false;
    if (Atomics.compareExchange(signals, TAKEN, next, next + 1) === next) {
      this.solver.solve(next % slabs, Math.floor(next / slabs));
      Atomics.add(signals, DONE, 1);
    }
    return true;
  }

  /** An empty pass ends it, unless a capture is still to come into play. */
  private endsBefore(pass: number): boolean {
    const { found, lastDue, slabs } = this.rows;
    return (
      pass > Math.max(1, ...lastDue) &&
      found.subarray((pass - 1) * slabs, pass * slabs).every((count) => count === 0)
    );
  }
}
