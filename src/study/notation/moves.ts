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
import { makeSquareName, parseSquareName, SIDE_NAMES, typeLetter } from './names';
import { accept, type Parsed, quote, type Refusal, refuse } from './parsed';

export const NULL_UCI = '0000';

export function makeUci(move: number): string {
  if (move === NULL_MOVE) return NULL_UCI;
  const promotion = typeLetter(promotionOf(move)).trim().toLowerCase();
  return makeSquareName(originOf(move)) + makeSquareName(destinationOf(move)) + promotion;
}

export function parseUci(board: Board, uci: string): Parsed<number> {
  const to = parseSquareName(uci.slice(2, 4));
  const move = legalMoves(board).find(
    (legal) => destinationOf(legal) === to && makeUci(legal) === uci,
  );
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
  return typeLetter(type) + originHint(board, move, legalMoves(board)) + target;
}

/** As much of a piece's square as tells it from its like that could go to the same place. */
export function originHint(board: Board, move: number, legal: number[]): string {
  const from = originOf(move);
  const rivals = legal
    .filter((other) => originOf(other) !== from && destinationOf(other) === destinationOf(move))
    .filter((other) => board.squares[originOf(other)] === board.squares[from])
    .map((other) => makeSquareName(originOf(other)));
  const origin = makeSquareName(from);
  return (
    ['', origin[0], origin[1]].find((part) => !rivals.some((name) => name.includes(part))) ?? origin
  );
}

export const illegal = (board: Board, text: string): Refusal =>
  refuse(`${quote(text)} is not a legal move for ${SIDE_NAMES[board.side]} here.`);
