// An exercise: a tree from a seed or the user's own, and what the student is to predict of it.
import * as v from 'valibot';
import { seededRandom } from '../../../engine/game/random';
import { type Algorithm, ALGORITHMS, hasDepths } from '../../../engine/search/algorithms';
import { cannotHandleChance } from '../../games/tree';
import { accept, type Parsed, refuse } from '../../notation/parsed';
import type { Fields } from '../../notation/query';
import { countSchema, oneOf, parseWith } from '../../notation/schemas';
import {
  buildStage,
  parseSearch,
  parseSetup,
  type Setup,
  setupFields,
  type Stage,
} from '../stepper/setup';
import { narrationFor } from '../../../engine/search/narrations';
import { conventionsIn, stepSearch, type Trace, traceSearch } from '../stepper/step-search';
import { MAX_SEED, randomTreeText } from '../tree/random-tree';
import type { GameSource } from '../tree/small-tree';
import { dependsOnX, findingsOn } from '../stepper/unknown-leaf';

interface TaskDefinition {
  algorithm: Algorithm;
  /** What is filled in: a value for each node, the cuts, windows, ranges of x, or one choice after another. */
  answer: 'values' | 'cuts' | 'windows' | 'ranges' | 'choices';
  name: string;
  asks: string;
}

/** In the order of a course. */
const LIST = {
  values: {
    algorithm: 'minimax',
    answer: 'values',
    name: 'Minimax: the values',
    asks: 'What is each inner node’s minimax value?',
  },
  boards: {
    algorithm: 'minimax',
    answer: 'values',
    name: 'Tic-tac-toe: evaluate and back up',
    asks: 'What is each leaf’s evaluation, and each inner node’s minimax value?',
  },
  cuts: {
    algorithm: 'alphabeta',
    answer: 'cuts',
    name: 'Alpha-beta: the cuts',
    asks: 'Which branches does alpha-beta never look at?',
  },
  windows: {
    algorithm: 'alphabeta',
    answer: 'windows',
    name: 'Alpha-beta: α and β',
    asks: 'With which α and β does alpha-beta arrive at each inner node?',
  },
  returns: {
    algorithm: 'alphabeta',
    answer: 'values',
    name: 'Alpha-beta: what is returned',
    asks: 'Which number does each inner node return?',
  },
  unknown: {
    algorithm: 'alphabeta',
    answer: 'ranges',
    name: 'Alpha-beta: an unknown leaf',
    asks: 'For which values of x is each of these true?',
  },
  averages: {
    algorithm: 'expectimax',
    answer: 'values',
    name: 'Expectimax: the values',
    asks: 'What is each inner node’s expected value?',
  },
  star1: {
    algorithm: 'star1',
    answer: 'cuts',
    name: 'Star1: the cuts',
    asks: 'Which branches does Star1 never look at?',
  },
  uct: {
    algorithm: 'mcts',
    answer: 'choices',
    name: 'Monte Carlo: the next selection',
    asks: 'Which move does UCT select?',
  },
  bstar: {
    algorithm: 'bstar',
    answer: 'choices',
    name: 'B*: the next leaf',
    asks: 'Which leaf does B* expand next?',
  },
  conspiracy: {
    algorithm: 'conspiracy',
    answer: 'choices',
    name: 'Conspiracy numbers: the next leaf',
    asks: 'Which leaf does conspiracy-number search expand next?',
  },
  proof: {
    algorithm: 'proof',
    answer: 'choices',
    name: 'Proof numbers: the next leaf',
    asks: 'Which leaf does proof-number search expand next?',
  },
} satisfies Record<string, TaskDefinition>;

export type Task = keyof typeof LIST;
export const TASKS: Record<Task, TaskDefinition> = LIST;
export const TASK_IDS = Object.keys(TASKS) as Task[];

/** The exercise that suits a search of its tree. Not every search has one. */
export function taskFor(trace: Trace): Task | undefined {
  if (hasDepths(trace.search.algorithm) && findingsOn(trace).length > 0) return 'unknown';
  return TASK_IDS.find((task) => TASKS[task].algorithm === trace.search.algorithm);
}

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

/** The steps at which a best-first search has a choice to make. */
export const choiceSteps = ({ steps }: Trace): number[] =>
  steps.flatMap(({ kind, among }, i) => (kind === 'select' && among?.length !== 1 ? [i] : []));

const cutsIn = ({ steps }: Trace): string =>
  steps.flatMap(({ kind, node, work }) => (kind === 'cut' ? `${node.id}@${work}` : [])).join();

