/**
 * A two-player, zero-sum game, held as one position that changes in place.
 * Moves are integers from 1 to 65,535. Scores are for the side to move.
 */
export interface Game {
  /** Writes the legal moves into `stack` from `start` on, and returns the index after the last. */
  generateMoves(stack: Int32Array, start: number): number;
  play(move: number): void;
  undo(): void;
  /** A heuristic score, without search. */
  evaluate(): number;
  /** The exact score if the game has ended `ply` moves below the root, else `NO_SCORE`. */
  terminalScore(ply: number): number;
}

/** No position has more moves than this. */
export const MAX_MOVES = 256;
/** No line of a search is longer than this. */
export const MAX_PLY = 120;
export const NO_MOVE = 0;
