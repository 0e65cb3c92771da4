// A search of the stepper, and its story. All that is said here of a search comes from its definition.
import { type Algorithm, ALGORITHMS, hasDepths } from '../../../engine/search/algorithms';
import { type Narration } from '../../../engine/search/core/definition';
import { depthByDepth } from '../../../engine/search/depth-first/plain-narration';
import { type GameTree } from '../../../engine/textbook/game-tree';
import { type Order, reordered } from '../../../engine/textbook/ordering';
import { type Story, type StorySettings } from '../../../engine/textbook/story';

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

export const narrationFor = (algorithm: Algorithm): Narration =>
  ALGORITHMS[algorithm].narration ?? depthByDepth(ALGORITHMS[algorithm]);

export function traceSearch(given: GameTree, search: StepSearch): Trace {
  const { algorithm, order, depth } = search;
  const tree = reordered(given, order, hasDepths(algorithm) ? depth : undefined);
  return { tree, search, ...narrationFor(algorithm).tell(tree, search) };
}

export const ORDER_NAMES = {
  given: 'As given',
  best: 'Best first',
  worst: 'Worst first',
  reversed: 'Reversed',
};

export function searchTitle({ algorithm, order, aids }: StepSearch): string {
  const extras = hasDepths(algorithm) ? aids.map((aid) => (aid === 'scout' ? 'scouts' : aid)) : [];
  const ordered = order === 'given' ? [] : [ORDER_NAMES[order].toLowerCase()];
  return [ALGORITHMS[algorithm].name, ...ordered, ...extras].join(', ');
}
