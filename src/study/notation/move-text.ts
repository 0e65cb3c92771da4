// Moves as people and programs write them. A move is read only if exactly one legal move fits.
import type { Board } from '../../engine/chess/board';
import { CASTLING, destinationOf, kindOf, originOf, promotionOf } from '../../engine/chess/move';
import { generateMoves, legalMoves } from '../../engine/chess/movegen';
import { fileOf, PAWN, rankOf, typeOf } from '../../engine/chess/piece';
import { MAX_MOVES } from '../../engine/game/game';
import { illegal, makeSan } from './moves';
import { parseSquareName, parseTypeLetter } from './names';
import { accept, type Parsed, quote, refuse } from './parsed';

const FIGURINES = '♔♕♖♗♘♙♚♛♜♝♞♟';
const FIGURINE_LETTERS = ['K', 'Q', 'R', 'B', 'N', ''];
const PLAIN = /^[\w=-]*(?<!p)$/;
const CASTLES = /^[O0o]-?[O0o](-?[O0o])?$/;
const MOVE = /^([KQRBNkqrn])?([a-h])?([1-8])?([-x])?([a-h][1-8])=?([QRBNqrbn])?$/;

/** With figurines and dashes in ASCII. */
export const inLetters = (text: string): string =>
  text
    .replace(/[♔-♟]/g, (figurine) => FIGURINE_LETTERS[FIGURINES.indexOf(figurine) % 6])
    .replace(/[\u2010-\u2015\u2212]/g, '-');

/** Drops check marks, glyphs and spaces, and spells figurines, dashes and captures in ASCII. */
function plainMove(text: string): string {
  if (PLAIN.test(text)) return text;
  return inLetters(text)
    .replace(/[\s+#!?()/]|e\.?p\.?$|:$/g, '')
    .replace(/[×:]/g, 'x');
}

/** Whether the text has the form of a move in English letters, legal or not. */
export const isMoveText = (text: string): boolean =>
  MOVE.test(plainMove(text)) || CASTLES.test(plainMove(text));

/** The legal moves that fit short or long algebraic notation, or UCI's. */
export function movesFitting(board: Board, text: string): number[] {
  const plain = plainMove(text);
  const parts: (string | undefined)[] | null = MOVE.exec(plain);
  if (!parts) return castlingFitting(board, plain);
  const [, letter, file, rank, link, target = '', promoted] = parts;
  const to = parseSquareName(target);
  const coordinates = !letter && file !== undefined && rank !== undefined;
  const type = letter ? parseTypeLetter(letter.toUpperCase()) : PAWN;
  const fromFile = file ? file.charCodeAt(0) - 97 : letter ? -1 : fileOf(to);
  if (!letter && !coordinates && (rank || (link === 'x' && fromFile === fileOf(to)))) return [];

  return movesTo(board, to).filter((move) => {
    const from = originOf(move);
    const arrives =
      kindOf(move) === CASTLING
        ? file && rank && (destinationOf(move) === to || rookOf(move) === to)
        : destinationOf(move) === to;
    return (
      arrives &&
      (coordinates || typeOf(board.squares[from]) === type) &&
      (fromFile < 0 || fileOf(from) === fromFile) &&
      (!rank || rankOf(from) === Number(rank) - 1) &&
      (!promoted || promotionOf(move) === parseTypeLetter(promoted.toUpperCase()))
    );
  });
}

const generated = new Int32Array(MAX_MOVES);

/** The legal moves to a square, and castling. Listing them all is most of the cost of a game. */
function movesTo(board: Board, to: number): number[] {
  const moves: number[] = [];
  const count = generateMoves(board, generated, 0);
  for (let i = 0; i < count; i++)
    if (destinationOf(generated[i]) === to || kindOf(generated[i]) === CASTLING)
      moves.push(generated[i]);
  return moves;
}

/** Some programs write castling as the king's move onto its rook. */
const rookOf = (castling: number): number =>
  originOf(castling) + (destinationOf(castling) > originOf(castling) ? 3 : -4);

function castlingFitting(board: Board, plain: string): number[] {
  const parts: (string | undefined)[] | null = CASTLES.exec(plain);
  const to = board.kings[board.side] + (parts?.[1] ? -2 : 2);
  return parts
    ? legalMoves(board).filter((move) => kindOf(move) === CASTLING && destinationOf(move) === to)
    : [];
}

/** The moves that fit if letter case means nothing, so that `bc4` may be a pawn or a bishop. */
export function movesFittingAnyCase(board: Board, text: string): number[] {
  const small = plainMove(text).toLowerCase();
  const readings = [small, small.replace(/^b/, 'B')];
  return [...new Set(readings.flatMap((reading) => movesFitting(board, reading)))];
}

/** The one move of `fitting`. Where there are several, each is offered as a fix. */
export function onlyMove(board: Board, text: string, fitting: number[]): Parsed<number> {
  if (fitting.length === 1) return accept(fitting[0]);
  if (fitting.length === 0) return illegal(board, text);
  const sans = fitting.map((move) => makeSan(board, move));
  return refuse(
    `${quote(text)} is ambiguous: ${sans.join(' or ')}?`,
    ...sans.map((san) => ({ label: `Play ${san}`, text: san })),
  );
}

export const parseMove = (board: Board, text: string): Parsed<number> =>
  onlyMove(board, text, movesFitting(board, text));

/** Also takes a move number in front, and any letter case as a last resort. */
export function parseTypedMove(board: Board, text: string): Parsed<number> {
  const typed = text.replace(/^\s*\d+\s*(\.+|…)/, '').trim();
  const fitting = movesFitting(board, typed);
  return onlyMove(board, typed, fitting.length > 0 ? fitting : movesFittingAnyCase(board, typed));
}
