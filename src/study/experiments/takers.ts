// What each experiment takes from a position of its input. They are named, so that a worker can be asked for one.
import type { Candidate } from '../sets/choose-positions';

export const TAKERS = {
  position: ({ position }: Candidate) => position,
};

export type TakerId = keyof typeof TAKERS;
export type Taken<Id extends TakerId> = NonNullable<ReturnType<(typeof TAKERS)[Id]>>;
