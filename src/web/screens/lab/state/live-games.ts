// Where the games of the running experiment stand, for the first few lanes.
import { create } from 'zustand';
import type { GamePosition } from '../../../../study/notation/line';
import type { Score } from '../../../../study/notation/score';
import type { Lane } from '../../../../study/runs/experiment';

const MOST_BOARDS = 4;
/** Shallow searches move faster than anyone can follow. */
const PAUSE_MS = 120;

/** By lane. */
export const useLiveGames = create<Record<number, GamePosition & { score: Score | null }>>(
  () => ({}),
);

function watch(lane: Lane, index: number): void {
  let shownAt = -Infinity;
  for (const searcher of new Set(lane)) {
    const move = searcher.move.bind(searcher);
    searcher.move = async (job, byRote) => {
      const chosen = await move(job, byRote);
      if (performance.now() - shownAt > PAUSE_MS) {
        shownAt = performance.now();
        const game = { fen: job.fen, moves: [...job.moves, chosen.move], score: chosen.score };
        useLiveGames.setState({ [index]: game });
      }
      return chosen;
    };
  }
}

/** Makes their searchers report each move. */
export function watched(lanes: Lane[]): Lane[] {
  useLiveGames.setState({}, true);
  lanes.slice(0, MOST_BOARDS).forEach(watch);
  return lanes;
}
