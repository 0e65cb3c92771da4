// An experiment is a list of independent tasks, each of which gives one row.
import * as v from 'valibot';
import type { Score } from '../notation/score';
import type { Contestant } from './contestant';
import type { Searcher } from './searcher';

/** What one core works with: a searcher for each of the experiment's contestants. */
export type Lane = Searcher[];

export interface Experiment<Settings, Task, Row> {
  /** Also its command, and its page in Lab. */
  id: string;
  /** What the tasks are called. */
  units: string;
  schemas: {
    settings: v.GenericSchema<unknown, Settings>;
    task: v.GenericSchema<unknown, Task>;
    row: v.GenericSchema<unknown, Row>;
  };
  contestants(settings: Settings): Contestant[];
  /** Whether every search starts afresh, so that built-in contestants can share one worker. */
  takesTurns?: boolean;
  /** All of a task that its row depends on. */
  keyOf(task: Task): string;
  /** The same task and settings give the same row, times aside, unless time limits a search. */
  perform(task: Task, settings: Settings, lane: Lane): Promise<Row>;
  /** A cheap guess at the milliseconds that a task takes. */
  guessMs(task: Task, settings: Settings, lane: Lane): Promise<number>;
}

export function laneFor<Settings>(
  experiment: Pick<Experiment<Settings, never, unknown>, 'contestants' | 'takesTurns'>,
  settings: Settings,
  searcherFor: (contestant: Contestant, seat: number) => Searcher,
): Lane {
  let shared: Searcher | undefined;
  return experiment
    .contestants(settings)
    .map((contestant, seat) =>
      experiment.takesTurns && contestant.engine === 'builtin'
        ? (shared ??= searcherFor(contestant, seat))
        : searcherFor(contestant, seat),
    );
}

// Parts of stored rows.

/** One check for a whole list, as a schema for each of half a million items is slow. */
const listOf = <Item>(isItem: (item: unknown) => boolean) =>
  v.custom<Item[]>((list) => Array.isArray(list) && list.every(isItem));

const isScore = (score: unknown): boolean => {
  const { cp, mate } = Object(score) as Partial<Record<string, unknown>>;
  return Number.isFinite(cp === undefined ? mate : cp);
};
const isMove = (move: unknown): boolean => typeof move === 'string';

export const scoreSchema = v.custom<Score>(isScore);
export const scoresSchema = listOf<Score | null>((score) => score === null || isScore(score));
export const movesSchema = listOf<string>(isMove);
export const countsSchema = listOf<number>(Number.isFinite);
export const gappedMovesSchema = listOf<string | null>((move) => move === null || isMove(move));
export const gappedCountsSchema = listOf<number | null>(
  (count) => count === null || Number.isFinite(count),
);
