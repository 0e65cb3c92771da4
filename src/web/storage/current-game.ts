import { create } from 'zustand';
import type { GamePosition } from '../../study/jobs/link-fields';

/** The position that the user is on. It travels with them from screen to screen. */
export const useCurrentGame = create<{ game: GamePosition | null }>(() => ({ game: null }));

export function setCurrentGame({ fen, moves }: GamePosition): void {
  useCurrentGame.setState({ game: { fen, moves } });
}
