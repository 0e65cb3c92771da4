import { MAX_PLY } from './game';

/** Thrown through a search that has reached one of its limits. Its stored tree stays whole. */
export class LimitReached extends Error {
  constructor(readonly limit: 'nodes' | 'memory') {
    super(`The limit on ${limit} was reached.`);
  }
}

/** The positions that a search has made, its probes included. */
export class Effort {
  nodes = 0;
  /** Nodes that an endgame database settled. */
  databaseHits = 0;
  /** By ply below the root. A probe may run on from the deepest stored node. */
  readonly byPly = new Float64Array(2 * MAX_PLY + 2);

  constructor(readonly limit = Infinity) {}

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
