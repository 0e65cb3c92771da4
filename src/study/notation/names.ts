import {
  BLACK,
  colourOf,
  fileOf,
  makePiece,
  makeSquare,
  NO_SQUARE,
  rankOf,
  typeOf,
  WHITE,
} from '../../engine/chess/piece';

const FILES = 'abcdefgh';
const LETTERS = ' PNBRQK';

export const SIDE_NAMES = ['White', 'Black'] as const;
/** As records have them. */
export const SIDE_IDS = ['white', 'black'] as const;

export const makeSquareName = (square: number): string =>
  `${FILES[fileOf(square)]}${rankOf(square) + 1}`;

export const parseSquareName = (name: string): number =>
  /^[a-h][1-8]$/.test(name) ? makeSquare(FILES.indexOf(name[0]), Number(name[1]) - 1) : NO_SQUARE;

export const typeLetter = (type: number): string => LETTERS[type];

export const makePieceLetter = (piece: number): string =>
  colourOf(piece) === WHITE ? typeLetter(typeOf(piece)) : typeLetter(typeOf(piece)).toLowerCase();

export function parsePieceLetter(letter: string): number | null {
  if (!/^[pnbrqk]$/i.test(letter)) return null;
  const upper = letter.toUpperCase();
  return makePiece(letter === upper ? WHITE : BLACK, parseTypeLetter(upper));
}

/** The piece type of a capital letter, or -1. */
export const parseTypeLetter = (letter: string): number => LETTERS.indexOf(letter);
