// What the stepper shows: a tree, and one or two searches of it. Links and lessons share its fields.
import * as v from 'valibot';
import {
  ALGORITHM_IDS,
  ALGORITHMS,
  DEFAULT_ALGORITHM,
  hasDepths,
} from '../../../engine/search/algorithms';
import type { StoryOption } from '../../../engine/search/core/definition';
import type { GameTree } from '../../../engine/textbook/game-tree';
import { ORDERS } from '../../../engine/textbook/ordering';
import { AIDS, type Step, stepAt } from '../../../engine/textbook/story';
import { parsePosition } from '../../notation/epd';
import { accept, type Parsed } from '../../notation/parsed';
import type { Fields } from '../../notation/query';
import { countSchema, numberSchema, oneOf, parseWith } from '../../notation/schemas';
import { listOf } from '../../views/link-fields';
import { type ChessSource, unfoldPosition } from '../tree/chess-tree';
import { parseTree } from '../tree/typed-tree';
import { narrationFor, type StepSearch, type Trace, traceSearch } from './step-search';

/** From Russell and Norvig's Artificial Intelligence: A Modern Approach. */
export const FIRST_TREE = '((3 12 8) (2 4 6) (14 5 2))';
export const CHESS_DEFAULTS = { plies: 3, width: 3, checks: false, unsettled: false, captures: 0 };

export interface Setup {
  /** Typed text, or a position to unfold. */
  source: string | ChessSource;
  searches: StepSearch[];
}

const LETTERS = ['a', 'b'];

const flag = v.pipe(
  v.optional(v.string(), ''),
  v.transform((text) => text === '1'),
);

const chessSchema = v.object({
  plies: v.optional(countSchema('The number of plies', 1, 12), CHESS_DEFAULTS.plies),
  width: v.optional(countSchema('The number of moves at each node', 1, 250)),
  checks: flag,
  unsettled: flag,
  captures: v.optional(countSchema('The number of plies of captures', 0, 8), 0),
});

export const storyOptionSchema = ({ noun, least, most }: StoryOption) =>
  least === undefined
    ? numberSchema(`The ${noun} must be a number`, (value) => Math.abs(value) < 1e5)
    : countSchema(`The ${noun}`, least, most);

const storyOptions = ALGORITHM_IDS.flatMap((id) => Object.entries(narrationFor(id).options ?? {}));

const searchSchema = v.object({
  algorithm: v.optional(oneOf('search', ALGORITHM_IDS), DEFAULT_ALGORITHM),
  order: v.optional(oneOf('order', ORDERS), 'given'),
  aids: v.array(oneOf('technique', AIDS)),
  ...Object.fromEntries(
    storyOptions.map(([name, option]) => [name, v.optional(storyOptionSchema(option))]),
  ),
});

function parseSearch(fields: Fields, letter: string): Parsed<StepSearch> {
  const own = Object.keys(searchSchema.entries).map(
    (name) => [name, fields[`${letter}.${name}`]] as const,
  );
  const aids = listOf(fields[`${letter}.with`]);
  return parseWith(searchSchema, { ...Object.fromEntries(own), algorithm: fields[letter], aids });
}

function parseSource(fields: Fields): Parsed<Setup['source']> {
  if (fields.fen === undefined) return accept(fields.tree ?? FIRST_TREE);
  const position = parsePosition(fields.fen.replace(/_/g, ' '));
  if (!position.ok) return position;
  // A bare position gets a tree that is sure to fit.
  const width = fields.width ?? (fields.plies === undefined ? CHESS_DEFAULTS.width : undefined);
  const shape = parseWith(chessSchema, { ...fields, width });
  return shape.ok ? accept({ ...shape.value, fen: position.value.fen }) : shape;
}

export function parseSetup(fields: Fields): Parsed<Setup> {
  const source = parseSource(fields);
  if (!source.ok) return source;
  const searches = [];
  for (const letter of fields.b === undefined ? ['a'] : LETTERS) {
    const search = parseSearch(fields, letter);
    if (!search.ok) return search;
    searches.push(search.value);
  }
  return accept({ source: source.value, searches });
}

export function setupFields({
  source,
  searches,
}: Setup): Record<string, string | number | undefined> {
  const own = searches.flatMap(({ algorithm, order, aids, ...counts }, i) => {
    const settings = { order: order === 'given' ? '' : order, with: aids.join(), ...counts };
    return [
      [LETTERS[i], algorithm] as const,
      ...Object.entries(settings).map(([name, value]) => [`${LETTERS[i]}.${name}`, value] as const),
    ];
  });
  if (typeof source === 'string') return { tree: source, ...Object.fromEntries(own) };
  const { checks, unsettled, captures, ...rest } = source;
  const marks = {
    checks: checks ? 1 : '',
    unsettled: unsettled ? 1 : '',
    captures: captures || '',
  };
  return { ...rest, ...marks, ...Object.fromEntries(own) };
}

/** A setup, with its tree made and its searches run. */
export interface Stage {
  setup: Setup;
  /** In the order given. */
  tree: GameTree;
  traces: Trace[];
  /** Side by side, the shorter search waits at its end. */
  lastStep: number;
}

export function buildStage(setup: Setup): Parsed<Stage> {
  const { source, searches } = setup;
  const typed = typeof source === 'string';
  const withIntervals = searches.some(
    ({ algorithm }) => ALGORITHMS[algorithm].needs === 'intervals',
  );
  const tree = typed ? parseTree(source) : unfoldPosition(source, withIntervals);
  if (!tree.ok) return tree;
  // Plies of captures lie beyond the horizon.
  const horizon = !typed && source.captures > 0 ? source.plies : undefined;
  const traces = searches.map((search) => {
    const limit = hasDepths(search.algorithm) && { depth: search.depth ?? horizon };
    return traceSearch(tree.value, { ...search, ...limit });
  });
  const lastStep = Math.max(...traces.map(({ steps }) => steps.length - 1));
  return accept({ setup, tree: tree.value, traces, lastStep });
}

export function parseStage(fields: Fields): Parsed<Stage> {
  const setup = parseSetup(fields);
  return setup.ok ? buildStage(setup.value) : setup;
}

/** Whether either search takes such a step at this index. */
export const someStepAt = ({ traces }: Stage, index: number, test: (step: Step) => boolean) =>
  traces.some(({ steps }) => index < steps.length && test(steps[index]));

export const stepsWhere = (stage: Stage, test: (step: Step) => boolean): number[] =>
  [...Array(stage.lastStep + 1).keys()].filter((index) => someStepAt(stage, index, test));

/** One for each search. */
export const sentencesAt = ({ traces }: Stage, index: number): string[] =>
  traces.map((trace) => stepAt(trace, index).text);
