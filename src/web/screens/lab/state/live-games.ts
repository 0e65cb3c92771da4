// Where the games of the running experiment stand, for the first few lanes.
import { create } from 'zustand';
import type { GamePosition } from '../../../../study/notation/line';
import type { Score } from '../../../../study/notation/score';
import type { Lane } from '../../../../study/runs/experiment';

const MOST_BOARDS = 4;
/** Shallow searches move faster than anyone can follow. */
const PAUSE_MS = 120;

export const useLiveGames = create<((GamePosition & { score: Score | null }) | null)[]>(() => []);

export function watched(lanes: Lane[]): Lane[] {
  useLiveGames.setState(
    lanes.slice(0, MOST_BOARDS).map(() => null),
    true,
  );
  return lanes.map((lane, index) => {
    let shownAt = -Infinity;
    const watching = new Map(
      lane.map((searcher) => {
        const move: typeof searcher.move = async (job, byRote) => {
          const chosen = await searcher.move(job, byRote);
          if (index < MOST_BOARDS && performance.now() - shownAt > PAUSE_MS) {
            shownAt = performance.now();
            useLiveGames.setState(
              (games) =>
                games.with(index, {
                  fen: job.fen,
                  moves: [...job.moves, chosen.move],
                  score: chosen.score,
                }),
              true,
            );
          }
          return chosen;
        };
        return [searcher, { ...searcher, move }];
      }),
    );
    return lane.map((searcher) => watching.get(searcher) ?? searcher);
  });
}
