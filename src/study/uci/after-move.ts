// A move's score from the position after it, for an engine that cannot be held to given moves.
import type { MoveReport } from '../jobs/reports';
import { boardOf, type GamePosition, gameOverReason } from '../notation/line';
import { scoreForWhite } from '../notation/score';

/** `searchBelow` gives the best line of a position, or nothing if it did not finish. */
export async function scoreAfter(
  { fen, moves }: GamePosition,
  move: string,
  searchBelow: (after: GamePosition) => Promise<MoveReport | undefined>,
): Promise<MoveReport | undefined> {
  const after = { fen, moves: [...moves, move] };
  const board = boardOf(after);
  const mover = board.side ^ 1;
  const ending = gameOverReason(board);
  if (ending) {
    const score = scoreForWhite(ending === 'checkmate' ? { mate: 1 } : { cp: 0 }, mover);
    return { move, score, bound: 'exact', line: [move] };
  }
  const reply = await searchBelow(after);
  if (!reply) return undefined;
  const own = scoreForWhite(reply.score, mover);
  // A mate is counted in the mating side's moves, and this one is the first of them.
  const score = 'mate' in own && own.mate > 0 ? { mate: own.mate + 1 } : own;
  return { ...reply, move, score: scoreForWhite(score, mover), line: [move, ...reply.line] };
}
