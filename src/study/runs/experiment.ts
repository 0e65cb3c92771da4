// An experiment is a list of independent tasks, each of which gives one row.
import * as v from 'valibot';
import type { Score } from '../notation/score';
import type { Contestant, FieldSettings } from './contestant';
import type { Searcher } from './searcher';

/** What one core works with: a searcher for each of the experiment's contestants. */
export type Lane = Searcher[];

export interface Experiment<Settings = unknown, Task = unknown, Row = unknown> {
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
  /** A run in a few words, where its contestants do not say it. */
  about?(settings: Settings): string;
  /** Whether every search starts afresh, so that built-in contestants can share one worker. */
  takesTurns?: boolean;
  /** All of a task that its row depends on. */
  taskKey(task: Task): string;
  /** The same task and settings give the same row, times aside, unless time limits a search. */
  perform(task: Task, settings: Settings, lane: Lane): Promise<Row>;
  /** A cheap guess at the milliseconds that a task takes. */
  guessMs(task: Task, settings: Settings, lane: Lane): Promise<number>;
}

export function laneFor<Settings>(
  experiment: Experiment<Settings>,
  settings: Settings,
  searcherFor: (contestant: Contestant, i: number) => Searcher,
): Lane {
  let shared: Searcher | undefined;
  return experiment
    .contestants(settings)
    .map((contestant, i) =>
      experiment.takesTurns && contestant.engine === 'builtin'
        ? (shared ??= searcherFor(contestant, i))
        : searcherFor(contestant, i),
    );
}

/** A contestant, and what searches for it in one lane. */
export interface Player {
  contestant: Contestant;
  searcher: Searcher;
}

export const pairUp = ({ contestants }: FieldSettings, lane: Lane): Player[] =>
  contestants.map((contestant, i) => ({ contestant, searcher: lane[i] }));

/** One at a time, as a lane has one core. */
export async function inTurn<T>(players: Player[], ask: (player: Player) => Promise<T>) {
  const answers: T[] = [];
  for (const player of players) answers.push(await ask(player));
  return answers;
}

// Parts of stored rows.

/** One check for a whole list, as a schema for each of half a million items is slow. */
const listSchema = <Item>(isItem: (item: unknown) => boolean) =>
  v.custom<Item[]>((list) => Array.isArray(list) && list.every(isItem));

const isScore = (score: unknown): boolean => {
  const { cp, mate } = Object(score) as Partial<Record<string, unknown>>;
  return Number.isFinite(cp === undefined ? mate : cp);
};
const isMove = (move: unknown): boolean => typeof move === 'string';

export const scoreSchema = v.custom<Score>(isScore);
export const scoresSchema = listSchema<Score | null>((score) => score === null || isScore(score));
export const movesSchema = listSchema<string>(isMove);
export const countsSchema = listSchema<number>(Number.isFinite);
export const gappedMovesSchema = listSchema<string | null>((move) => move === null || isMove(move));
export const gappedCountsSchema = listSchema<number | null>(
  (count) => count === null || Number.isFinite(count),
);
