// What the ways of sharing a search ask of the search itself.

/** What a split point makes of a move's score. `better` changes the principal variation. */
export type Finding = 'again' | 'cut' | 'better' | 'nothing';

/**
 * A depth-first search that can be taken apart. It owns the open nodes from some ply down, and has
 * the next move planned. While its deepest node is a split point it stands still, and deals out moves.
 */
export interface Strand {
  /** Makes one node. True once it has nothing left to search. */
  step(): boolean;
  /** The ply of its highest node, `leastDepth` or more from the horizon, whose first move is done and that may have more to deal. Otherwise −1. */
  splitPly(leastDepth: number): number;
  /** Gives its nodes down to `ply` to `point`, and keeps only the move that it is searching there. */
  splitAt(ply: number, point: this): void;
  /** Goes back to the start of its move. */
  rewind(): void;

  // As a split point.
  /** The plies from it to the horizon. */
  readonly depth: number;
  /** The moves that lead to it. */
  path(): number[];
  /** Gives the next move to `helper`, with the window as it now stands. False if none is left. */
  deal(helper: this): boolean;
  /** After `again`, the helper has the same move with another window. */
  collect(helper: this): Finding;
  /** Ends the split point's node, and goes on above it. True if it then has nothing left to search. */
  close(): boolean;
}

/** Where processors get their strands. */
export interface Strands<Own extends Strand> {
  take(processor: number): Own;
  release(strand: Own): void;
}
