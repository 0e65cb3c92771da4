// The words that advice is written in. White has rook and bishop, and Black a rook.
import { afterMove, type Board } from '../../engine/chess/board';
import { attacks, givesCheck } from '../../engine/chess/checks';
import { bestExchange } from '../../engine/chess/exchange';
import { fileGap, rankGap } from '../../engine/chess/geometry';
import { NULL_MOVE, originOf } from '../../engine/chess/move';
import { hasLegalMove, legalMoves } from '../../engine/chess/movegen';
import {
  BISHOP,
  BLACK,
  fileOf,
  kingDistance,
  makePiece,
  rankOf,
  ROOK,
  WHITE,
} from '../../engine/chess/piece';

const squareOf = ({ squares }: Board, colour: number, type: number): number =>
  squares.indexOf(makePiece(colour, type));
const has = (board: Board, colour: number, type: number): boolean =>
  squareOf(board, colour, type) >= 0;

const isMate = (board: Board): boolean => board.inCheck() && !hasLegalMove(board, true);
const isStalemate = (board: Board): boolean =>
  board.side === BLACK && !board.inCheck() && !hasLegalMove(board, false);
/** In centipawns: a gain that only a rook can be. */
const A_ROOK = 400;
const takesRook = (board: Board, side: number): boolean =>
  board.side === side && bestExchange(board) > A_ROOK;

/** As if it were this side's move. A side that gives check cannot be asked, and gets `otherwise`. */
function withTurn<Answer>(
  board: Board,
  side: number,
  ask: (board: Board) => Answer,
  otherwise: Answer,
): Answer {
  if (board.side === side) return ask(board);
  return board.inCheck() ? otherwise : afterMove(board, NULL_MOVE, () => ask(board));
}

export const MEASURES = {
  /** The squares of the box in which White's rook holds Black's king. */
  room: (board: Board): number => {
    const [king, rook] = [board.kings[BLACK], squareOf(board, WHITE, ROOK)];
    const side = (own: number, wall: number) => (own < wall ? wall : own > wall ? 7 - wall : 8);
    return rook < 0 ? 64 : side(fileOf(king), fileOf(rook)) * side(rankOf(king), rankOf(rook));
  },
  edge: ({ kings: [, king] }: Board): number =>
    Math.min(fileOf(king), 7 - fileOf(king), rankOf(king), 7 - rankOf(king)),
  kings: ({ kings: [white, black] }: Board): number =>
    fileGap(white, black) ** 2 + rankGap(white, black) ** 2,
  flights: (board: Board): number =>
    withTurn(
      board,
      BLACK,
      (own) => legalMoves(own).filter((move) => originOf(move) === own.kings[BLACK]).length,
      -1,
    ),
};

/** The measures where the rule was asked. */
export type Before = Record<keyof typeof MEASURES, number>;

export const CONDITIONS = {
  mate: (board) => board.side === BLACK && isMate(board),
  'not mated': (board) => board.side === WHITE || !isMate(board),
  'mate threatened': (board) =>
    withTurn(
      board,
      WHITE,
      (own) =>
        legalMoves(own).some(
          (move) => givesCheck(own, move) && afterMove(own, move, () => isMate(own)),
        ),
      false,
    ),
  check: (board) => board.inCheck(),
  'rook won': (board) => !has(board, BLACK, ROOK),
  'winning chances kept': (board) =>
    has(board, WHITE, ROOK) &&
    (has(board, WHITE, BISHOP) || !has(board, BLACK, ROOK) || takesRook(board, WHITE)) &&
    !isStalemate(board),
  'rook kept': (board) =>
    has(board, BLACK, ROOK) ||
    !has(board, WHITE, ROOK) ||
    isStalemate(board) ||
    takesRook(board, BLACK),
  'dead draw': (board) => !has(board, WHITE, ROOK) || !has(board, WHITE, BISHOP),
  'king at the edge': (board) => MEASURES.edge(board) === 0,
  'king no freer': (board, before) => MEASURES.edge(board) <= before.edge,
  'king further from the edge': (board, before) => MEASURES.edge(board) > before.edge,
  'less room': (board, before) => MEASURES.room(board) < before.room,
  'no more room': (board, before) => MEASURES.room(board) <= before.room,
  'kings closer': (board, before) => MEASURES.kings(board) < before.kings,
  'kings further apart': (board, before) => MEASURES.kings(board) > before.kings,
  'fewer flights': (board, before) => MEASURES.flights(board) < before.flights,
  'more flights': (board, before) => MEASURES.flights(board) > before.flights,
  'rook far off': (board) =>
    has(board, BLACK, ROOK) && kingDistance(squareOf(board, BLACK, ROOK), board.kings[WHITE]) > 2,
  'bishop pinned'(board) {
    const [rook, bishop, king] = [
      squareOf(board, BLACK, ROOK),
      squareOf(board, WHITE, BISHOP),
      board.kings[WHITE],
    ];
    const isInLine = fileGap(rook, king) === 0 || rankGap(rook, king) === 0;
    return (
      rook >= 0 &&
      bishop >= 0 &&
      isInLine &&
      attacks(board, ROOK, rook, bishop) &&
      attacks(board, ROOK, king, bishop)
    );
  },
} satisfies Record<string, (board: Board, before: Before) => boolean>;

export type Condition = keyof typeof CONDITIONS;
