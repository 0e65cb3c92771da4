import type { Board } from '../../engine/chess/board';
import { DatabaseProbe, type Tablebase } from '../../engine/databases/endgames/tablebase';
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

/** What a host lends to a search. */
export interface Lent {
  /** Cleared. */
  memory?: SearchMemory;
  /** For a job that uses the databases. */
  tablebase?: Tablebase;
}

export function databasesOf({ databases }: Job, { tablebase }: Lent): DatabaseProbe | undefined {
  if (databases && !tablebase)
    throw new Error('This job uses the endgame databases, and was given none.');
  return databases && tablebase && new DatabaseProbe(tablebase);
}

/** The search that a job describes, not yet begun. */
export function searchOf(job: Job, lent: Lent = {}): Deepening {
  const board = boardOf(job);
  return new Deepening(board, {
    use: switchesWithout(job.algorithm === 'minimax' ? [...TECHNIQUES, 'cutoffs'] : job.off),
    memory: lent.memory,
    databases: databasesOf(job, lent),
    lines: job.lines,
    pinned: job.pinned.map((uci) => unwrap(parseUci(board, uci))),
  });
}
