import { expect, test } from 'vitest';
import { Effort } from '../../../src/engine/game/effort';
import { seededRandom } from '../../../src/engine/game/random';
import { ROOT } from '../../../src/engine/search/best-first/stored-tree';
import { MinMaxApproximation } from '../../../src/engine/search/minmax/minmax';
import { TextbookGame } from '../../../src/engine/textbook/textbook-game';
import { search } from '../../support/positions';

function randomTree(random, depth) {
  const value = random.below(801) - 400;
  if (depth === 0 || (depth < 3 && random.below(5) === 0)) return { value, terminal: true };
  return {
    value,
    children: Array.from({ length: 2 + random.below(2) }, () => randomTree(random, depth - 1)),
  };
}

const valueOf = (node, isOpen, max = true) =>
  isOpen(node)
    ? Math[max ? 'max' : 'min'](...node.children.map((child) => valueOf(child, isOpen, !max)))
    : node.value;

/** Every leaf that can be expanded, with the sum of penalties on the way to it. */
function leavesOf(node, isOpen, max = true, sum = 0) {
  if (!isOpen(node)) return node.terminal ? [] : [[node, sum]];
  const log = (value) => Math.log(1 + 254 / (1 + 10 ** (-value / 400)));
  const best = log(valueOf(node, isOpen, max));
  return node.children.flatMap((child) =>
    leavesOf(child, isOpen, !max, sum + 0.05 + Math.abs(log(valueOf(child, isOpen, !max)) - best)),
  );
}

test('it expands the leaf with the least sum of penalties, and ends on the minimax value', () => {
  const random = seededRandom(1987);
  for (let round = 0; round < 40; round++) {
    const root = randomTree(random, 4);
    const game = new TextbookGame(root);
    const search = new MinMaxApproximation({ game, effort: new Effort(), side: 0 }, {});
    const { tree } = search;
    const expanded = new Set();
    for (const pause of search.run()) {
      if (pause !== 'step') continue;
      const path = tree.pathTo(tree.nextLeaf.get()).filter((node) => node !== ROOT);
      const chosen = path.reduce((node, step) => node.children[tree.moveOf(step) - 1], root);
      const sums = new Map(leavesOf(root, (node) => expanded.has(node)));
      expect(sums.get(chosen)).toBeCloseTo(Math.min(...sums.values()), 4);
      expanded.add(chosen);
    }
    expect(search.standing().value).toBe(valueOf(root, (node) => !node.terminal));
  }
});

test('it stops at a forced mate', () => {
  const { result } = search('6k1/5ppp/8/8/8/8/8/R5K1 w', { algorithm: 'minmax', nodes: 10_000 });
  expect(result).toMatchObject({ outcome: 'converged', bestMove: 'a1a8', expansions: 1 });
});
