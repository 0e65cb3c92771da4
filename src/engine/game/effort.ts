import { MAX_PLY } from './score';

/** Thrown through a search that has reached one of its limits. What it has found so far still holds. */
export class LimitReached extends Error {
  constructor(readonly limit: 'nodes' | 'memory' | 'time') {
    super(`The limit on ${limit} was reached.`);
  }
}

/** Null if the work reaches a limit. */
export function withinLimit<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof LimitReached) return null;
    throw error;
  }
}

/** Few enough that code not yet compiled keeps a deadline, and enough for the looks to cost nothing. */
export const NODES_BETWEEN_CLOCK_CHECKS = 128;

/** The positions that a search has made, its probes included. */
export class Effort {
  nodes = 0;
  /** Of them, those that a best-first search made for its tree. The rest were its probes'. */
  treeNodes = 0;
  /** Nodes that an endgame database settled. */
  databaseHits = 0;
  /** By ply below the root. A probe may run on from the deepest stored node. */
  private readonly byPly = new Float64Array(2 * MAX_PLY + 2);
  private nextCheck = 0;

  constructor(
    public limit = Infinity,
    private readonly isOutOfTime?: () => boolean,
  ) {}

  /** The positions made at each ply, from ply 1 to the deepest. */
  get shape(): number[] {
    const deepest = this.byPly.findLastIndex((nodes) => nodes > 0);
    return Array.from(this.byPly.subarray(1, deepest + 1));
  }

  /** Throws if a limit is reached. Otherwise, the node count at which to ask again. */
  allowance(): number {
    if (this.nodes < this.nextCheck) return this.nextCheck;
    if (this.nodes >= this.limit) throw new LimitReached('nodes');
    if (this.nodes > 0 && this.isOutOfTime?.()) throw new LimitReached('time');
    return (this.nextCheck = Math.min(this.limit, this.nodes + NODES_BETWEEN_CLOCK_CHECKS));
  }

  count(ply: number): void {
    this.nodes++;
    this.byPly[ply]++;
  }

  /** Counts a position about to be made, if the limits allow it. */
  spend(ply: number): void {
    this.allowance();
    this.count(ply);
  }
}
