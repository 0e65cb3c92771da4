// What each experiment takes from its input. They are named, so that a worker can be asked for one.
import { gameOverReason } from '../notation/game-end';
import { boardOf } from '../notation/line';
import type { Candidate, Taker } from '../sets/choose-positions';
import { subjectOf } from './fortress/fortress-study';
import { decisionOf } from './master-moves/master-moves';
import { problemOf } from './suite/suite';

const startOf = ({ position: { fen, id } }: Candidate) =>
  gameOverReason(boardOf({ fen, moves: [] })) ? null : { fen, id };

export const TAKERS = {
  position: { take: ({ position }: Candidate) => position },
  decision: { take: decisionOf },
  subject: { take: subjectOf, onlyLast: true },
  start: { take: startOf, onlyLast: true },
  problem: { take: problemOf, onlyLast: true, keepsDuplicates: true },
} satisfies Record<string, Taker<{ fen: string }>>;

export type TakerId = keyof typeof TAKERS;
export type Taken<Id extends TakerId> = NonNullable<ReturnType<(typeof TAKERS)[Id]['take']>>;
