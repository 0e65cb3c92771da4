import { hasDepths } from '../../../engine/search/algorithms';
import { type GameNode, isLeaf } from '../../../engine/textbook/game-tree';
import type { Look } from '../../../engine/textbook/story';
import type { Trace } from '../../../study/learn/step-search';
import { type Layout, layOut } from './layout';

const longest = (texts: string[]): string =>
  texts.reduce((a, b) => (b.length > a.length ? b : a), '');

/** Every node has room for any answer, so the sizes do not tell which ones the search reaches. */
export function blankLayout(trace: Trace): Layout {
  const sampleOf = (nodes: GameNode[], shortest: string): Look => {
    const looks = nodes.flatMap(({ id }) => trace.history[id].map(({ look }) => look));
    return {
      state: 'open',
      text: longest([shortest, ...looks.map(({ text }) => text)]),
      note: longest(looks.map(({ note = '' }) => note)),
      vector: looks.find(({ vector }) => vector)?.vector,
    };
  };
  const { nodes } = trace.tree;
  const inner = [sampleOf(nodes, '0000')];
  // A depth-first search writes nothing new on a leaf.
  const leaves = hasDepths(trace.search.algorithm) ? [] : [sampleOf(nodes.filter(isLeaf), '')];
  return layOut(trace, (node) => (isLeaf(node) ? leaves : inner));
}
