/**
 * Shallow searches, by which a best-first search judges its leaves. They look at the game's
 * current position, `ply` moves below the root, and score it for the side to move.
 * A mate score from `value` is certain.
 */
export interface Probes {
  value(ply: number): number;
  /** The value if the side to move passes, or `NO_SCORE` if it may not. */
  valueAfterPass(ply: number): number;
}

/** For games that state outright how far each leaf's value may be from its estimate. */
export interface GivenBounds {
  /** The least and the greatest value of the current position, for the side to move. */
  bounds(): [number, number];
}
