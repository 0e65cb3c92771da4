// Legal moves, in an order that depends on the position alone.
import { MAX_MOVES } from '../game/game';
import { bitOf, contains, fixedSet, halfOf, lowestSquare, meet, withoutLowest } from './bitboard';
import type { Board } from './board';
import { CASTLING_RIGHTS, rookDestination } from './castling';
import {
  BETWEEN,
  byColour,
  byPair,
  DIAGONAL_RAYS,
  KING_ATTACKS,
  PAWN_ATTACKS,
  RAY_THROUGH,
  STRAIGHT_RAYS,
} from './geometry';
import { evasions, findChecksAndPins, pinned } from './king-safety';
import { ALL, setOf } from './men';
import { CASTLING, DOUBLE_STEP, EN_PASSANT, makeMove, PLAIN, PROMOTION } from './move';
import { EMPTY, KING, KNIGHT, PAWN, QUEEN, typeOf } from './piece';
import { findReach, reach } from './reach';
import { forward, NO_SQUARE, rankOf, relativeSquare } from './square';

/** Writes every legal move into `stack` from `start` on, and returns the index after the last. */
export function generateMoves(board: Board, stack: Int32Array, start: number): number {
  return generate(board, stack, start, true);
}

/** The same for captures and promotions to a queen. */
export function generateCaptures(board: Board, stack: Int32Array, start: number): number {
  return generate(board, stack, start, false);
}

const scratch = new Int32Array(MAX_MOVES);

/** Allocates, so it is for roots and notation, never for a search's nodes. */
export function legalMoves(board: Board): number[] {
  return Array.from(scratch.subarray(0, generateMoves(board, scratch, 0)));
}

export function hasLegalMove(board: Board, inCheck: boolean): boolean {
  return (!inCheck && hasFreeMan(board)) || generateMoves(board, scratch, 0) > 0;
}

/** A man off its king's lines cannot be pinned, so one with room to move rules out stalemate. */
function hasFreeMan(board: Board): boolean {
  const { sets, side, squares } = board;
  const own = setOf(side, ALL);
  for (let half = 0; half < 2; half++) {
    const king = board.kings[side] * 2 + half;
    let men =
      sets[own + half] &
      ~(STRAIGHT_RAYS[king] | DIAGONAL_RAYS[king] | sets[setOf(side, KING) + half]);
    for (; men !== 0; men = withoutLowest(men)) {
      const from = lowestSquare(men, half);
      const type = typeOf(squares[from]);
      if (type === PAWN) {
        if (squares[from + forward(side)] === EMPTY) return true;
      } else {
        findReach(type, from, board.occupied);
        if (((reach[0] & ~sets[own]) | (reach[1] & ~sets[own + 1])) !== 0) return true;
      }
    }
  }
  return false;
}

/** The squares that this call's moves may end on, checks and pins aside. */
const wanted = fixedSet();

function generate(board: Board, stack: Int32Array, start: number, quiets: boolean): number {
  const { sets, side } = board;
  for (let half = 0; half < 2; half++) {
    wanted[half] = quiets ? ~sets[setOf(side, ALL) + half] : sets[setOf(side ^ 1, ALL) + half];
  }
  const checks = findChecksAndPins(board);
  let end = start;
  if (checks < 2) {
    end = addPawnMoves(board, stack, end, quiets);
    if (board.enPassant !== NO_SQUARE) end = addEnPassant(board, stack, end);
    end = addPieceMoves(board, stack, end);
  }
  if (quiets && checks === 0 && board.castling !== 0) end = addCastling(board, stack, end);
  return addKingMoves(board, stack, end);
}

/** Narrows `reach` to the squares on which the man from `from` leaves its king safe. */
function keepLegal(board: Board, from: number): void {
  reach[0] &= evasions[0];
  reach[1] &= evasions[1];
  if (!contains(pinned, 0, from)) return;
  const ray = byPair(board.kings[board.side], from);
  reach[0] &= RAY_THROUGH[ray];
  reach[1] &= RAY_THROUGH[ray + 1];
}

