// What the stepper shows: a tree, and one or two searches of it. Links and lessons share its fields.
import * as v from 'valibot';
import {
  ALGORITHM_IDS,
  ALGORITHMS,
  DEFAULT_ALGORITHM,
  hasDepths,
} from '../../../engine/search/algorithms';
import type { StoryOption } from '../../../engine/search/core/definition';
import { type GameTree, hasChance, MAX_PLIES } from '../../../engine/textbook/game-tree';
import { ORDERS } from '../../../engine/textbook/ordering';
import {
  AIDS,
  type Convention,
  CONVENTIONS,
  type Step,
  stepAt,
} from '../../../engine/textbook/story';
import { SMALL_GAMES } from '../../games/games';
import { cannotHandleChance } from '../../games/tree';
import { parsePosition } from '../../notation/epd';
import { accept, type Parsed, refuse } from '../../notation/parsed';
import type { Fields } from '../../notation/query';
import { countSchema, numberSchema, oneOf, parseWith } from '../../notation/schemas';
import { listOf } from '../../views/link-fields';
import { type ChessSource, describeSource, unfoldPosition } from '../tree/chess-tree';
import { describeGameTree, type GameSource, MERGES, unfoldGame } from '../tree/small-tree';
import { parseTree } from '../../notation/tree/typed-tree';
import { narrationFor } from '../../../engine/search/narrations';
import { asFollowed, type StepSearch, type Trace, traceSearch } from './step-search';

/** From Russell and Norvig's Artificial Intelligence: A Modern Approach. */
export const FIRST_TREE = '((3 12 8) (2 4 6) (14 5 2))';
export const CHESS_DEFAULTS = { plies: 3, width: 3, checks: false, unsettled: false, captures: 0 };

