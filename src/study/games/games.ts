// Every game. A key is the name for `--game` and the API.
import { chess } from './chess';
import { connectFour } from './connect4';
import { nim } from './nim';
import { ticTacToe } from './tictactoe';

export const GAMES = {
  chess,
  tictactoe: ticTacToe,
  connect4: connectFour,
  nim,
};

export type GameId = keyof typeof GAMES;
export const GAME_IDS = Object.keys(GAMES) as GameId[];

/** Chess unless another is named. */
export const gameOf = ({ game = 'chess' }: { game?: GameId }) => GAMES[game];
