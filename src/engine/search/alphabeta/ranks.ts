import type { Board } from '../../chess/board';
import { originOf, promotionOf } from '../../chess/move';
import { typeOf } from '../../chess/piece';
import { Reason, reasonOf } from '../../trace/events';

// A rank is a class, then a merit within the class, then the reason to report.
// Losing captures are the class 0.
export const CLASS = 1 << 22;
export const QUIET = CLASS + CLASS / 2;
const KILLER = 2 * CLASS;
const CAPTURE = 3 * CLASS;
export const TABLE = 4 * CLASS + Reason.Table;
export const REFUTATION = 5 * CLASS + Reason.Refutation;

export const isQuietRank = (rank: number): boolean => rank >= CLASS && rank < CAPTURE;
/** The history of a quiet move that is no killer, and otherwise 0. */
export const meritOfRank = (rank: number): number =>
  reasonOf(rank) === Reason.History ? (rank - QUIET) >> 4 : 0;

export const killerRank = (slot: number): number => KILLER + ((1 - slot) << 4) + Reason.Killer;
export const asLosing = (rank: number): number =>
  rank - CAPTURE - Reason.Capture + Reason.LosingCapture;

/** Most valuable victim first, then least valuable attacker. */
export function captureRank(board: Board, move: number): number {
  const merit =
    (board.victimOf(move) + promotionOf(move)) * 8 - typeOf(board.squares[originOf(move)]);
  return CAPTURE + (merit << 4) + Reason.Capture;
}