function addPieceMoves(board: Board, stack: Int32Array, start: number): number {
  const { sets, side, squares } = board;
  const king = board.kings[side];
  let end = start;
  for (let half = 0; half < 2; half++) {
    let pieces = sets[setOf(side, ALL) + half] & ~sets[setOf(side, PAWN) + half];
    if (halfOf(king) === half) pieces ^= bitOf(king);
    for (; pieces !== 0; pieces = withoutLowest(pieces)) {
      const from = lowestSquare(pieces, half);
      findReach(typeOf(squares[from]), from, board.occupied);
      keepLegal(board, from);
      for (let bits = reach[0] & wanted[0]; bits !== 0; bits = withoutLowest(bits)) {
        stack[end++] = makeMove(from, lowestSquare(bits, 0), PLAIN);
      }
      for (let bits = reach[1] & wanted[1]; bits !== 0; bits = withoutLowest(bits)) {
        stack[end++] = makeMove(from, lowestSquare(bits, 1), PLAIN);
      }
    }
  }
  return end;
}

function addPawnMoves(board: Board, stack: Int32Array, start: number, quiets: boolean): number {
  const { sets, side, occupied } = board;
  const step = forward(side);
  let end = start;
  for (let half = 0; half < 2; half++) {
    for (let pawns = sets[setOf(side, PAWN) + half]; pawns !== 0; pawns = withoutLowest(pawns)) {
      const from = lowestSquare(pawns, half);
      const rank = rankOf(relativeSquare(side, from));
      // All of one pawn's destinations lie in one half of the board.
      const ahead = halfOf(from + step);
      let bits = PAWN_ATTACKS[byColour(side, from) + ahead] & sets[setOf(side ^ 1, ALL) + ahead];
      if ((quiets || rank === 6) && board.squares[from + step] === EMPTY) {
        bits |= bitOf(from + step);
        if (rank === 1) bits |= bitOf(from + 2 * step) & ~occupied[ahead];
      }
      if (bits === 0) continue;
      reach[ahead] = bits;
      keepLegal(board, from);
      for (bits = reach[ahead]; bits !== 0; bits = withoutLowest(bits)) {
        const to = lowestSquare(bits, ahead);
        if (rank === 6) end = addPromotions(from, to, stack, end, quiets ? KNIGHT : QUEEN);
        else stack[end++] = makeMove(from, to, to - from === 2 * step ? DOUBLE_STEP : PLAIN);
      }
    }
  }
  return end;
}

function addPromotions(from: number, to: number, stack: Int32Array, start: number, least: number) {
  let end = start;
  for (let type = QUEEN; type >= least; type--) stack[end++] = makeMove(from, to, PROMOTION + type);
  return end;
}

function addEnPassant(board: Board, stack: Int32Array, start: number): number {
  const { side, enPassant } = board;
  const half = halfOf(enPassant);
  const neighbours = PAWN_ATTACKS[byColour(side ^ 1, enPassant) + half];
  let end = start;
  let takers = neighbours & board.sets[setOf(side, PAWN) + half];
  for (; takers !== 0; takers = withoutLowest(takers)) {
    const from = lowestSquare(takers, half);
    if (board.isEnPassantLegal(from, enPassant)) {
      stack[end++] = makeMove(from, enPassant, EN_PASSANT);
    }
  }
  return end;
}

function addCastling(board: Board, stack: Int32Array, start: number): number {
  const enemy = board.side ^ 1;
  let end = start;
  for (let i = board.side * 2; i < board.side * 2 + 2; i++) {
    const { bit, king, kingTo, rook } = CASTLING_RIGHTS[i];
    if ((board.castling & bit) === 0 || meet(BETWEEN, byPair(king, rook), board.occupied, 0)) {
      continue;
    }
    if (board.isAttacked(rookDestination(king, kingTo), enemy)) continue;
    if (!board.isAttacked(kingTo, enemy)) stack[end++] = makeMove(king, kingTo, CASTLING);
  }
  return end;
}

function addKingMoves(board: Board, stack: Int32Array, start: number): number {
  const king = board.kings[board.side];
  let end = start;
  // Lifted, so that the king does not hide the squares behind it from a slider.
  board.occupied[halfOf(king)] ^= bitOf(king);
  for (let half = 0; half < 2; half++) {
    let bits = KING_ATTACKS[king * 2 + half] & wanted[half];
    for (; bits !== 0; bits = withoutLowest(bits)) {
      const to = lowestSquare(bits, half);
      if (!board.isAttacked(to, board.side ^ 1)) stack[end++] = makeMove(king, to, PLAIN);
    }
  }
  board.occupied[halfOf(king)] ^= bitOf(king);
  return end;
}
