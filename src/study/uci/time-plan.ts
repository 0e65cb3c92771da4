// How the built-in engine spends a clock.
import { WHITE } from '../../engine/chess/piece';
import type { RootMove } from '../../engine/search/core/search';
import type { Go } from './commands';

/** Milliseconds from the `go`. */
export interface TimePlan {
  /** No depth is begun after this, as it would hardly be finished. */
  lastStart: number;
  /** The search stops here, wherever it is. */
  deadline: number;
}

/** Assumed when the clock must last for the whole game. */
const MOVES_LEFT = 30;
/** Kept back from a fixed time, for the last look at the clock and the reply. */
const REPLY_MS = 2;

/** `overhead` is what each move loses between the GUI's clock and ours. */
export function planTime(go: Go, side: number, overhead: number): TimePlan {
  const fixed =
    go.movetime === undefined ? Infinity : go.movetime - Math.min(REPLY_MS, go.movetime / 10);
  const [clock, increment = 0] = side === WHITE ? [go.wtime, go.winc] : [go.btime, go.binc];
  if (clock === undefined) return { lastStart: Infinity, deadline: fixed };

  const moves = go.movestogo && go.movestogo > 0 ? Math.min(go.movestogo, MOVES_LEFT) : MOVES_LEFT;
  // The increment comes only after the move, so the clock alone must cover it.
  const most = 0.75 * Math.max(0, clock - overhead);
  const toSpend = clock + Math.max(0, increment) * (moves - 1) - overhead * moves;
  const share = Math.min(most, Math.max(toSpend, most / 4) / moves);
  return { lastStart: 0.6 * share, deadline: Math.min(fixed, most, 3 * share) };
}

/**
 * What `lastStart` is multiplied by after a depth. Other moves that are hard to refute, and a best
 * move that has just changed, both say that another depth may change the answer.
 */
export function doubtAfter(moves: readonly RootMove[], bestBefore: number | null): number {
  const share = moves[0].nodes / moves.reduce((sum, { nodes }) => sum + nodes, 1);
  const hasChanged = bestBefore !== null && bestBefore !== moves[0].move;
  return 1.25 * (1.35 - share) * (hasChanged ? 1.4 : 1);
}
