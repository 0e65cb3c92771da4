// Reads and writes FEN. What is missing or stale is repaired with a warning, and the rest refused.
import { Board } from '../../engine/chess/board';
import { CASTLING_RIGHTS } from '../../engine/chess/move';
import {
  BLACK,
  EMPTY,
  fileOf,
  forward,
  KING,
  makePiece,
  makeSquare,
  NO_SQUARE,
  PAWN,
  rankOf,
  relativeSquare,
  ROOK,
  WHITE,
} from '../../engine/chess/piece';
import {
  makePieceLetter,
  makeSquareName,
  parsePieceLetter,
  parseSquareName,
  SIDE_NAMES,
} from './names';
import { accept, type Fix, fixesWithin, type Parsed, quote, type Refusal, refuse } from './parsed';
import { unsupported, variantOfFen, whyImpossible, whyNotToMove } from './playable';

export const START_FEN = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

export interface ReadFen {
  board: Board;
  /** What had to be repaired. */
  warnings: string[];
  /** Other readings, where one had to be chosen. */
  alternatives: Fix[];
}

const Field = { Board: 0, Side: 1, Castling: 2, EnPassant: 3, Clock: 4, Number: 5 } as const;
const DEFAULTS = ['', '', '-', '-', '0', '1'];
const SIDE_LETTERS = 'wb';
const SIDE_WORDS = [/^w(hite)?$/i, /^b(lack)?$/i];

/** Reads a FEN, of which only the board is required. */
export function parseFen(text: string): Parsed<ReadFen> {
  const fields = fieldsOf(text);
  const variant = variantOfFen(fields);
  if (variant) return refuse(unsupported(variant));
  const squares = parsePlacement(fields[Field.Board]);
  if (!squares.ok) return squares;
  if (fields.length > 6) {
    return refuse(`A FEN ends after six fields, but ${quote(fields[6])} follows.`, {
      label: 'Leave out the rest',
      text: fields.slice(0, 6).join(' '),
    });
  }
  const impossible = whyImpossible(squares.value);
  if (impossible) {
    const text = `${makePlacement(squares.value)} ${fields[Field.Side] === 'b' ? 'b' : 'w'}`;
    return refuse(impossible, { label: 'Mend it on a board', text, byHand: true });
  }
  return parseState(fields, squares.value);
}

/** Six fields or more. A missing one gets its default, and a missing side is empty. */
function fieldsOf(text: string): string[] {
  const fields = text
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .trim()
    .split(/\s+/);
  const isCount = (at: number) => /^\d+$/.test(fields[at] ?? '');
  if (fields.length < 6 && /^(-|(?=.)K?Q?k?q?)$/.test(fields[Field.Side] ?? '')) {
    fields.splice(Field.Side, 0, '');
  }
  for (const at of [Field.Castling, Field.EnPassant]) {
    if (fields.length === at + 2 && isCount(at) && isCount(at + 1)) fields.splice(at, 0, '-');
  }
  return [...fields, ...DEFAULTS.slice(fields.length)];
}

/** Reads the fields after the board. */
function parseState(fields: string[], squares: Uint8Array): Parsed<ReadFen> {
  const withField = (at: number) => (text: string) => fields.with(at, text).join(' ');
  const inField = (at: number, refusal: Refusal): Refusal => ({
    ...refusal,
    fixes: fixesWithin(refusal.fixes, withField(at)),
  });
  const warnings: string[] = [];

  const side = parseSide(fields, squares, warnings);
  if (!side.ok) return inField(Field.Side, side);
  const castling = parseCastling(fields[Field.Castling], squares, warnings);
  if (!castling.ok) return inField(Field.Castling, castling);
  const enPassant = parseEnPassant(fields[Field.EnPassant], squares, side.value, warnings);
  if (!enPassant.ok) return inField(Field.EnPassant, enPassant);
  const clock = parseCount('halfmove clock', fields[Field.Clock], 0, warnings);
  if (!clock.ok) return inField(Field.Clock, clock);
  const number = parseCount('move number', fields[Field.Number], 1, warnings);
  if (!number.ok) return inField(Field.Number, number);

  const board = new Board({
    squares,
    side: side.value,
    castling: castling.value,
    enPassant: enPassant.value,
    halfmoves: clock.value,
    fullmoves: number.value,
  });
  const others = fields[Field.Side] === '' ? sideFixes(squares, [side.value ^ 1]) : [];
  return accept({ board, warnings, alternatives: fixesWithin(others, withField(Field.Side)) });
}

export function parsePlacement(placement: string): Parsed<Uint8Array> {
  if (placement === '') return refuse('There is no position here. Give a FEN.');
  const ranks = placement.replace(/^\/|\/$/g, '').split('/');
  if (ranks.length === 1) {
    return refuse(
      `${quote(placement)} is not a FEN, which starts with eight ranks divided by slashes.`,
    );
  }
  if (ranks.length !== 8) return refuse(`The board has ${ranks.length} ranks, not 8.`);

  const squares = new Uint8Array(64);
  for (const [fromTop, text] of ranks.entries()) {
    const rank = 7 - fromTop;
    let file = 0;
    for (const letter of text) {
      const piece = parsePieceLetter(letter);
      if (piece !== null) squares[makeSquare(file++ & 7, rank)] = piece;
      else if (/[1-9]/.test(letter)) file += Number(letter);
      else
        return refuse(
          `${quote(letter)} on rank ${rank + 1} is not a piece. Use the English letters K, Q, R, B, N and P.`,
        );
    }
    if (file !== 8) return refuse(`Rank ${rank + 1} has ${file} squares, not 8.`);
  }
  return accept(squares);
}

