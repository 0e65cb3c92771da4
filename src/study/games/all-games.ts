// A job may also search a typed tree. It is listed apart, so that the first screen does not load its reader.
import { BOARD_GAMES, type GameId } from './games';
import { tree } from './tree';

export const GAMES = { ...BOARD_GAMES, tree };
export const GAME_IDS = Object.keys(GAMES) as GameId[];

/** Chess unless another is named. */
export const gameOf = ({ game = 'chess' }: { game?: GameId }) => GAMES[game];
