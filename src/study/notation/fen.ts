import { Board } from '../../engine/chess/board';
import { CASTLING_RIGHTS } from '../../engine/chess/castling';
import { BLACK, EMPTY, KING, makePiece, PAWN, ROOK, WHITE } from '../../engine/chess/piece';
import { forward, makeSquare, NO_SQUARE, rankOf, relativeSquare } from '../../engine/chess/square';
import {
  makePieceLetter,
  makeSquareName,
  parsePieceLetter,
  parseSquareName,
  SIDE_NAMES,
} from './names';
import { accept, type Parsed, quote, refuse } from './parsed';
import { whyUnplayable } from './playable';

export const START_FEN = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
const CASTLING_LETTERS = 'KQkq';

export interface ReadFen {
  board: Board;
  /** What had to be repaired. */
  warnings: string[];
}

/** Reads a FEN whose later fields may be missing. */
export function parseFen(text: string): Parsed<ReadFen> {
  const fields = text.trim().split(/\s+/);
  const [placement, turn = 'w', rights = '-', target = '-', clock = '0', number = '1'] = fields;
  const squares = parsePlacement(placement);
  if (!squares.ok) return squares;
  if (fields.length > 6)
    return refuse(`A FEN ends after six fields, but ${quote(fields[6])} follows.`);
  if (turn !== 'w' && turn !== 'b')
    return refuse(`The side to move must be w or b, not ${quote(turn)}.`);
  const side = turn === 'w' ? WHITE : BLACK;
  const unplayable = whyUnplayable(squares.value, side);
  if (unplayable) return refuse(unplayable);

  const warnings = fields.length === 1 ? ['No side to move was given, so White moves.'] : [];
  const castling = parseCastling(rights, squares.value, warnings);
  if (!castling.ok) return castling;
  const enPassant = parseEnPassant(target, squares.value, side, warnings);
  if (!enPassant.ok) return enPassant;
  if (!/^\d{1,6}$/.test(clock))
    return refuse(`The halfmove clock must be a count, not ${quote(clock)}.`);
  if (!/^\d{1,6}$/.test(number))
    return refuse(`The move number must be a count, not ${quote(number)}.`);
  if (Number(number) === 0) warnings.push('Move number 0 was read as 1.');

  const board = new Board({
    squares: squares.value,
    side,
    castling: castling.value,
    enPassant: enPassant.value,
    halfmoves: Number(clock),
    fullmoves: Math.max(1, Number(number)),
  });
  return accept({ board, warnings });
}

export function parsePlacement(placement: string): Parsed<Uint8Array> {
  if (placement === '') return refuse('There is no position here. Give a FEN.');
  const ranks = placement.replace(/\/$/, '').split('/');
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
          `${quote(letter)} on rank ${rank + 1} is not a piece. Use K, Q, R, B, N and P.`,
        );
    }
    if (file !== 8) return refuse(`Rank ${rank + 1} has ${file} squares, not 8.`);
  }
  return accept(squares);
}

function parseCastling(text: string, squares: Uint8Array, warnings: string[]): Parsed<number> {
  if (text === '-') return accept(0);
  if (!/^[KQkq]{1,4}$/.test(text)) {
    return refuse(`Castling rights must be - or letters of KQkq, not ${quote(text)}.`);
  }
  const possible = possibleCastling(squares);
  let castling = 0;
  for (const letter of new Set(text)) {
    const { bit } = CASTLING_RIGHTS[CASTLING_LETTERS.indexOf(letter)];
    if (possible.includes(letter)) castling |= bit;
    else warnings.push(`Castling right ${letter} was dropped: its king or rook is not at home.`);
  }
  return accept(castling);
}

/** The letters of the rights whose king and rook are at home. */
export function possibleCastling(squares: Uint8Array): string[] {
  return CASTLING_RIGHTS.flatMap(({ colour, king, rook }, i) =>
    squares[king] === makePiece(colour, KING) && squares[rook] === makePiece(colour, ROOK)
      ? [CASTLING_LETTERS[i]]
      : [],
  );
}

function parseEnPassant(
  text: string,
  squares: Uint8Array,
  side: number,
  warnings: string[],
): Parsed<number> {
  if (text === '-') return accept(NO_SQUARE);
  const square = parseSquareName(text);
  if (square === NO_SQUARE)
    return refuse(`The en passant field must be - or a square, not ${quote(text)}.`);
  if (rankOf(relativeSquare(side, square)) !== 5) {
    const rank = side === WHITE ? 6 : 3;
    return refuse(
      `With ${SIDE_NAMES[side]} to move, an en passant square is on rank ${rank}, and ${text} is not.`,
    );
  }
  const step = forward(side);
  const justStepped =
    squares[square - step] === makePiece(side ^ 1, PAWN) &&
    squares[square] === EMPTY &&
    squares[square + step] === EMPTY;
  if (!justStepped)
    warnings.push(`En passant square ${text} was dropped: no pawn has just passed it.`);
  return accept(justStepped ? square : NO_SQUARE);
}

export function makeFen(board: Board): string {
  const rights = CASTLING_RIGHTS.map(({ bit }, i) =>
    board.castling & bit ? CASTLING_LETTERS[i] : '',
  );
  return [
    makePlacement(board.squares),
    board.side === WHITE ? 'w' : 'b',
    rights.join('') || '-',
    board.enPassant === NO_SQUARE ? '-' : makeSquareName(board.enPassant),
    board.halfmoves,
    board.fullmoves,
  ].join(' ');
}

function makePlacement(squares: Uint8Array): string {
  const ranks = Array.from({ length: 8 }, (_, rank) =>
    Array.from(squares.subarray(rank * 8, rank * 8 + 8), (piece) =>
      piece === EMPTY ? '1' : makePieceLetter(piece),
    ).join(''),
  );
  return ranks
    .reverse()
    .join('/')
    .replace(/1+/g, (run) => String(run.length));
}
