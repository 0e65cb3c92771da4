// Every game. A key is the name for `--game` and the API.
import type { GamePosition } from '../notation/line';
import { chess } from './chess';
import { connectFour } from './connect4';
import { nim } from './nim';
import { ticTacToe } from './tictactoe';
import { tree } from './tree';

export const GAMES = {
  chess,
  tictactoe: ticTacToe,
  connect4: connectFour,
  nim,
  tree,
};

export type GameId = keyof typeof GAMES;
export const GAME_IDS = Object.keys(GAMES) as GameId[];

/** Those with a board of cells. */
export const SMALL_GAMES = GAME_IDS.filter((id) => GAMES[id].evaluations);

/** A position of any game. `fen` is in that game's own notation, and `moves` are played from it. */
export interface Situation extends GamePosition {
  /** Chess unless given. */
  game?: GameId;
  /** Of the board, in a game that has several. */
  size?: string;
}

/** Chess unless another is named. */
export const gameOf = ({ game = 'chess' }: { game?: GameId }) => GAMES[game];
