/*
 * How often a quiet move has caused cut-offs (Schaeffer's history heuristic): anywhere, in reply to
 * the last move, and as a sequel to the same side's move before that.
 */
import { destinationOf, originOf } from '../../chess/move';

const ARRIVALS = 16 * 64;
const LIMIT_BITS = 13;
/** The arrival of no move, or of a pass. */
export const NO_ARRIVAL = 0;
/** No man is of type 7, so this row is free. */
const ANYWHERE = 7 * 64 * ARRIVALS;

/** The man that `move` is about to move, and where to. */
export const arrivalOf = (squares: Uint8Array, move: number): number =>
  (squares[originOf(move)] << 6) | destinationOf(move);

export class History {
  private readonly counts = new Int16Array(ARRIVALS * ARRIVALS);

  clear(): void {
    this.counts.fill(0);
  }

  /** Within ±24,576. `last` and `earlier` are the arrivals of the two moves before. */
  meritOf(arrival: number, last: number, earlier: number): number {
    const { counts } = this;
    return (
      counts[ANYWHERE + arrival] +
      counts[(last << 10) + arrival] +
      counts[(earlier << 10) + arrival]
    );
  }

  adjust(arrival: number, last: number, earlier: number, change: number): void {
    this.nudge(ANYWHERE + arrival, change);
    if (last !== NO_ARRIVAL) this.nudge((last << 10) + arrival, change);
    if (earlier !== NO_ARRIVAL) this.nudge((earlier << 10) + arrival, change);
  }

  /** Each change also pulls the count towards zero, so a long search cannot overload it. */
  private nudge(at: number, change: number): void {
    const { counts } = this;
    counts[at] += change - (Math.imul(counts[at], Math.abs(change)) >> LIMIT_BITS);
  }
}
