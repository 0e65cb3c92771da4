// What a program that imports Plyscope sees. This file imports nothing, so it is published as it is.

/** A game for two players who move in turn, in which one's gain is the other's loss. */
export interface Rules<Position, Move> {
  /** The legal moves: from 1 to 256 while the game goes on, and always in the same order. */
  moves(position: Position): readonly Move[];
  /** The position after the move. The given one must be left as it is. */
  play(position: Position, move: Move): Position;
  /** For the player to move, or null while the game goes on. */
  result(position: Position): 'win' | 'draw' | 'loss' | null;
  /** An estimate for the player to move, rounded and kept within ±10,000. Without it, 0. */
  evaluate?(position: Position): number;
}

export type Algorithm =
  'minimax' | 'alphabeta' | 'bstar' | 'pbstar' | 'conspiracy' | 'proof' | 'pn2' | 'dfpn' | 'minmax';

/** Where a search stands. */
export interface Progress<Move> {
  /** The move that it would play, or null if it has none yet. */
  move: Move | null;
  /** For the player to move. A forced win or loss is infinite. Null if there is none yet, or no proof. */
  value: number | null;
  /** The completed depth, or the number of expansions of a best-first search. */
  step: number;
  /** The positions made so far. */
  nodes: number;
}

export interface Options<Move> {
  /** By default `alphabeta`. */
  algorithm?: Algorithm;
  /** The last depth of minimax or alpha-beta, or the longest line of a proof search. */
  depth?: number;
  /** The most positions to make. By default 1,000,000. */
  nodes?: number;
  /** The most megabytes for a best-first search's tree. By default 128. */
  memory?: number;
  /** How far `evaluate` may be out: B*'s optimism, and the width of a conspiracy value. By default 100. */
  uncertainty?: number;
  /** Called after each depth or expansion. */
  onStep?: (progress: Progress<Move>) => void;
}

export interface Result<Move> extends Progress<Move> {
  /**
   * - `depth`: the depth asked for was completed.
   * - `converged`: the value can no longer change.
   * - `separated`: B* is satisfied that the move is best.
   * - `proved`, `disproved`: the player to move can, or cannot, force a win.
   * - `budget`: a limit came first, and this is the best so far.
   * - `game-over`: there was nothing to search.
   */
  outcome: 'depth' | 'converged' | 'separated' | 'proved' | 'disproved' | 'budget' | 'game-over';
}
