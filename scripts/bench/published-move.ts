import { Chess } from 'chess.js';
import type { Result } from '../../src/study/jobs/reports';

/** Whether the move is among those of an EPD line's `bm`. */
export function isRight(
  line: string,
  { fen, bestMove }: Pick<Result, 'fen' | 'bestMove'>,
): boolean {
  const published = /\bbm ([^;]+);/.exec(line)?.[1].split(' ') ?? [];
  return published.some((san) => new Chess(fen).move(san).lan === bestMove);
}
