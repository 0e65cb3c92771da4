// An exercise: a tree from a seed or the user's own, and what the student is to predict of it.
import * as v from 'valibot';
import { type Algorithm, ALGORITHMS, hasDepths } from '../../../engine/search/algorithms';
import { accept, type Parsed, refuse } from '../../notation/parsed';
import type { Fields } from '../../notation/query';
import { countSchema, oneOf, parseWith } from '../../notation/schemas';
import { buildStage, parseSetup, type Setup, setupFields, type Stage } from '../stepper/setup';
import { narrationFor, stepSearch, type Trace } from '../stepper/step-search';
import { MAX_SEED, randomTreeText } from '../tree/random-tree';

export const TASKS = {
  values: {
    algorithm: 'minimax',
    name: 'Minimax: the values',
    asks: 'What is each inner node’s minimax value?',
  },
  cuts: {
    algorithm: 'alphabeta',
    name: 'Alpha-beta: the cuts',
    asks: 'Going from left to right, which branches does alpha-beta never look at?',
  },
  windows: {
    algorithm: 'alphabeta',
    name: 'Alpha-beta: α and β',
    asks: 'With which α and β does alpha-beta arrive at each inner node?',
  },
  bstar: { algorithm: 'bstar', name: 'B*: the next leaf', asks: 'Which leaf does B* expand next?' },
  conspiracy: {
    algorithm: 'conspiracy',
    name: 'Conspiracy numbers: the next leaf',
    asks: 'Which leaf does conspiracy-number search expand next?',
  },
  proof: {
    algorithm: 'proof',
    name: 'Proof numbers: the next leaf',
    asks: 'Which leaf does proof-number search expand next?',
  },
} as const;

export type Task = keyof typeof TASKS;
export const TASK_IDS = Object.keys(TASKS) as Task[];

/** Not every search has an exercise. */
export const taskFor = (algorithm: Algorithm): Task | undefined =>
  TASK_IDS.find((task) => TASKS[task].algorithm === algorithm);

/** Nobody would fill in more. */
const MAX_EXERCISE_NODES = 200;
const ATTEMPTS = 50;

const shapeSchema = v.object({
  ask: v.optional(oneOf('exercise', TASK_IDS), 'cuts'),
  seed: v.optional(countSchema('The seed', 0, MAX_SEED), 1),
  moves: v.optional(countSchema('The number of moves', 2, 4), 2),
  levels: v.optional(countSchema('The number of levels', 2, 4), 3),
});

export type Shape = v.InferOutput<typeof shapeSchema>;

export interface Exercise {
  shape: Shape;
  /** Whether the tree is the user's own, and not the seed's. */
  own: boolean;
  stage: Stage;
  trace: Trace;
}

/** The steps at which a best-first search chooses a leaf. */
export const choiceSteps = ({ steps }: Trace): number[] =>
  steps.flatMap(({ kind }, i) => (kind === 'select' ? [i] : []));

function isWorthAsking(trace: Trace): boolean {
  const { algorithm } = trace.search;
  if (!hasDepths(algorithm)) return choiceSteps(trace).length >= 3;
  return !narrationFor(algorithm).hasWindows || trace.steps.some(({ kind }) => kind === 'cut');
}

/** The seed's first tree that has something to predict. */
function seededStage({ ask, seed, moves, levels }: Shape): Parsed<Stage> {
  const { algorithm } = TASKS[ask];
  for (let attempt = 0; ; attempt++) {
    const shape = { width: moves, depth: levels, needs: ALGORITHMS[algorithm].needs };
    const text = randomTreeText({ ...shape, seed: seed + attempt * (MAX_SEED + 1) });
    const stage = text.ok
      ? buildStage({ source: text.value, searches: [stepSearch(algorithm)] })
      : text;
    if (!stage.ok || attempt === ATTEMPTS || isWorthAsking(stage.value.traces[0])) return stage;
  }
}

/** Each node must be visited at most once, so the techniques that repeat a search are left out. */
function ownStage(fields: Fields, task: Task): Parsed<Stage> {
  const setup = parseSetup(fields);
  if (!setup.ok) return setup;
  const { source, searches } = setup.value;
  return buildStage({
    source,
    searches: [{ ...searches[0], algorithm: TASKS[task].algorithm, aids: [] }],
  });
}

export function parseExercise(fields: Fields): Parsed<Exercise> {
  const shape = parseWith(shapeSchema, fields);
  if (!shape.ok) return shape;
  const own = fields.tree !== undefined || fields.fen !== undefined;
  const stage = own ? ownStage(fields, shape.value.ask) : seededStage(shape.value);
  if (!stage.ok) return stage;
  const count = stage.value.tree.nodes.length;
  if (count > MAX_EXERCISE_NODES)
    return refuse(
      `An exercise can have up to ${MAX_EXERCISE_NODES} nodes, and this tree has ${count}.`,
    );
  return accept({ shape: shape.value, own, stage: stage.value, trace: stage.value.traces[0] });
}

export const ownExerciseFields = (setup: Setup, ask: Task) => ({
  ask,
  ...setupFields({ ...setup, searches: setup.searches.slice(0, 1) }),
});

export const exerciseFields = ({ shape, own, stage }: Exercise) =>
  own ? ownExerciseFields(stage.setup, shape.ask) : shape;
