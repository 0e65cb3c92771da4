import { MAX_PLY } from './game';

/** Thrown through a search that has reached one of its limits. Its stored tree stays whole. */
export class LimitReached extends Error {
  constructor(readonly limit: 'nodes' | 'memory' | 'time') {
    super(`The limit on ${limit} was reached.`);
  }
}

/** Under a millisecond of search, and few enough looks at the clock to cost nothing. */
export const NODES_BETWEEN_CLOCK_CHECKS = 512;

/** The positions that a search has made, its probes included. */
export class Effort {
  nodes = 0;
  /** Nodes that an endgame database settled. */
  databaseHits = 0;
  /** By ply below the root. A probe may run on from the deepest stored node. */
  readonly byPly = new Float64Array(2 * MAX_PLY + 2);

  private nextClockCheck = NODES_BETWEEN_CLOCK_CHECKS;

  constructor(
    readonly limit = Infinity,
    private readonly isOutOfTime?: () => boolean,
  ) {}

  /** The node count up to which work that cannot pause, such as a probe, may go before it asks again. */
  allowance(): number {
    if (this.nodes >= this.limit) throw new LimitReached('nodes');
    if (this.nodes >= this.nextClockCheck) {
      if (this.isOutOfTime?.()) throw new LimitReached('time');
      this.nextClockCheck = this.nodes + NODES_BETWEEN_CLOCK_CHECKS;
    }
    return Math.min(this.limit, this.nextClockCheck);
  }

  count(ply: number): void {
    this.nodes++;
    this.byPly[ply]++;
  }

  /** Counts a position about to be made, if the limit allows it. */
  spend(ply: number): void {
    if (this.nodes >= this.limit) throw new LimitReached('nodes');
    this.count(ply);
  }
}
