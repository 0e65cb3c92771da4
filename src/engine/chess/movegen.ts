// Legal moves, in an order that depends on the position alone.
import { MAX_MOVES } from '../game/game';
import {
  bitOf,
  countBoth,
  fixedSet,
  halfOf,
  lowestSquare,
  meet,
  sideways,
  stepped,
  withoutLowest,
} from './bitboard';
import type { Board } from './board';
import { evasions, findChecksAndPins, pinned } from './checks';
import {
  BETWEEN,
  byColour,
  byPair,
  DIAGONAL_RAYS,
  diagonalEntry,
  FALLING,
  fileEntry,
  findReach,
  KING_ATTACKS,
  KNIGHT_ATTACKS,
  LINE_ATTACKS,
  PAWN_ATTACKS,
  rankEntry,
  RAY_THROUGH,
  reach,
  RISING,
  STRAIGHT_RAYS,
} from './geometry';
import { ALL, setOf } from './men';
import {
  CASTLING,
  CASTLING_RIGHTS,
  DOUBLE_STEP,
  EN_PASSANT,
  makeMove,
  PLAIN,
  PROMOTION,
  rookDestination,
} from './move';
import {
  EMPTY,
  forward,
  KING,
  KNIGHT,
  NO_SQUARE,
  PAWN,
  QUEEN,
  rankOf,
  relativeSquare,
  ROOK,
  typeOf,
  WHITE,
} from './piece';

// The kinds of move to generate.
const CAPTURES = 1;
const QUIETS = 2;
/** The pieces' moves are then counted a set at a time, and not written. */
const COUNT_ONLY = 4;

/** Writes every legal move into `stack` from `start` on, and returns the index after the last. */
export function generateMoves(board: Board, stack: Int32Array, start: number): number {
  return generate(board, stack, start, CAPTURES | QUIETS);
}

/** The same for captures and promotions to a queen. */
export function generateCaptures(board: Board, stack: Int32Array, start: number): number {
  return generate(board, stack, start, CAPTURES);
}

/** The same for all other moves. */
export function generateQuiets(board: Board, stack: Int32Array, start: number): number {
  return generate(board, stack, start, QUIETS);
}

const scratch = new Int32Array(MAX_MOVES);

export function countMoves(board: Board): number {
  return generate(board, scratch, 0, CAPTURES | QUIETS | COUNT_ONLY);
}