export interface Setup {
  /** Typed text, or a position to unfold. */
  source: string | ChessSource | GameSource;
  /** The value of the unknown leaf. */
  x?: number;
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

const gameSchema = v.object({
  game: oneOf('game', SMALL_GAMES),
  size: v.optional(v.string()),
  position: v.optional(v.string(), 'start'),
  plies: v.optional(countSchema('The number of plies', 1, MAX_PLIES), 2),
  drawn: v.optional(countSchema('The number of plies drawn', 1)),
  evaluation: v.optional(v.string()),
  merge: v.array(oneOf('merge', MERGES)),
});

export const storyOptionSchema = ({ noun, least, most }: StoryOption) =>
  least === undefined
    ? numberSchema(`The ${noun} must be a number`, (value) => Math.abs(value) < 1e5)
    : countSchema(`The ${noun}`, least, most);

const storyOptions = ALGORITHM_IDS.flatMap((id) => Object.entries(narrationFor(id).options ?? {}));

const CONVENTION_NOUNS = {
  cut: 'cut',
  form: 'form',
  fail: 'way to fail',
  from: 'side to start from',
};

const searchSchema = v.object({
  algorithm: v.optional(oneOf('search', ALGORITHM_IDS), DEFAULT_ALGORITHM),
  order: v.optional(oneOf('order', ORDERS), 'given'),
  aids: v.array(oneOf('technique', AIDS)),
  ...Object.fromEntries(
    Object.entries(CONVENTIONS).map(([name, own]) => [
      name,
      v.optional(oneOf(CONVENTION_NOUNS[name as Convention], own)),
    ]),
  ),
  ...Object.fromEntries(
    storyOptions.map(([name, option]) => [name, v.optional(storyOptionSchema(option))]),
  ),
});

export function parseSearch(fields: Fields, letter: string): Parsed<StepSearch> {
  const own = Object.keys(searchSchema.entries).map(
    (name) => [name, fields[`${letter}.${name}`]] as const,
  );
  const aids = listOf(fields[`${letter}.with`]);
  return parseWith(searchSchema, { ...Object.fromEntries(own), algorithm: fields[letter], aids });
}

function parseSource(fields: Fields): Parsed<Setup['source']> {
  if (fields.game !== undefined)
    return parseWith(gameSchema, { ...fields, merge: listOf(fields.merge) });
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
  const xSchema = numberSchema(
    'x must be a number of up to two decimals',
    (x) => Number(x.toFixed(2)) === x,
  );
  const x = parseWith(v.optional(xSchema), fields.x);
  return x.ok ? accept({ source: source.value, x: x.value, searches }) : x;
}

type LinkFields = Record<string, string | number | undefined>;

function searchFields(search: StepSearch, letter: string): LinkFields {
  const { algorithm, order, aids, ...rest } = search;
  const own = { order: order === 'given' ? '' : order, with: aids.join(), ...rest };
  const fields = Object.entries(own).map(([name, value]) => [`${letter}.${name}`, value] as const);
  return { [letter]: algorithm, ...Object.fromEntries(fields) };
}

function sourceFields(source: Setup['source']): LinkFields {
  if (typeof source === 'string') return { tree: source };
  if ('game' in source) return { ...source, merge: source.merge.join() };
  const { checks, unsettled, captures, ...rest } = source;
  return {
    ...rest,
    checks: checks ? 1 : '',
    unsettled: unsettled ? 1 : '',
    captures: captures || '',
  };
}

export const setupFields = ({ source, x, searches }: Setup): LinkFields =>
  searches.reduce((all, search, i) => ({ ...all, ...searchFields(search, LETTERS[i]) }), {
    ...sourceFields(source),
    x,
  });

export const sourceKind = (source: Setup['source']) =>
  typeof source === 'string' ? 'typed' : 'game' in source ? 'game' : 'chess';

/** A setup, with its tree made and its searches run. */
export interface Stage {
  setup: Setup;
  /** In the order given. */
  tree: GameTree;
  traces: Trace[];
  /** Side by side, the shorter search waits at its end. */
  lastStep: number;
  /** What an unfolded position's tree leaves out. */
  note?: string;
  /** Why a search is not the one that was asked for. */
  remark?: string;
}

function plant({ source, x, searches }: Setup): Parsed<GameTree> {
  if (typeof source === 'string') return parseTree(source, x);
  if ('game' in source) return unfoldGame(source);
  const needs = searches.map(({ algorithm }) => ALGORITHMS[algorithm].needs);
  return unfoldPosition(source, needs.includes('intervals'));
}

const FOR_CHANCE = ALGORITHM_IDS.filter((id) => ALGORITHMS[id].isForChance);

export function buildStage(asked: Setup): Parsed<Stage> {
  const planted = plant(asked);
  if (!planted.ok) return planted;
  const [tree, { source }] = [planted.value, asked];
  const isUnfit = ({ algorithm }: StepSearch) => hasChance(tree) && !FOR_CHANCE.includes(algorithm);
  const searches = asked.searches.map((search, i) =>
    isUnfit(search) ? { ...search, algorithm: FOR_CHANCE[i] } : search,
  );
  const unfit = asked.searches.findIndex(isUnfit);
  const remark =
    unfit < 0
      ? undefined
      : `${cannotHandleChance(asked.searches[unfit].algorithm)}, so this is ${ALGORITHMS[FOR_CHANCE[unfit]].name}.`;
  for (const search of searches) {
    const fault = narrationFor(search.algorithm).whyNot?.(tree, search);
    if (fault) return refuse(fault);
    if (asFollowed(search).form === 'mover' && typeof source !== 'string')
      return refuse(
        'Only a typed tree has values for the side to move. Choose plain negamax first.',
      );
  }
  // Plies of captures lie beyond the horizon.
  const horizon =
    typeof source === 'object' && 'fen' in source && source.captures > 0 ? source.plies : undefined;
  const traces = searches.map((search) => {
    const limit = hasDepths(search.algorithm) && { depth: search.depth ?? horizon };
    return traceSearch(tree, { ...search, ...limit });
  });
  const lastStep = Math.max(...traces.map(({ steps }) => steps.length - 1));
  const x = tree.nodes.some(({ isVariable }) => isVariable) ? asked.x : undefined;
  const note =
    typeof source === 'string'
      ? undefined
      : 'game' in source
        ? describeGameTree(source, tree)
        : describeSource(source);
  return accept({ setup: { source, x, searches }, tree, traces, lastStep, note, remark });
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
