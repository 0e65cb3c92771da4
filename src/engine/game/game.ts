import type { Effort } from './effort';
import type { PositionTable } from './position-table';
import { NO_SCORE } from './score';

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
  /** Whether its scores are centipawns, for which the best-first searches have stages and margins of their own. */
  readonly hasCentipawns?: boolean;
  /** Whether the side to move must answer a check. */
  inCheck?(): boolean;
  /** The least and the greatest value that the position may have, if the game can say. */
  bounds?(): [number, number];
  /** A transposition table, if the game has one of its own. No position may then depend on its history. */
  readonly table?: PositionTable;
  /**
   * Who is to move, if the players need not take turns: 1 for the root's player, −1 for the other,
   * and 0 for chance, where scores are the root player's. Only searches with depths ask.
   */
  turn?(): number;
  /** The probability of a move, where chance is to move. */
  odds?(move: number): number;
  /** Of a tree that is given whole: its longest line, and its values for the root's player, in order. */
  readonly whole?: { height: number; values: number[] };
  /** Searches of `depth` plies, by which a best-first search judges its leaves. By default, `evaluate`. */
  probes?(depth: number, effort: Effort, style: ProbeStyle): Probes;
}

/** No position has more moves than this. */
export const MAX_MOVES = 256;
export const NO_MOVE = 0;

/**
 * Shallow searches, by which a best-first search judges its leaves. They look at the game's
 * current position, `ply` moves below the root, and score it for the side to move.
 * A mate score from `value` is certain.
 */
export interface Probes {
  /** Outside the window (α, β), if one is given, it may return only a bound. */
  value(ply: number, alpha?: number, beta?: number): number;
  /** The value if the side to move passes, or `NO_SCORE` if it may not. */
  valueAfterPass(ply: number): number;
}

/** `pruned` leaves out futile and late moves, and `checking` adds checks to the captures at the end. */
export type ProbeStyle = 'plain' | 'pruned' | 'checking';

export const probesFor = (
  game: Game,
  depth: number,
  effort: Effort,
  style: ProbeStyle = 'plain',
): Probes =>
  game.probes?.(depth, effort, style) ?? {
    value: () => game.evaluate(),
    valueAfterPass: () => NO_SCORE,
  };

export function movesIn(game: Game): number[] {
  const moves = new Int32Array(MAX_MOVES);
  return Array.from(moves.subarray(0, game.generateMoves(moves, 0)));
}
