// What each experiment takes from its input. They are named, so that a worker can be asked for one.
import { boardOf, gameOverReason } from '../notation/line';
import type { Candidate, TaskReader } from '../sets/choose-positions';
import { subjectOf } from './fortress/fortress-study';
import { decisionOf } from './master-moves/master-moves';
import { problemOf } from './suite/suite';

const startOf = ({ position: { fen, id } }: Candidate) =>
  gameOverReason(boardOf({ fen, moves: [] })) ? null : { fen, id };

export const TASK_READERS = {
  position: { take: ({ position }: Candidate) => position },
  decision: { take: decisionOf },
  subject: { take: subjectOf, onlyLast: true },
  start: { take: startOf, onlyLast: true },
  problem: { take: problemOf, onlyLast: true, keepsDuplicates: true },
} satisfies Record<string, TaskReader<{ fen: string }>>;

export type TaskKind = keyof typeof TASK_READERS;
export type TaskOfKind<Id extends TaskKind> = NonNullable<
  ReturnType<(typeof TASK_READERS)[Id]['take']>
>;
