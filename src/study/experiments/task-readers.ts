// How each experiment reads its tasks from positions. Readers are named, so that a worker can be asked for one.
import { boardOf, gameOverReason } from '../notation/line';
import type { Candidate, TaskReader } from '../sets/choose-positions';
import { readSubject } from './fortress/fortress-study';
import { readDecision } from './master-moves/master-moves';
import { readScore } from './repair/repair-study';
import { readProblem } from './suite/suite';
import { readTrial } from './which-search/which-search';

const readStart = ({ position: { fen, id } }: Candidate) =>
  gameOverReason(boardOf({ fen, moves: [] })) ? null : { fen, id };

export const TASK_READERS = {
  position: { take: ({ position }: Candidate) => position },
  decision: { take: readDecision },
  subject: { take: readSubject, onlyLast: true },
  trial: { take: readTrial },
  start: { take: readStart, onlyLast: true },
  score: { take: readScore, onlyLast: true, keepsDuplicates: true },
  problem: { take: readProblem, onlyLast: true, keepsDuplicates: true },
} satisfies Record<string, TaskReader<{ fen: string }>>;

export type TaskKind = keyof typeof TASK_READERS;
export type TaskOfKind<Id extends TaskKind> = NonNullable<
  ReturnType<(typeof TASK_READERS)[Id]['take']>
>;
