import type { Board } from '../../engine/chess/board';
import { makeFen } from '../notation/fen';
import { gameOverReason } from '../notation/game-end';
import { ENGINE_NAMES } from './engines';
import type { Job } from './job';
import type { Result } from './reports';

/** The result of a job whose position needs no search, or null. */
export function gameOverResult({ algorithm }: Job, board: Board): Result | null {
  const reason = gameOverReason(board);
  if (!reason) return null;
  const score = reason === 'checkmate' ? { mate: 0 } : { cp: 0 };
  const fen = makeFen(board);
  return {
    fen,
    algorithm,
    engine: ENGINE_NAMES.builtin,
    outcome: 'game-over',
    reason,
    bestMove: null,
    score,
    line: [],
    depth: 0,
    nodes: 0,
    ms: 0,
  };
}
