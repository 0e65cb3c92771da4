/*
 * A fortress that can be proved: a wall of locked pawns, with the defending king pacing behind it.
 *
 * The defender moves only his king, and takes nothing that he is offered. No pawn can then move again,
 * provided that none of the attacker's men can ever take one. So each of those men is flooded over every
 * square that it could reach, and the wall stands if none touches a pawn, or two squares for the king.
 *
 * A wall may first have to be built with checks, as in Rudolph's study. Those are searched in full.
 */
import { contains } from '../../engine/chess/bitboard';
import { afterMove, type Board } from '../../engine/chess/board';
import { givesCheck } from '../../engine/chess/checks';
import {
  byColour,
  DIAGONAL_RAYS,
  KING_ATTACKS,
  KNIGHT_ATTACKS,
  PAWN_ATTACKS,
  STRAIGHT_RAYS,
} from '../../engine/chess/geometry';
import { originOf } from '../../engine/chess/move';
import { legalMoves } from '../../engine/chess/movegen';
import {
  BISHOP,
  colourOf,
  EMPTY,
  forward,
  KING,
  KNIGHT,
  makePiece,
  NO_SQUARE,
  PAWN,
  QUEEN,
  ROOK,
  typeOf,
} from '../../engine/chess/piece';

const SQUARES = Array.from({ length: 64 }, (_, square) => square);
const squaresIn = (sets: Int32Array, at: number, among = SQUARES): number[] =>
  among.filter((square) => contains(sets, at, square));

/** A slider gets wherever it can by single steps. */
function stepsFrom(type: number, from: number): number[] {
  const steps = squaresIn(type === KNIGHT ? KNIGHT_ATTACKS : KING_ATTACKS, 2 * from);
  if (type !== BISHOP && type !== ROOK) return steps;
  return squaresIn(type === BISHOP ? DIAGONAL_RAYS : STRAIGHT_RAYS, 2 * from, steps);
}

const pawnTargets = (colour: number, from: number): number[] =>
  squaresIn(PAWN_ATTACKS, byColour(colour, from));

/** Whether `defender` can pace for ever behind locked pawns, whoever is to move. */
export function standsBehindWall(board: Board, defender: number): boolean {
  const { squares } = board;
  const attacker = defender ^ 1;
  const menOf = (colour: number, type: number): number[] =>
    SQUARES.filter((square) => squares[square] === makePiece(colour, type));
  const isPawn = (square: number): boolean => typeOf(squares[square]) === PAWN;
  const isDefending = (square: number): boolean =>
    squares[square] !== EMPTY && colourOf(squares[square]) === defender;

  const pawns = menOf(attacker, PAWN);
  if (board.enPassant !== NO_SQUARE || !pawns.every((pawn) => isPawn(pawn + forward(attacker))))
    return false;
  const attacked = new Set(pawns.flatMap((pawn) => pawnTargets(attacker, pawn)));
  if ([...attacked].some(isDefending)) return false;

  const guarded = new Set(menOf(defender, PAWN).flatMap((pawn) => pawnTargets(defender, pawn)));
  for (const type of [KNIGHT, BISHOP, ROOK, QUEEN, KING]) {
    const reached = new Set(menOf(attacker, type));
    for (const from of reached)
      for (const to of stepsFrom(type, from)) {
        attacked.add(to);
        if (type === KING && guarded.has(to)) continue;
        if (!isPawn(to)) reached.add(to);
        else if (isDefending(to)) return false;
      }
  }
  const [king] = menOf(defender, KING);
  return (
    !attacked.has(king) &&
    stepsFrom(KING, king).some((to) => squares[to] === EMPTY && !attacked.has(to))
  );
}

const locks = (board: Board, move: number): boolean =>
  typeOf(board.squares[originOf(move)]) === PAWN &&
  afterMove(board, move, () => standsBehindWall(board, board.side ^ 1));

/** Checks that the defender may give, and positions that one proof may look at. */
const MOST = { checks: 6, nodes: 3000 };

/** Each check may bring one pawn into the wall, and so may the move after them. */
function couldLock({ squares }: Board, attacker: number): boolean {
  const pawns = SQUARES.filter((square) => squares[square] === makePiece(attacker, PAWN));
  const free = pawns.filter((pawn) => typeOf(squares[pawn + forward(attacker)]) !== PAWN);
  return pawns.length - free.length >= 2 && free.length <= MOST.checks + 1;
}

/** Whether `defender` has a wall, or can force one by checks and a last pawn move. A repetition on the way holds too. */
export function forcesWall(board: Board, defender: number): boolean {
  let nodes = 0;
  /** A line holds by a wall, or by a draw or a mate that needs none. */
  function outcome(checks: number, plies: number): 'wall' | 'held' | 'failed' {
    if (++nodes > MOST.nodes) return 'failed';
    if (standsBehindWall(board, defender)) return 'wall';
    if (board.occurrencesWithin(plies) > 0) return 'held';
    const after = (move: number, left: number) =>
      afterMove(board, move, () => outcome(left, plies + 1));
    const defends = board.side === defender;
    let found: 'wall' | 'held' | 'failed' = defends ? 'failed' : 'held';
    for (const move of legalMoves(board)) {
      if (defends && locks(board, move)) return 'wall';
      if (defends && (checks === 0 || !givesCheck(board, move))) continue;
      const own = after(move, checks - Number(defends));
      if (own === (defends ? 'wall' : 'failed')) return own;
      if (own === (defends ? 'held' : 'wall')) found = own;
    }
    return found;
  }
  if (!couldLock(board, defender ^ 1)) return standsBehindWall(board, defender);
  for (let checks = 0; checks <= MOST.checks; checks++)
    if (outcome(checks, 0) === 'wall') return true;
  return false;
}

/** The moves with which the side to move forces a wall. */
export function wallMoves(board: Board): number[] {
  const defender = board.side;
  return legalMoves(board).filter(
    (move) =>
      locks(board, move) ||
      (givesCheck(board, move) && afterMove(board, move, () => forcesWall(board, defender))),
  );
}
