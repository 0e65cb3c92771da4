// The attack on a king. Its signs are summed into a danger, which is squared, as they multiply.
import { countBits, countBoth, fixedSet, tabulate } from '../chess/bitboard';
import type { Board } from '../chess/board';
import { findDiagonalReach, findStraightReach, KNIGHT_ATTACKS, reach } from '../chess/geometry';
import { ALL, setOf } from '../chess/men';
import { BISHOP, fileOf, KING, KNIGHT, QUEEN, rankOf, ROOK } from '../chess/piece';
import {
  ATTACK,
  KING_FLIGHT,
  OPEN_KING_LINE,
  SAFE_CHECK,
  UNSAFE_CHECK,
  WEAK_KING_SQUARE,
  weigh,
} from './features';
import { attacked, pair, signOf, TWICE } from './terms';

/** By the king's colour and square: the squares around it, and three more in front. */
export const KING_ZONE = tabulate(128, (index, square) => {
  const ahead = (rankOf(square) - rankOf(index & 63)) * signOf(index >> 6);
  return (
    Math.abs(fileOf(square) - Math.min(6, Math.max(1, fileOf(index)))) <= 1 &&
    ahead >= -1 &&
    ahead <= 2
  );
});

/** By the attacker's colour: how many of its pieces reach the zone, then the danger so far. */
export const pressure = fixedSet(2);

/** By the king's colour, in the position evaluated last. */
export const dangers = fixedSet();

export const MOST_DANGER = 900;
/** The middlegame value is the danger squared, and the endgame value the danger, each so shifted. */
export const DANGER_SHIFTS = { middlegame: 9, endgame: 3 };

/** What `colour`'s attack is worth to it. `attacked` must be complete. */
export function kingAttack(board: Board, colour: number): number {
  const { sets } = board;
  const hasQueen = (sets[setOf(colour, QUEEN)] | sets[setOf(colour, QUEEN) + 1]) !== 0;
  dangers[colour ^ 1] = 0;
  if (pressure[colour * 2] < (hasQueen ? 1 : 2)) return 0;
  const signs =
    weigh(ATTACK + (hasQueen ? 1 : 0), colour, 1) +
    ringDanger(board, colour) +
    checkDanger(board, colour);
  const danger = Math.max(0, Math.min(MOST_DANGER, pressure[colour * 2 + 1] + signs));
  dangers[colour ^ 1] = danger;
  return pair(
    Math.imul(danger, danger) >> DANGER_SHIFTS.middlegame,
    danger >> DANGER_SHIFTS.endgame,
  );
}

/** Where a checking piece could not be taken, or only by a king or queen that is then lost. */
const safe = fixedSet();

function ringDanger(board: Board, colour: number): number {
  const weak = findWeakSquares(board, colour, 0) + findWeakSquares(board, colour, 1);
  const flights = countBits(flightsIn(board, colour, 0) | flightsIn(board, colour, 1));
  return weigh(WEAK_KING_SQUARE, colour, weak) + weigh(KING_FLIGHT, colour, flights);
}

/** Fills a half of `safe`, and counts the weak squares next to the king. */
function findWeakSquares({ sets }: Board, colour: number, half: number): number {
  const own = setOf(colour, ALL) | half;
  const enemy = setOf(colour ^ 1, ALL) | half;
  const ring = attacked[enemy + KING * 2];
  const thinlyHeld = ~attacked[enemy] | ring | attacked[enemy + QUEEN * 2];
  const weak = attacked[own] & ~attacked[enemy + TWICE * 2] & thinlyHeld;
  safe[half] = ~sets[own] & (~attacked[enemy] | (weak & attacked[own + TWICE * 2]));
  return (weak & ring) === 0 ? 0 : countBits(weak & ring);
}

function flightsIn({ sets }: Board, colour: number, half: number): number {
  const enemy = setOf(colour ^ 1, ALL) | half;
  return attacked[enemy + KING * 2] & ~sets[enemy] & ~attacked[setOf(colour, ALL) | half];
}

function checkDanger(board: Board, colour: number): number {
  const king = board.kings[colour ^ 1];
  reach[0] = KNIGHT_ATTACKS[king * 2];
  reach[1] = KNIGHT_ATTACKS[king * 2 + 1];
  let danger = checksBy(board, colour, KNIGHT);
  findDiagonalReach(king, board.occupied);
  danger += checksBy(board, colour, BISHOP);
  const low = reach[0];
  const high = reach[1];
  findStraightReach(king, board.occupied);
  danger += checksBy(board, colour, ROOK);
  reach[0] |= low;
  reach[1] |= high;
  const open = countBoth(reach[0] & ~board.occupied[0], reach[1] & ~board.occupied[1]);
  return danger + checksBy(board, colour, QUEEN) + weigh(OPEN_KING_LINE, colour, open);
}

/** `reach` holds the squares from which such a piece would check. */
function checksBy({ sets }: Board, colour: number, type: number): number {
  const low = reach[0] & attacked[setOf(colour, type)] & ~sets[setOf(colour, ALL)];
  const high = reach[1] & attacked[setOf(colour, type) + 1] & ~sets[setOf(colour, ALL) + 1];
  if ((low | high) === 0) return 0;
  return weigh(
    ((low & safe[0]) | (high & safe[1])) !== 0 ? SAFE_CHECK + type : UNSAFE_CHECK,
    colour,
    1,
  );
}