const sideFixes = (squares: Uint8Array, sides: number[]): Fix[] =>
  sides
    .filter((side) => !whyNotToMove(squares, side))
    .map((side) => ({ label: `${SIDE_NAMES[side]} to move`, text: SIDE_LETTERS[side] }));

function parseSide(fields: string[], squares: Uint8Array, warnings: string[]): Parsed<number> {
  const text = fields[Field.Side];
  let side = SIDE_WORDS.findIndex((word) => word.test(text));
  if (text === '') {
    const mustBeBlack = whyNotToMove(squares, WHITE) !== null || fields[Field.EnPassant][1] === '3';
    side = mustBeBlack ? BLACK : WHITE;
    warnings.push(`No side to move was given, so ${SIDE_NAMES[side]} moves.`);
  }
  const fault =
    side < 0 ? `The side to move must be w or b, not ${quote(text)}.` : whyNotToMove(squares, side);
  return fault ? refuse(fault, ...sideFixes(squares, [WHITE, BLACK])) : accept(side);
}

const LETTERS = 'KQkq';
/** Shredder's FEN names the rook's file. */
const FILE_LETTERS = 'HAha';
const KING_FILE = 4;

/** The letters of the rights whose king and rook are at home. */
export function possibleCastling(squares: Uint8Array): string[] {
  return CASTLING_RIGHTS.flatMap(({ colour, king, rook }, i) =>
    squares[king] === makePiece(colour, KING) && squares[rook] === makePiece(colour, ROOK)
      ? [LETTERS[i]]
      : [],
  );
}

function parseCastling(text: string, squares: Uint8Array, warnings: string[]): Parsed<number> {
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

function parseEnPassant(
  text: string,
  squares: Uint8Array,
  side: number,
  warnings: string[],
): Parsed<number> {
  if (text === '-') return accept(NO_SQUARE);
  const without = { label: 'No en passant', text: '-' };
  const square = parseSquareName(text.toLowerCase());
  if (square === NO_SQUARE)
    return refuse(`The en passant field must be - or a square, not ${quote(text)}.`, without);

  const passed = relativeSquare(side, makeSquare(fileOf(square), 5));
  const step = forward(side);
  const justStepped =
    squares[passed - step] === makePiece(side ^ 1, PAWN) &&
    squares[passed] === EMPTY &&
    squares[passed + step] === EMPTY;
  if (square !== passed) {
    const meant = makeSquareName(passed);
    const rule = `With ${SIDE_NAMES[side]} to move, an en passant square is on rank ${rankOf(passed) + 1}, and ${text} is not.`;
    return justStepped
      ? refuse(`${rule} Is ${meant} meant?`, { label: `Use ${meant}`, text: meant }, without)
      : refuse(rule, without);
  }
  if (!justStepped)
    warnings.push(`En passant square ${text} was dropped: no pawn has just passed it.`);
  return accept(justStepped ? square : NO_SQUARE);
}

function parseCount(name: string, text: string, least: number, warnings: string[]): Parsed<number> {
  if (!/^\d{1,6}$/.test(text)) {
    const fix = { label: `Use ${least}`, text: String(least) };
    return refuse(`The ${name} must be a count below a million, not ${quote(text)}.`, fix);
  }
  if (Number(text) < least) warnings.push(`The ${name} ${text} was read as ${least}.`);
  return accept(Math.max(least, Number(text)));
}

const makeCastling = (castling: number): string =>
  CASTLING_RIGHTS.map(({ bit }, i) => (castling & bit ? LETTERS[i] : '')).join('') || '-';

function makePlacement(squares: Uint8Array): string {
  let placement = makeRank(squares, 7);
  for (let rank = 6; rank >= 0; rank--) placement += `/${makeRank(squares, rank)}`;
  return placement;
}

function makeRank(squares: Uint8Array, rank: number): string {
  let text = '';
  let gap = 0;
  for (let file = 0; file < 8; file++) {
    const piece = squares[makeSquare(file, rank)];
    if (piece === EMPTY) gap++;
    else {
      text += (gap > 0 ? String(gap) : '') + makePieceLetter(piece);
      gap = 0;
    }
  }
  return gap > 0 ? text + String(gap) : text;
}

export function makeFen(board: Board): string {
  return [
    makePlacement(board.squares),
    SIDE_LETTERS[board.side],
    makeCastling(board.castling),
    board.enPassant === NO_SQUARE ? '-' : makeSquareName(board.enPassant),
    board.halfmoves,
    board.fullmoves,
  ].join(' ');
}

/** A FEN without its counters: the same for the same position, however it was reached. */
export const positionKey = (fen: string): string => fen.split(' ', 4).join(' ');
