// The exchange analyser, or static exchange evaluation. It ignores pins.
import { bitOf, fixedSet, halfOf, lowestSquare } from './bitboard';
import type { Board } from './board';
import { byColour, KING_ATTACKS, PAWN_ATTACKS } from './geometry';
import { setOf } from './men';
import { destinationOf, EN_PASSANT, kindOf, originOf, promotionOf } from './move';
import { EXCHANGE_VALUE, KING, PAWN, typeOf } from './piece';
import { findReach, reach } from './reach';
import { forward, NO_SQUARE } from './square';

/** The men that have not yet joined the exchange. */
const waiting = fixedSet();

/** What `move` wins if each side then recaptures with its cheapest man, for as long as it pays. */
export function exchangeGain(board: Board, move: number): number {
  const from = originOf(move);
  const to = destinationOf(move);
  waiting[0] = board.occupied[0];
  waiting[1] = board.occupied[1];
  withdraw(from);
  if (kindOf(move) === EN_PASSANT) withdraw(to - forward(board.side));

  const mover = typeOf(board.squares[from]);
  const arrives = promotionOf(move) || mover;
  const won =
    EXCHANGE_VALUE[board.victimOf(move)] + EXCHANGE_VALUE[arrives] - EXCHANGE_VALUE[mover];
  return won - recaptureGain(board, to, board.side ^ 1, arrives);
}

function recaptureGain(board: Board, square: number, side: number, victim: number): number {
  const from = cheapestAttacker(board, square, side);
  if (from === NO_SQUARE) return 0;
  if (victim === KING) return EXCHANGE_VALUE[KING];
  withdraw(from);
  const lost = recaptureGain(board, square, side ^ 1, typeOf(board.squares[from]));
  return Math.max(0, EXCHANGE_VALUE[victim] - lost);
}

function withdraw(square: number): void {
  waiting[halfOf(square)] ^= bitOf(square);
}

function cheapestAttacker({ sets }: Board, square: number, side: number): number {
  for (let type = PAWN; type <= KING; type++) {
    const low = sets[setOf(side, type)] & waiting[0];
    const high = sets[setOf(side, type) + 1] & waiting[1];
    if ((low | high) === 0) continue;
    if (type === PAWN || type === KING) {
      const table = type === PAWN ? PAWN_ATTACKS : KING_ATTACKS;
      const at = type === PAWN ? byColour(side ^ 1, square) : square * 2;
      reach[0] = table[at];
      reach[1] = table[at + 1];
    } else {
      // Traced through the men already gone, which uncovers attackers behind them.
      findReach(type, square, waiting);
    }
    if ((low & reach[0]) !== 0) return lowestSquare(low & reach[0], 0);
    if ((high & reach[1]) !== 0) return lowestSquare(high & reach[1], 1);
  }
  return NO_SQUARE;
}
