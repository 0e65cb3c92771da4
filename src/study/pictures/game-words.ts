// The words of the game on show, for the charts and controls that serve every game.
import { createContext, useContext } from 'react';
import { PAWNS, type ScoreWords } from '../figures/axes';
import { boardGame, type GameId } from '../games/games';

/** Undefined for chess. */
export const ShownGame = createContext<GameId | undefined>(undefined);

export function useScoreWords(): ScoreWords {
  const game = useContext(ShownGame);
  return game ? { unit: 'Points', player: boardGame(game).players[0], win: 'Win' } : PAWNS;
}
