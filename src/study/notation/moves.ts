// Moves as text. Written on the engine's board, as chess.js is too slow for thousands of lines.
import type { Board } from '../../engine/chess/board';
import {
  CASTLING,
  destinationOf,
  kindOf,
  NULL_MOVE,
  originOf,
  promotionOf,
} from '../../engine/chess/move';
import { hasLegalMove, legalMoves } from '../../engine/chess/movegen';
import { EMPTY, PAWN, typeOf } from '../../engine/chess/piece';
import { makeSquareName, SIDE_NAMES, typeLetter } from './names';
import { accept, type Parsed, quote, refuse } from './parsed';

export const NULL_UCI = '0000';

export function makeUci(move: number): string {
  if (move === NULL_MOVE) return NULL_UCI;
  const promotion = typeLetter(promotionOf(move)).trim().toLowerCase();
  return makeSquareName(originOf(move)) + makeSquareName(destinationOf(move)) + promotion;
}

export function parseUci(board: Board, uci: string): Parsed<number> {
  const move = legalMoves(board).find((legal) => makeUci(legal) === uci);
  return move === undefined ? illegal(board, uci) : accept(move);
}

export function makeSan(board: Board, move: number): string {
  if (move === NULL_MOVE) return '--';
  const body = sanBody(board, move);
  board.play(move);
  const suffix = board.inCheck() ? (hasLegalMove(board, true) ? '+' : '#') : '';
  board.undo();
  return body + suffix;
}

function sanBody(board: Board, move: number): string {
  const from = originOf(move);
  const to = destinationOf(move);
  if (kindOf(move) === CASTLING) return to > from ? 'O-O' : 'O-O-O';
  const origin = makeSquareName(from);
  const captures = board.victimOf(move) !== EMPTY;
  const target = (captures ? 'x' : '') + makeSquareName(to);
  const type = typeOf(board.squares[from]);
  if (type === PAWN) {
    const promotion = promotionOf(move) ? `=${typeLetter(promotionOf(move))}` : '';
    return (captures ? origin[0] : '') + target + promotion;
  }
  const rivals = legalMoves(board)
    .filter((other) => other !== move && destinationOf(other) === to)
    .filter((other) => board.squares[originOf(other)] === board.squares[from])
    .map((other) => makeSquareName(originOf(other)));
  const hint = ['', origin[0], origin[1]].find(
    (part) => !rivals.some((name) => name.includes(part)),
  );
  return typeLetter(type) + (hint ?? origin) + target;
}

/** Reads a move as people type it: `Nf3`, `nf3`, `Ng1-f3`, `g1f3`, `e8Q`, `0-0`. Never guesses. */
export function parseTypedMove(board: Board, text: string): Parsed<number> {
  const typed = text
    .replace(/^\s*\d+\s*(\.+|…)/, '')
    .replace(/[\s+#!?=x:–-]/g, '')
    .replace(/0/g, 'O');
  const legal = legalMoves(board);
  // Letter case decides between the b-pawn and a bishop, so it is ignored only as a last resort.
  for (const fold of [(form: string) => form, (form: string) => form.toLowerCase()]) {
    const matches = legal.filter((move) => spellings(board, move).map(fold).includes(fold(typed)));
    if (matches.length === 1) return accept(matches[0]);
    if (matches.length > 1) {
      const options = matches.map((move) => makeSan(board, move)).join(' or ');
      return refuse(`${quote(text.trim())} is ambiguous: ${options}?`);
    }
  }
  return illegal(board, text.trim());
}

function spellings(board: Board, move: number): string[] {
  const origin = makeSquareName(originOf(move));
  const target = makeSquareName(destinationOf(move));
  const type = typeOf(board.squares[originOf(move)]);
  if (kindOf(move) === CASTLING) return [origin + target, sanBody(board, move).replace(/-/g, '')];
  if (type !== PAWN) {
    const hints = ['', origin[0], origin[1], origin];
    return [origin + target, ...hints.map((hint) => typeLetter(type) + hint + target)];
  }
  const forms = [origin + target, origin[0] === target[0] ? target : origin[0] + target];
  const promotion = typeLetter(promotionOf(move)).trim();
  return forms.flatMap((form) => [form, form + promotion, form + promotion.toLowerCase()]);
}

const illegal = (board: Board, text: string): Parsed<never> =>
  refuse(`${quote(text)} is not a legal move for ${SIDE_NAMES[board.side]} here.`);
