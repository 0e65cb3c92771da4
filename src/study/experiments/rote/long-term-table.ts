import type { Board } from '../../../engine/chess/board';
import type { RoteEntry } from '../../../engine/search/alphabeta/transposition-table';
import { sideScore } from '../../notation/score';
import type { ChosenMove } from '../../runs/searcher';

/** As many as BeBe's held. */
const MOST_ENTRIES = 4000;

/** A player's own root results, kept from game to game. When it is full, the oldest goes. */
export class LongTermTable {
  private readonly known = new Map<string, RoteEntry>();

  get entries(): RoteEntry[] {
    return [...this.known.values()];
  }

  note({ keys: [low, high], side }: Board, move: number, { score, depth }: ChosenMove): void {
    if (!score) return;
    const key = `${low} ${high}`;
    this.known.delete(key);
    this.known.set(key, { low, high, move, depth, score: sideScore(score, side) });
    for (const oldest of this.known.keys()) {
      if (this.known.size <= MOST_ENTRIES) break;
      this.known.delete(oldest);
    }
  }
}