/** Allocates, so it is for roots and notation, never for a search's nodes. */
export function legalMoves(board: Board): number[] {
  const count = generateMoves(board, scratch, 0);
  // `Array.from` would take several times as long as listing them.
  const moves = [];
  for (let i = 0; i < count; i++) moves.push(scratch[i]);
  return moves;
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

function generate(board: Board, stack: Int32Array, start: number, kinds: number): number {
  const { sets, side, occupied } = board;
  for (let half = 0; half < 2; half++) {
    const enemies = sets[setOf(side ^ 1, ALL) + half];
    wanted[half] = (kinds & CAPTURES ? enemies : 0) | (kinds & QUIETS ? ~occupied[half] : 0);
  }
  const checks = findChecksAndPins(board);
  let end = start;
  if (checks < 2) {
    end = addPawnMoves(board, stack, end, kinds);
    if (board.enPassant !== NO_SQUARE && kinds & CAPTURES) end = addEnPassant(board, stack, end);
    end = addPieceMoves(board, stack, end, kinds);
  }
  if (kinds & QUIETS && checks === 0 && board.castling !== 0) end = addCastling(board, stack, end);
  return addKingMoves(board, stack, end);
}

function addPieceMoves(board: Board, stack: Int32Array, start: number, kinds: number): number {
  const { sets, side, squares, occupied } = board;
  const king = board.kings[side];
  // `findReach` is written out, as the call would cost more than the work.
  const lines = LINE_ATTACKS;
  const leaps = KNIGHT_ATTACKS;
  const pins = pinned;
  const menLow = occupied[0];
  const menHigh = occupied[1];
  const wantedLow = wanted[0] & evasions[0];
  const wantedHigh = wanted[1] & evasions[1];
  let end = start;
  for (let half = 0; half < 2; half++) {
    const own = setOf(side, ALL) + half;
    let pieces = sets[own] ^ sets[own + PAWN * 2] ^ sets[own + KING * 2];
    for (; pieces !== 0; pieces = withoutLowest(pieces)) {
      const from = lowestSquare(pieces, half);
      const type = typeOf(squares[from]);
      let low = 0;
      let high = 0;
      if (type === KNIGHT) {
        low = leaps[from << 1];
        high = leaps[(from << 1) | 1];
      } else if (type !== ROOK) {
        const rising = diagonalEntry(RISING, from, menLow, menHigh);
        const falling = diagonalEntry(FALLING, from, menLow, menHigh);
        low = lines[rising] | lines[falling];
        high = lines[rising | 1] | lines[falling | 1];
      }
      if (type >= ROOK) {
        const along = fileEntry(from, menLow, menHigh);
        const across = rankEntry(from, menLow, menHigh);
        low |= lines[along] | lines[across];
        high |= lines[along | 1] | lines[across | 1];
      }
      low &= wantedLow;
      high &= wantedHigh;
      if ((pins[half] & bitOf(from)) !== 0) {
        low &= RAY_THROUGH[byPair(king, from)];
        high &= RAY_THROUGH[byPair(king, from) + 1];
      }
      if (kinds & COUNT_ONLY) {
        end += countBoth(low, high);
        continue;
      }
      for (; low !== 0; low = withoutLowest(low)) stack[end++] = from | (lowestSquare(low, 0) << 6);
      for (; high !== 0; high = withoutLowest(high))
        stack[end++] = from | (lowestSquare(high, 1) << 6);
    }
  }
  return end;
}

function addPawnMoves(board: Board, stack: Int32Array, start: number, kinds: number): number {
  const { sets, side, occupied } = board;
  const step = forward(side);
  const takes = PAWN_ATTACKS;
  const open = evasions;
  const asked = wanted;
  const pins = pinned;
  let end = start;
  for (let half = 0; half < 2; half++) {
    let pawns = sets[setOf(side, PAWN) + half];
    if (kinds === CAPTURES) pawns &= mayCaptureOrPromote(board, half);
    for (; pawns !== 0; pawns = withoutLowest(pawns)) {
      const from = lowestSquare(pawns, half);
      const rank = rankOf(relativeSquare(side, from));
      // All of one pawn's destinations lie in one half of the board.
      const ahead = halfOf(from + step);
      let bits = bitOf(from + step) & ~occupied[ahead];
      if (rank === 1 && bits !== 0) bits |= bitOf(from + 2 * step) & ~occupied[ahead];
      bits |= takes[byColour(side, from) + ahead] & sets[setOf(side ^ 1, ALL) + ahead];
      bits &= rank === 6 ? open[ahead] : open[ahead] & asked[ahead];
      if ((pins[half] & bitOf(from)) !== 0)
        bits &= RAY_THROUGH[byPair(board.kings[side], from) + ahead];
      for (; bits !== 0; bits = withoutLowest(bits)) {
        const to = lowestSquare(bits, ahead);
        if (rank === 6) end = addPromotions(from, to, stack, end, kinds);
        else stack[end++] = makeMove(from, to, to - from === 2 * step ? DOUBLE_STEP : PLAIN);
      }
    }
  }
  return end;
}

/** The squares of one half from which a pawn of the side to move would. */
function mayCaptureOrPromote({ sets, side }: Board, half: number): number {
  const enemies = setOf(side ^ 1, ALL);
  const behind = stepped(sets[enemies], sets[enemies + 1], side ^ 1, half);
  const seventhRank = side === half ? 0 : side === WHITE ? 0xff0000 : 0xff00;
  return sideways(behind) | seventhRank;
}

function addPromotions(from: number, to: number, stack: Int32Array, start: number, kinds: number) {
  const least = kinds & QUIETS ? KNIGHT : QUEEN;
  let end = start;
  for (let type = kinds & CAPTURES ? QUEEN : ROOK; type >= least; type--)
    stack[end++] = makeMove(from, to, PROMOTION + type);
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

/** The number of legal lines of exactly `depth` plies. The last ply is counted, not played. */
export function perft(board: Board, depth: number): number {
  return depth === 0 ? 1 : countLeaves(board, depth, new Int32Array(depth * MAX_MOVES), 0);
}

function countLeaves(board: Board, depth: number, stack: Int32Array, start: number): number {
  if (depth === 1) return countMoves(board);
  const end = generateMoves(board, stack, start);
  let leaves = 0;
  for (let i = start; i < end; i++) {
    board.play(stack[i]);
    leaves += countLeaves(board, depth - 1, stack, end);
    board.undo();
  }
  return leaves;
}
