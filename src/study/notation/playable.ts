// Whether men stand so that chess can be played. How they got there is not asked.
import { Men } from '../../engine/chess/men';
import {
  BISHOP,
  BLACK,
  EMPTY,
  KING,
  kingDistance,
  KNIGHT,
  PAWN,
  QUEEN,
  rankOf,
  ROOK,
  typeOf,
  WHITE,
} from '../../engine/chess/piece';
import { makeSquareName, SIDE_NAMES } from './names';

function menOn(squares: Uint8Array): Men {
  const men = new Men();
  squares.forEach((piece, square) => {
    if (piece !== EMPTY) men.put(piece, square);
  });
  return men;
}

/** Why neither side could play from here, or null. */
export function whyImpossible(squares: Uint8Array): string | null {
  const men = menOn(squares);
  const material = wrongMaterial(men, WHITE) ?? wrongMaterial(men, BLACK);
  if (material) return material;

  const stray = squares.findIndex((piece, at) => typeOf(piece) === PAWN && rankOf(at) % 7 === 0);
  if (stray >= 0) return `A pawn stands on ${makeSquareName(stray)}, on a back rank.`;
  if (kingDistance(men.kings[WHITE], men.kings[BLACK]) === 1) {
    return 'The kings stand next to each other, so the side not to move is in check.';
  }
  const bothInCheck = [WHITE, BLACK].every((side) => men.isAttacked(men.kings[side], side ^ 1));
  return bothInCheck ? 'Both kings are in check, so the side not to move is in check.' : null;
}

/** Why it cannot be this side's move, or null. */
export function whyNotToMove(squares: Uint8Array, side: number): string | null {
  const men = menOn(squares);
  return men.isAttacked(men.kings[side ^ 1], side)
    ? `${SIDE_NAMES[side ^ 1]} is in check, but it is ${SIDE_NAMES[side]}'s move.`
    : null;
}

function wrongMaterial(men: Men, colour: number): string | null {
  const name = SIDE_NAMES[colour];
  const kings = men.count(colour, KING);
  if (kings === 0) return `${name} has no king.`;
  if (kings > 1) return `${name} has ${kings} kings.`;

  const pawns = men.count(colour, PAWN);
  if (pawns > 8) return `${name} has ${pawns} pawns, which is impossible material.`;
  // This also keeps the number of legal moves within the engine's buffers.
  const beyond = (type: number, usual: number) => Math.max(0, men.count(colour, type) - usual);
  const promoted = beyond(KNIGHT, 2) + beyond(BISHOP, 2) + beyond(ROOK, 2) + beyond(QUEEN, 1);
  if (pawns + promoted <= 8) return null;
  return `${name} has impossible material: more extra pieces (${promoted}) than missing pawns (${8 - pawns}) to have promoted.`;
}

// Variants are recognised only to be refused by name.

export const unsupported = (variant: string): string =>
  `This is the variant ${variant}, and Plyscope plays standard chess only.`;

/** The variant that a FEN's extra marks belong to, or null. */
export function variantOfFen([placement, ...rest]: string[]): string | null {
  if (rest.some((field) => /^\+?\d\+\d$/.test(field))) return 'Three-check';
  if (
    /^([^/]+\/){7}[^/[]+(\[[pnbrq-]*\]$|\/[pnbrq]{1,7}$)|^([^/]*\/)*[^/]*[nbrq]~/i.test(
      placement.slice(0, 200),
    )
  )
    return 'Crazyhouse';
  const pawns = placement.slice(0, 200).split('P').length - 1;
  return pawns > 16 && !placement.includes('K') ? 'Horde' : null;
}
