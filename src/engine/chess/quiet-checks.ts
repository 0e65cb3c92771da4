import { countBoth, fixedSet, lowestSquare, meet, stepped, withoutLowest } from './bitboard';
import type { Board } from './board';
import { givesCheck, uncoversKing } from './checks';
import {
  BETWEEN,
  byColour,
  byPair,
  DIAGONAL_RAYS,
  findDiagonalReach,
  findReach,
  findStraightReach,
  KNIGHT_ATTACKS,
  PAWN_ATTACKS,
  reach,
  STRAIGHT_RAYS,
} from './geometry';
import { ALL, setOf } from './men';
import { DOUBLE_STEP, kindOf, makeMove, PLAIN } from './move';
import { generateQuiets } from './movegen';
import { BISHOP, KNIGHT, PAWN, QUEEN, ROOK, WHITE } from './piece';

/** By piece type: the empty squares from which it would check. */
const checking = fixedSet(QUEEN + 1);

/**
 * Writes the checks that capture nothing, but for castling and under-promotion.
 * The side to move must not be in check.
 */
export function generateQuietChecks(board: Board, stack: Int32Array, start: number): number {
  return mayCheckByPawn(board) || mayUncoverCheck(board)
    ? siftChecks(board, stack, start)
    : addPieceChecks(board, stack, start);
}

function mayCheckByPawn({ sets, side, kings, occupied }: Board): boolean {
  const pawns = setOf(side, PAWN);
  const at = byColour(side ^ 1, kings[side ^ 1]);
  const low = stepped(sets[pawns], sets[pawns + 1], side, 0) & ~occupied[0];
  const high = stepped(sets[pawns], sets[pawns + 1], side, 1) & ~occupied[1];
  const byOneStep = (low & PAWN_ATTACKS[at]) | (high & PAWN_ATTACKS[at + 1]);
  const fourthRank = side === WHITE ? (low << 8) & 0xff000000 : (high >>> 8) & 0xff;
  return (byOneStep | (fourthRank & PAWN_ATTACKS[at + side])) !== 0;
}

/** Whether one of its own men stands alone between a slider and the enemy king. */
function mayUncoverCheck({ sets, side, kings, occupied }: Board): boolean {
  const king = kings[side ^ 1];
  const own = setOf(side, ALL);
  for (let half = 0; half < 2; half++) {
    const queens = sets[own + QUEEN * 2 + half];
    let aiming =
      (DIAGONAL_RAYS[king * 2 + half] & (sets[own + BISHOP * 2 + half] | queens)) |
      (STRAIGHT_RAYS[king * 2 + half] & (sets[own + ROOK * 2 + half] | queens));
    for (; aiming !== 0; aiming = withoutLowest(aiming)) {
      const between = byPair(king, lowestSquare(aiming, half));
      const men = countBoth(BETWEEN[between] & occupied[0], BETWEEN[between + 1] & occupied[1]);
      if (men === 1 && meet(BETWEEN, between, sets, own)) return true;
    }
  }
  return false;
}

/** The slow way, for the few positions that need it. */
function siftChecks(board: Board, stack: Int32Array, start: number): number {
  const listed = generateQuiets(board, stack, start);
  let end = start;
  for (let i = start; i < listed; i++) {
    if (kindOf(stack[i]) <= DOUBLE_STEP && givesCheck(board, stack[i])) stack[end++] = stack[i];
  }
  return end;
}

function addPieceChecks(board: Board, stack: Int32Array, start: number): number {
  const { sets, side, occupied } = board;
  findCheckingSquares(board.kings[side ^ 1], occupied);
  let end = start;
  for (let at = KNIGHT * 2; at < checking.length; at++) {
    const type = at >> 1;
    if ((checking[type * 2] | checking[type * 2 + 1]) === 0) continue;
    for (let men = sets[setOf(side, ALL) + at]; men !== 0; men = withoutLowest(men)) {
      const from = lowestSquare(men, at & 1);
      findReach(type, from, occupied);
      for (let half = 0; half < 2; half++) {
        let targets = reach[half] & checking[type * 2 + half];
        for (; targets !== 0; targets = withoutLowest(targets)) {
          const move = makeMove(from, lowestSquare(targets, half), PLAIN);
          if (!uncoversKing(board, move, side ^ 1)) stack[end++] = move;
        }
      }
    }
  }
  return end;
}

function findCheckingSquares(king: number, occupied: Int32Array): void {
  findDiagonalReach(king, occupied);
  checking[BISHOP * 2] = reach[0] & ~occupied[0];
  checking[BISHOP * 2 + 1] = reach[1] & ~occupied[1];
  findStraightReach(king, occupied);
  for (let half = 0; half < 2; half++) {
    checking[KNIGHT * 2 + half] = KNIGHT_ATTACKS[king * 2 + half] & ~occupied[half];
    checking[ROOK * 2 + half] = reach[half] & ~occupied[half];
    checking[QUEEN * 2 + half] = checking[BISHOP * 2 + half] | checking[ROOK * 2 + half];
  }
}
