// A search of the stepper, and its story. All that is said here of a search comes from its definition.
import type { Effort } from '../../../engine/game/effort';
import { type Algorithm, ALGORITHMS, hasDepths } from '../../../engine/search/algorithms';
import {
  type Definition,
  type Narration,
  startSearch,
} from '../../../engine/search/core/definition';
import { Run } from '../../../engine/search/core/run';
import {
  type GameNode,
  type GameTree,
  isLeaf,
  valueText,
} from '../../../engine/textbook/game-tree';
import { type Order, reordered } from '../../../engine/textbook/ordering';
import {
  atWorst,
  type Story,
  type StorySettings,
  StoryWriter,
} from '../../../engine/textbook/story';
import { TextbookGame, textbookRoot } from '../../../engine/textbook/textbook-game';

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

/** For a search with depths and no narration of its own: what each depth made of the root's moves. */
const depthByDepth = (definition: Definition): Narration => ({
  pseudocode: () => [['depth', 'for depth = 1, 2, …: score each move']],
  tell(tree) {
    const { root } = tree;
    const text = (value: number): string => valueText(tree, Math.imul(root.sign, value));
    const writer = new StoryWriter(tree, (node) =>
      isLeaf(node) && node.value !== undefined ? valueText(tree, node.value) : '',
    );
    const game = new TextbookGame(textbookRoot(tree));
    const start = (effort: Effort) =>
      startSearch(definition, { game, effort, side: 0 }, { depth: tree.height });
    const run = new Run(start);
    const step = { node: root, lines: ['depth'], work: 0 };
    let best: GameNode | null = null;
    writer.say({
      ...step,
      kind: 'start',
      text: `${definition.name} goes one ply deeper each time`,
    });
    run.advance({}, () => {
      const { depth, moves } = run.search.iteration ?? { depth: 0, moves: [] };
      for (const { move, score, exact } of moves) {
        const bound = exact ? '' : `${atWorst(-root.sign)} `;
        writer.show(root.children[move - 1], { state: 'done', text: bound + text(score) });
      }
      best = root.children[moves[0].move - 1];
      writer.show(root, { state: 'done', text: text(moves[0].score) });
      const finding = `At depth ${depth} the best move is ${best.title}, worth ${text(moves[0].score)}`;
      writer.say({ ...step, kind: run.ending ? 'end' : 'depth', text: finding });
    });
    return { steps: writer.steps, history: writer.history, best };
  },
});

export const ORDER_NAMES = {
  given: 'As given',
  best: 'Best first',
  worst: 'Worst first',
  reversed: 'Reversed',
};

export const AID_NAMES = {
  quiescence: 'Quiescence',
  deepening: 'Iterative deepening',
  table: 'Transposition table',
  scout: 'Scouts',
};

export function searchTitle({ algorithm, order, aids }: StepSearch): string {
  const extras = hasDepths(algorithm) ? aids.map((aid) => (aid === 'scout' ? 'scouts' : aid)) : [];
  const ordered = order === 'given' ? [] : [ORDER_NAMES[order].toLowerCase()];
  return [ALGORITHMS[algorithm].name, ...ordered, ...extras].join(', ');
}
