// The games with a board. A key is the name for links, `--game` and the API.
import type { GamePosition } from '../notation/line';
import { chess } from './chess';
import { connectFour } from './connect4';
import { nim } from './nim';
import { ticTacToe } from './tictactoe';

export const BOARD_GAMES = {
  chess,
  tictactoe: ticTacToe,
  connect4: connectFour,
  nim,
};

export type BoardGameId = keyof typeof BOARD_GAMES;
export type GameId = BoardGameId | 'tree';

/** Those with a board of cells. */
export const SMALL_GAMES = (Object.keys(BOARD_GAMES) as BoardGameId[]).filter(
  (id) => BOARD_GAMES[id].evaluations,
);

/** A position of any game. `fen` is in that game's own notation, and `moves` are played from it. */
export interface Situation extends GamePosition {
  /** Chess unless given. */
  game?: GameId;
  /** Of the board, in a game that has several. */
  size?: string;
}

/** Chess unless another is named. */
export function boardGame(game: GameId = 'chess') {
  if (game === 'tree') throw new TypeError('A typed tree has no board.');
  return BOARD_GAMES[game];
}
