// What is read is taken from the game that the search plays on, and not from its trace.
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { TextbookGame } from '../../../src/engine/textbook/textbook-game';
import { check, lastLook, plainTrees, textOf, traceOf } from '../../support/learn';

afterEach(() => vi.restoreAllMocks());

/** A search can see a node only by playing the move to it. */
function watchGame() {
  const visits = [];
  const { play } = TextbookGame.prototype;
  vi.spyOn(TextbookGame.prototype, 'play').mockImplementation(function (move) {
    play.call(this, move);
    visits.push(this.current.node);
  });
  return visits;
}

const texts = fc
  .tuple(plainTrees(), fc.constantFrom('max', 'min'))
  .map(([root, first]) => textOf(root, first));
const everPruned = ({ tree, history }) =>
  tree.nodes.filter(({ id }) => history[id].some(({ look }) => look.state === 'pruned'));
const ids = (nodes) => nodes.map(({ id }) => id);

test.each(['alphabeta', 'bstar', 'conspiracy', 'proof'])(
  '%s reads exactly the nodes that it never draws as pruned',
  (a) => {
    const visits = watchGame();
    let count = 0;
    check(
      fc.property(texts, fc.constantFrom('given', 'best', 'worst'), (text, order) => {
        visits.length = 0;
        const trace = traceOf(text, { a, 'a.order': order });
        const unread = trace.tree.nodes.filter((node) => node.parent && !visits.includes(node));
        expect(ids(everPruned(trace))).toEqual(ids(unread));
        count += unread.length;
      }),
    );
    expect(count).toBeGreaterThan(100);
  },
);

test('with a horizon, quiescence or a table, no pruned node is read', () => {
  const visits = watchGame();
  let count = 0;
  check(
    fc.property(
      texts,
      fc.subarray(['quiescence', 'table']),
      fc.constantFrom('1', '2', '3'),
      (text, aids, depth) => {
        visits.length = 0;
        const pruned = everPruned(traceOf(text, { 'a.with': aids.join(), 'a.depth': depth }));
        expect(ids(pruned.filter((node) => visits.includes(node)))).toEqual([]);
        count += pruned.length;
      },
    ),
  );
  expect(count).toBeGreaterThan(100);
});

test('where nodes are searched again, one that ends as pruned was not read on the last visit to its parent', () => {
  const visits = watchGame();
  let count = 0;
  check(
    fc.property(texts, fc.subarray(['deepening', 'scout'], { minLength: 1 }), (text, aids) => {
      visits.length = 0;
      const trace = traceOf(text, { 'a.with': aids.join() });
      const isPruned = (node) => lastLook(trace, node).state === 'pruned';
      for (const node of trace.tree.nodes.filter((own) => isPruned(own) && !isPruned(own.parent))) {
        expect(visits.lastIndexOf(node)).toBeLessThan(visits.lastIndexOf(node.parent));
        count++;
      }
    }),
  );
  expect(count).toBeGreaterThan(50);
});
