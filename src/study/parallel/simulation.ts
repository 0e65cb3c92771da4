// A search on simulated processors, as a link, a command or an experiment describes it.
import * as v from 'valibot';
import {
  switchesWithout,
  type Technique,
  TECHNIQUES,
} from '../../engine/search/alphabeta/techniques';
import { MAX_DEPTH } from '../../engine/search/core/definition';
import {
  type Hardware,
  MAX_PROCESSORS,
  METHOD_IDS,
  METHODS,
  type Outcome,
  Simulation,
} from '../../engine/search/parallel/methods';
import type { Timeline } from '../../engine/search/parallel/timeline';
import { searchedChess } from '../games/chess';
import { settingsSchema } from '../jobs/job';
import { boardOf, type GamePosition } from '../notation/line';
import { countSchema, numberSchema, oneOf } from '../notation/schemas';

/** What is switched off for each, and a depth that one processor reaches in a few hundred thousand nodes. */
export const ERAS = {
  today: { name: 'Today’s', off: [], depth: 10 },
  1987: { name: 'Of 1987', off: ['null-move', 'reductions', 'futility', 'late-pruning'], depth: 5 },
  none: { name: 'None', off: TECHNIQUES, depth: 4 },
} satisfies Record<string, { name: string; off: Technique[]; depth: number }>;
export type Era = `${keyof typeof ERAS}`;
export const ERA_IDS = Object.keys(ERAS) as Era[];

export const eraWith = (off: string[]): Era | undefined =>
  ERA_IDS.find((era) => ERAS[era].off.join() === off.join());

export function describeTechniques(off: Technique[]): string {
  const era = eraWith(off);
  if (!era) return `without ${off.join(', ')}`;
  return {
    today: 'with today’s pruning',
    1987: 'with the techniques of 1987',
    none: 'with no technique',
  }[era];
}

export const USUAL_MESSAGE = 0.5;
const SHORT_SEARCH = { time: 30_000, megabytes: 1 };

export const SCHEMAS = {
  era: oneOf('set of techniques', ERA_IDS),
  /** Those that are there to be faster. */
  method: oneOf(
    'method',
    METHOD_IDS.filter((id) => !METHODS[id].nodeTimes),
  ),
  processors: countSchema('The number of processors', 1, MAX_PROCESSORS),
  depth: countSchema('The depth', 1, MAX_DEPTH),
  off: settingsSchema.entries.off,
  message: v.optional(
    numberSchema(
      'A message must take from 0 to 1,000 nodes’ time',
      (time) => time >= 0 && time <= 1000,
    ),
    USUAL_MESSAGE,
  ),
};

export interface SimulationJob extends GamePosition, Hardware {
  off: Technique[];
  depth: number;
  /** The simulated time at which it stops, in nodes of one processor. */
  deadline?: number;
}

/** The game must not be over. */
export function startSimulation(job: SimulationJob, timeline?: Timeline): Simulation {
  const board = () => boardOf(job);
  const { evaluation } = searchedChess(board()).resources;
  // A game makes new tables for every move, and a short search fills little of one.
  const megabytes =
    (job.deadline ?? Infinity) <= SHORT_SEARCH.time ? SHORT_SEARCH.megabytes : undefined;
  const problem = { board, evaluation, megabytes, use: switchesWithout(job.off), depth: job.depth };
  return new Simulation(problem, job, timeline);
}

/** Of all the processors' time, from 0 to 1. What is left is spent on nodes. */
export function sharesOf(
  { time, worked, waited }: Pick<Outcome, 'time' | 'worked' | 'waited'>,
  processors: number,
) {
  const whole = processors * time;
  return { messages: waited / whole, idle: Math.max(0, 1 - (worked + waited) / whole) };
}
