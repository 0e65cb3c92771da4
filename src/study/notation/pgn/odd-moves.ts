// Words of a game that are not plain legal moves.
import type { Board } from '../../../engine/chess/board';
import { NULL_MOVE } from '../../../engine/chess/move';
import { isMoveText, movesFittingAnyCase } from '../move-text';
import { illegal, makeSan } from '../moves';
import { accept, type Parsed, quote, type Refusal, refuse } from '../parsed';
import { unsupported } from '../variants';

const DROP = /^[A-Z]?@[a-h][1-8]/;
const DESCRIPTIVE = /^[KQ]?(P|N|Kt|B|R|Q|K)[-x][KQ]?(N|Kt|B|R|P)?[1-8]?\W*$/;
const SMALL_PIECE_MOVE = /[\s.][nrqk]x?[a-h][1-8]\b/;
const CAPITAL_PIECE_MOVE = /[\s.][NBRQK]x?[a-h][1-8]\b/;

export const hasSmallPieceLetters = (pgn: string): boolean =>
  !CAPITAL_PIECE_MOVE.test(pgn) && SMALL_PIECE_MOVE.test(pgn);

export const isOnlyMoves = (text: string): boolean =>
  text.split(/[\s;,]+/).every((word) => word === '' || isMoveText(word));

export function parseNullMove(board: Board, text: string, inVariation: boolean): Parsed<number> {
  if (inVariation && !board.inCheck()) return accept(NULL_MOVE);
  const where = inVariation ? 'in check' : 'in the main line';
  return refuse(`${quote(text)} is a null move, which is illegal ${where}.`);
}

export function whyNoMove(board: Board, text: string): Refusal {
  if (DROP.test(text)) return refuse(`${quote(text)} is a drop. ${unsupported('Crazyhouse')}`);
  if (DESCRIPTIVE.test(text))
    return refuse(`${quote(text)} is descriptive notation, and algebraic is needed.`);
  const sans = movesFittingAnyCase(board, text).map((move) => makeSan(board, move));
  const fixes = sans.map((san) => ({ label: `Play ${san}`, text: san }));
  const message = isMoveText(text) ? illegal(board, text).message : `${quote(text)} is not a move.`;
  return refuse(message, ...fixes);
}
