import { legalMoves } from '../../engine/chess/movegen';
import { makeFen } from '../notation/fen';
import { boardOf, type GameOverReason, gameOverReason, type GamePosition } from '../notation/line';
import { makeSan, makeUci } from '../notation/moves';

export interface SearchedPosition {
  fen: string;
  side: number;
  gameOver: GameOverReason | null;
  /** Every legal move's SAN, by its UCI form. */
  sans: Record<string, string>;
}

export function positionOf(game: GamePosition): SearchedPosition {
  const board = boardOf(game);
  const sans = legalMoves(board).map((move) => [makeUci(move), makeSan(board, move)] as const);
  return {
    fen: makeFen(board),
    side: board.side,
    gameOver: gameOverReason(board),
    sans: Object.fromEntries(sans),
  };
}
