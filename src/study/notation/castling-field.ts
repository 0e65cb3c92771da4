// The third field of a FEN.
import { CASTLING_RIGHTS } from '../../engine/chess/castling';
import { BLACK, EMPTY, KING, makePiece, ROOK, WHITE } from '../../engine/chess/piece';
import { accept, type Parsed, quote, refuse } from './parsed';
import { unsupported } from './variants';

const LETTERS = 'KQkq';
/** Shredder's FEN names the rook's file. */
const FILE_LETTERS = 'HAha';
const KING_FILE = 4;

export const makeCastling = (castling: number): string =>
  CASTLING_RIGHTS.map(({ bit }, i) => (castling & bit ? LETTERS[i] : '')).join('') || '-';

/** The letters of the rights whose king and rook are at home. */
export function possibleCastling(squares: Uint8Array): string[] {
  return CASTLING_RIGHTS.flatMap(({ colour, king, rook }, i) =>
    squares[king] === makePiece(colour, KING) && squares[rook] === makePiece(colour, ROOK)
      ? [LETTERS[i]]
      : [],
  );
}

export function parseCastling(
  text: string,
  squares: Uint8Array,
  warnings: string[],
): Parsed<number> {
  const without = { label: 'Load without castling', text: '-' };
  // Some programs keep each right's place with a dash or a zero: `K--q`.
  const letters = text.replace(/[-0]/g, '');
  if (letters === '') return accept(0);
  if (
    /^[KQkqA-Ha-h]{1,4}$/.test(letters) &&
    Array.from(letters).some((at) => isChess960(at, squares))
  )
    return refuse(`${unsupported('Chess960')} Its castling rights are ${text}.`, without);
  if (!/^[KQkqHAha]{1,4}$/.test(letters))
    return refuse(`Castling rights must be - or letters of KQkq, not ${quote(text)}.`, without);

  const possible = possibleCastling(squares);
  let castling = 0;
  for (const letter of new Set(letters)) {
    const right = (LETTERS + FILE_LETTERS).indexOf(letter) % 4;
    if (possible.includes(LETTERS[right])) castling |= CASTLING_RIGHTS[right].bit;
    else warnings.push(`Castling right ${letter} was dropped: its king or rook is not at home.`);
  }
  return accept(castling);
}

/** Whether the letter names a king and a rook that are there, but not on their usual squares. */
function isChess960(letter: string, squares: Uint8Array): boolean {
  const colour = letter < 'a' ? WHITE : BLACK;
  const rank = squares.subarray(colour * 56, colour * 56 + 8);
  const king = rank.indexOf(makePiece(colour, KING));
  const rook = makePiece(colour, ROOK);
  const name = letter.toLowerCase();
  const file =
    name === 'k'
      ? rank.lastIndexOf(rook)
      : name === 'q'
        ? rank.indexOf(rook)
        : 'abcdefgh'.indexOf(name);
  if (king < 0 || rank[file] !== rook || (king === KING_FILE && file % 7 === 0)) return false;
  // K and Q are far more often left over from a game in which the king or the rook has moved.
  return !'kq'.includes(name) || (!rank.includes(EMPTY) && file > king === (name === 'k'));
}
