import type { DepthReport } from '../jobs/reports';

/**
 * How a depth's best move B(d) differs from B(d-1), in the terms of Steenhuisen's "New Results in
 * Deep-Search Behaviour" (2005): best for the first time, B(d-2) again, B(d-3) again, or older.
 */
export type Change = 'fresh' | 'back2' | 'back3' | 'older';

/** One entry for each depth: null at the first, and where the move stayed. */
export function classifyChanges(bestMoves: readonly string[]): (Change | null)[] {
  return bestMoves.map((move, index) => {
    if (index === 0 || move === bestMoves[index - 1]) return null;
    const lastSeen = bestMoves.lastIndexOf(move, index - 1);
    if (lastSeen < 0) return 'fresh';
    return index - lastSeen === 2 ? 'back2' : index - lastSeen === 3 ? 'back3' : 'older';
  });
}

/** The depths whose best move is not that of the depth before. */
export const changeDepths = (depths: readonly DepthReport[]): number[] =>
  depths
    .filter(({ moves }, i) => i > 0 && moves[0].move !== depths[i - 1].moves[0].move)
    .map(({ depth }) => depth);

/** The depth from which the last best move has been best without a break. There is at least one depth. */
export const bestSince = (depths: readonly DepthReport[]): number =>
  changeDepths(depths).at(-1) ?? depths[0].depth;

export const CHANGE_NAMES: Record<Change, string> = {
  fresh: 'fresh',
  back2: 'back to d−2',
  back3: 'back to d−3',
  older: 'older return',
};