function isWorthAsking(ask: Task, { tree, traces: [trace] }: Stage): boolean {
  const { search } = trace;
  if (ask === 'unknown')
    return findingsOn(trace).some((finding) => finding.kind === 'cut' && dependsOnX(finding));
  if (ask === 'boards') return tree.root.children.every(({ terminal }) => !terminal);
  if (!hasDepths(search.algorithm)) return choiceSteps(trace).length >= 3;
  if (!narrationFor(search.algorithm).hasWindows) return true;
  // Where cuts are strict, a tie must come up.
  const usual =
    search.cut === 'strict' ? cutsIn(traceSearch(tree, { ...search, cut: 'equal' })) : '';
  return cutsIn(trace) !== '' && cutsIn(trace) !== usual;
}

/** Five random moves leave four, and twelve leaves. */
function seededBoard(seed: number): GameSource {
  const random = seededRandom(seed);
  const cells = Array<string>(9).fill('.');
  for (const mark of 'xoxox') {
    const free = cells.flatMap((cell, i) => (cell === '.' ? i : []));
    cells[free[random.below(free.length)]] = mark;
  }
  return { game: 'tictactoe', position: cells.join(''), plies: 2, merge: ['symmetric'] };
}

/** Enough for every move of a small tree to be tried, and for a few choices after that. */
const ITERATIONS = 8;

/** The seed's first tree that has something to predict. */
function seededStage({ ask, seed, moves, levels }: Shape, fields: Fields): Parsed<Stage> {
  const asked = parseSearch(fields, 'a');
  if (!asked.ok) return asked;
  const { algorithm } = TASKS[ask];
  const { isForChance } = ALGORITHMS[algorithm];
  // Wins and losses make sums that can be done by hand.
  const needs = ask === 'uct' ? 'results' : ALGORITHMS[algorithm].needs;
  const own = { ...stepSearch(algorithm), ...conventionsIn(asked.value) };
  const searches = [ask === 'uct' ? { ...own, iterations: ITERATIONS } : own];
  const shape = { width: moves, depth: levels, needs, isForChance, hasX: ask === 'unknown' };
  for (let attempt = 0; ; attempt++) {
    const next = seed + attempt * (MAX_SEED + 1);
    const source =
      ask === 'boards' ? accept(seededBoard(next)) : randomTreeText({ ...shape, seed: next });
    const stage = source.ok ? buildStage({ source: source.value, searches }) : source;
    if (attempt === ATTEMPTS || (stage.ok && isWorthAsking(ask, stage.value))) return stage;
  }
}

/** Each node must be visited at most once, so the techniques that repeat a search are left out. */
function ownStage(fields: Fields, task: Task): Parsed<Stage> {
  const setup = parseSetup(fields);
  if (!setup.ok) return setup;
  const [search] = setup.value.searches;
  const keepsSearch = task === 'unknown' && hasDepths(search.algorithm);
  const algorithm = keepsSearch ? search.algorithm : TASKS[task].algorithm;
  const stage = buildStage({ ...setup.value, searches: [{ ...search, algorithm, aids: [] }] });
  if (!stage.ok) return stage;
  const { tree, traces, remark } = stage.value;
  if (remark) return refuse(`${cannotHandleChance(algorithm)}. Choose Expectimax or Star1.`);
  if (task === 'boards' && !tree.root.board)
    return refuse('This exercise needs the tree of a small game. Press New tree for one.');
  return task === 'unknown' && findingsOn(traces[0]).length === 0
    ? refuse('This exercise needs a tree with an x for a leaf. Press New tree for one.')
    : stage;
}

export function parseExercise(fields: Fields): Parsed<Exercise> {
  const shape = parseWith(shapeSchema, fields);
  if (!shape.ok) return shape;
  const own = (fields.tree ?? fields.fen ?? fields.game) !== undefined;
  const stage = own ? ownStage(fields, shape.value.ask) : seededStage(shape.value, fields);
  if (!stage.ok) return stage;
  const count = stage.value.traces[0].tree.nodes.length;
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

/** The conventions of its search, as a link holds them. */
export const conventionFields = ({ stage }: Exercise) =>
  Object.fromEntries(
    Object.entries(conventionsIn(stage.setup.searches[0])).map(([name, own]) => [`a.${name}`, own]),
  );

export function exerciseFields(exercise: Exercise) {
  const { shape, own, stage } = exercise;
  return own
    ? ownExerciseFields(stage.setup, shape.ask)
    : { ...shape, ...conventionFields(exercise) };
}
