import type { Board } from '../../engine/chess/board';
import { Deepening } from '../../engine/search/alphabeta/deepening';
import type { SearchMemory } from '../../engine/search/alphabeta/search-memory';
import { switchesWithout, TECHNIQUES } from '../../engine/search/alphabeta/techniques';
import { playMoves } from '../notation/line';
import { parseUci } from '../notation/moves';
import { unwrap } from '../notation/parsed';
import type { Job } from './job';

/** A fresh board at the job's position, with the game's history. */
export const boardOf = (job: Pick<Job, 'fen' | 'moves'>): Board =>
  unwrap(playMoves(job.fen, job.moves));

/** The search that a job describes, not yet begun. */
export function searchOf(job: Job, memory?: SearchMemory): Deepening {
  const board = boardOf(job);
  return new Deepening(board, {
    use: switchesWithout(job.algorithm === 'minimax' ? [...TECHNIQUES, 'cutoffs'] : job.off),
    memory,
    lines: job.lines,
    pinned: job.pinned.map((uci) => unwrap(parseUci(board, uci))),
  });
}
