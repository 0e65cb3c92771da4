/*
 * Kittinger's stock sacrifices (Marsland's workshop report, section 4): a few standard attacks on the
 * king are known by sight, tried early, never pruned and searched deeper. Squares are the attacker's,
 * as if White.
 */
import type { Board } from '../../chess/board';
import { destinationOf, originOf } from '../../chess/move';
import {
  BISHOP,
  colourOf,
  EMPTY,
  KING,
  KNIGHT,
  PAWN,
  QUEEN,
  relativeSquare,
  typeOf,
} from '../../chess/piece';

export const SACRIFICE_PLIES = 2;

const squaresOf = (names: string): number[] =>
  names.split(' ').map((name) => name.charCodeAt(0) - 97 + 8 * (Number(name[1]) - 1));

/** A man takes a pawn beside the king, with each of its helpers on one of these squares. */
const PLANS = [
  // The Greek gift: Bxh7+, Ng5+ and Qh5.
  { man: BISHOP, takes: 'h7', king: 'g8', knight: 'f3 h3 e4 g5', queen: 'd1 e2 f3 g4 h5 d3 c2' },
  // The second bishop of Lasker's double sacrifice.
  { man: BISHOP, takes: 'g7', king: 'g8', queen: 'h5 g4 g3 h3' },
  // Bxh6, and the queen recaptures.
  { man: BISHOP, takes: 'h6', king: 'g8 h7', queen: 'd2 c1 e3 f4 g3 h3 h4 h5' },
  // Bxf7+, and a knight checks.
  { man: BISHOP, takes: 'f7', king: 'e8 g8', knight: 'f3 e5 g5' },
  // The Fried Liver: Nxf7, and the queen checks.
  { man: KNIGHT, takes: 'f7', king: 'e8', queen: 'd1 e2 f3 h5' },
].map(({ man, takes, king, knight, queen }) => ({
  man,
  target: squaresOf(takes)[0],
  king: squaresOf(king),
  helpers: [
    ...(knight ? [{ type: KNIGHT, squares: squaresOf(knight) }] : []),
    ...(queen ? [{ type: QUEEN, squares: squaresOf(queen) }] : []),
  ],
}));

export function isStockSacrifice({ squares, side }: Board, move: number): boolean {
  const to = destinationOf(move);
  if (typeOf(squares[to]) !== PAWN) return false;
  const stands = (colour: number, type: number, places: number[]): boolean =>
    places.some((place) => {
      const man = squares[relativeSquare(side, place)];
      return man !== EMPTY && colourOf(man) === colour && typeOf(man) === type;
    });
  return PLANS.some(
    ({ man, target, king, helpers }) =>
      target === relativeSquare(side, to) &&
      typeOf(squares[originOf(move)]) === man &&
      stands(side ^ 1, KING, king) &&
      helpers.every((helper) => stands(side, helper.type, helper.squares)),
  );
}
