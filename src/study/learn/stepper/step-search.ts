// A search of the stepper, and its story. All that is said here of a search comes from its definition.
import { type Algorithm, ALGORITHMS, hasDepths } from '../../../engine/search/algorithms';
import { narrationFor } from '../../../engine/search/narrations';
import { type GameTree, mapTree, withPasses } from '../../../engine/textbook/game-tree';
import { type Order, reordered } from '../../../engine/textbook/ordering';
import {
  type Conventions,
  isNegamax,
  type Story,
  type StorySettings,
} from '../../../engine/textbook/story';

export interface StepSearch extends StorySettings {
  algorithm: Algorithm;
  order: Order;
}

export interface Trace extends Story {
  tree: GameTree;
  search: StepSearch;
}

export const stepSearch = (algorithm: Algorithm): StepSearch => ({
  algorithm,
  order: 'given',
  aids: [],
});

/** Values that were typed for the side to move, as Max's. */
const forMax = (tree: GameTree): GameTree =>
  mapTree(tree, ({ sign, value, interval }) =>
    sign > 0
      ? {}
      : {
          value: value === undefined ? value : 0 - value,
          interval: interval && [0 - interval[1], 0 - interval[0]],
        },
  );

/** The tree as the search meets it, first move first. From the right, it is drawn mirrored. */
export function arranged(given: GameTree, search: StepSearch): GameTree {
  const { algorithm, order, depth, form, from } = search;
  const flipped = { given: 'reversed', reversed: 'given', best: order, worst: order } as const;
  const met = from === 'right' ? flipped[order] : order;
  if (!hasDepths(algorithm)) return withPasses(reordered(given, met));
  return reordered(form === 'mover' ? forMax(given) : given, met, depth);
}

/** Without the conventions that its algorithm does not have. They stay set, for the next one that does. */
export function asFollowed(search: StepSearch): StepSearch {
  const { conventions = [] } = narrationFor(search.algorithm);
  const lacking = (['cut', 'form', 'fail'] as const).filter((own) => !conventions.includes(own));
  return { ...search, ...Object.fromEntries(lacking.map((own) => [own, undefined])) };
}

export function traceSearch(given: GameTree, asked: StepSearch): Trace {
  const search = asFollowed(asked);
  const tree = arranged(given, search);
  const story = narrationFor(search.algorithm).tell(tree, search);
  return { ...story, tree: story.grown ?? tree, search };
}

export const ORDER_NAMES = {
  given: 'As given',
  best: 'Best first',
  worst: 'Worst first',
  reversed: 'Reversed',
};

export const conventionsIn = ({ cut, form, fail, from }: Conventions): Conventions => ({
  cut,
  form,
  fail,
  from,
});

/** Those that differ from the usual. */
const conventionNames = (search: StepSearch): string[] =>
  [
    isNegamax(search) && 'negamax',
    search.cut === 'strict' && 'strict cuts',
    search.fail === 'hard' && 'fail-hard',
    search.from === 'right' && 'right to left',
  ].filter((name) => name !== false);

export function searchTitle(search: StepSearch): string {
  const { algorithm, order, aids } = search;
  const { aids: offered = [] } = narrationFor(algorithm);
  const { processors = 1 } = search;
  if (processors > 1 && offered.includes('stealing'))
    return `${aids.includes('stealing') ? 'Young Brothers Wait' : 'PVSplit'}, ${processors} processors`;
  const extras = aids
    .filter((aid) => offered.includes(aid) && aid !== 'stealing')
    .map((aid) => (aid === 'scout' ? 'scouts' : aid));
  const ordered = order === 'given' ? [] : [ORDER_NAMES[order].toLowerCase()];
  return [ALGORITHMS[algorithm].name, ...conventionNames(search), ...ordered, ...extras].join(', ');
}
