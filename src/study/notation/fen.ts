import { Board } from '../../engine/chess/board';
import { BLACK, EMPTY, makePiece, PAWN, WHITE } from '../../engine/chess/piece';
import {
  fileOf,
  forward,
  makeSquare,
  NO_SQUARE,
  rankOf,
  relativeSquare,
} from '../../engine/chess/square';
import { makeCastling, parseCastling } from './castling-field';
import { makeSquareName, parseSquareName, SIDE_NAMES } from './names';
import { accept, type Fix, fixesWithin, type Parsed, quote, type Refusal, refuse } from './parsed';
import { makePlacement, parsePlacement } from './placement';
import { whyImpossible, whyNotToMove } from './playable';
import { unsupported, variantOfFen } from './variants';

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
