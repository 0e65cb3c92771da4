// The exchange analyser, or static exchange evaluation. It ignores pins.
import { MAX_MOVES } from '../game/game';
import { bitOf, fixedSet, halfOf, lowestSquare, meet, withoutLowest } from './bitboard';
import type { Board } from './board';
import {
  BETWEEN,
  byPair,
  DIAGONAL_RAYS,
  KING_ATTACKS,
  KNIGHT_ATTACKS,
  PAWN_ATTACKS,
  STRAIGHT_RAYS,
} from './geometry';
import { setOf } from './men';
import { destinationOf, EN_PASSANT, kindOf, originOf, promotionOf } from './move';
import { generateCaptures } from './movegen';
import { EXCHANGE_VALUE, forward, KING, NO_SQUARE, PAWN, typeOf } from './piece';

/** By 64 × type + square: where such a man would attack it from. Pawns are 0 and 7, by colour. */
const AIMING = Int32Array.from(
  [
    PAWN_ATTACKS.subarray(128),
    new Int32Array(128),
    KNIGHT_ATTACKS,
    DIAGONAL_RAYS,
    STRAIGHT_RAYS,
    DIAGONAL_RAYS.map((bits, at) => bits | STRAIGHT_RAYS[at]),
    KING_ATTACKS,
    PAWN_ATTACKS.subarray(0, 128),
  ].flatMap((table) => [...table]),
);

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

const captures = new Int32Array(MAX_MOVES);

/** The most that the side to move wins by starting an exchange, or 0. */
export function bestExchange(board: Board): number {
  let gain = 0;
  for (let i = generateCaptures(board, captures, 0) - 1; i >= 0; i--)
    gain = Math.max(gain, exchangeGain(board, captures[i]));
  return gain;
}

/** Whether `move` loses more than `allowed`. It stops as soon as that is settled. */
export function losesExchange(board: Board, move: number, allowed: number): boolean {
  if (kindOf(move) >= EN_PASSANT) return exchangeGain(board, move) < -allowed;
  const from = originOf(move);
  const to = destinationOf(move);
  let onSquare = typeOf(board.squares[from]);
  // What the side that has just captured has in hand, counted so that 0 is enough.
  let surplus = EXCHANGE_VALUE[typeOf(board.squares[to])] + allowed;
  if (onSquare === KING || surplus >= EXCHANGE_VALUE[onSquare]) return false;
  waiting[0] = board.occupied[0];
  waiting[1] = board.occupied[1];
  withdraw(from);
  for (let side = board.side ^ 1; ; side ^= 1) {
    const attacker = cheapestAttacker(board, to, side);
    if (attacker === NO_SQUARE) return side === board.side;
    surplus = EXCHANGE_VALUE[onSquare] - surplus - 1;
    onSquare = typeOf(board.squares[attacker]);
    if (surplus >= EXCHANGE_VALUE[onSquare]) return side !== board.side;
    withdraw(attacker);
  }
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
  const aiming = AIMING;
  const waitingLow = waiting[0];
  const waitingHigh = waiting[1];
  for (let type = PAWN; type <= KING; type++) {
    const at = ((type === PAWN ? 7 * side : type) * 64 + square) * 2;
    const low = sets[setOf(side, type)] & waitingLow & aiming[at];
    const high = sets[setOf(side, type) + 1] & waitingHigh & aiming[at + 1];
    // Lines are traced through the men already gone, which uncovers attackers behind them.
    for (let bits = low; bits !== 0; bits = withoutLowest(bits)) {
      if (!meet(BETWEEN, byPair(square, lowestSquare(bits, 0)), waiting, 0))
        return lowestSquare(bits, 0);
    }
    for (let bits = high; bits !== 0; bits = withoutLowest(bits)) {
      if (!meet(BETWEEN, byPair(square, lowestSquare(bits, 1)), waiting, 0))
        return lowestSquare(bits, 1);
    }
  }
  return NO_SQUARE;
}
