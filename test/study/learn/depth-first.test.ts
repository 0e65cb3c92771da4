import fc from 'fast-check';
import { expect, test } from 'vitest';
import { leafBounds } from '../../../src/engine/textbook/ordering';
import { lookAt } from '../../../src/engine/textbook/story';
import { runOf } from '../../../src/study/jobs/run';
import { FIRST_TREE } from '../../../src/study/learn/stepper/setup';
import { randomTreeText } from '../../../src/study/learn/tree/random-tree';
import { makeUci } from '../../../src/study/notation/moves';
import {
  check,
  lastLook,
  named,
  plainTrees,
  stepsOf,
  textOf,
  traceOf,
  treeOf,
} from '../../support/learn';
import { BOTVINNIK, jobAt, START } from '../../support/positions';

const firsts = fc.constantFrom('max', 'min');
const leavesRead = (text, order) => traceOf(text, { 'a.order': order }).steps.at(-1).work;

function minimax({ value, children }, max, depth = Infinity, quiescence = false) {
  const followed = depth > 0 ? children : children.filter(({ capture }) => quiescence && capture);
  const values = followed.map((child) => minimax(child, !max, depth - 1, quiescence));
  if (depth <= 0 || children.length === 0) values.push(value);
  return max ? Math.max(...values) : Math.min(...values);
}

test('the first tree cuts after B1, and tells it with the numbers', () => {
  const trace = traceOf(FIRST_TREE);
  const [cut, ...others] = stepsOf(trace, 'cut');
  expect(others).toEqual([]);
  expect(cut.text).toMatch(/B.*2.*3.*A.*B2 and B3/);
  expect(lookAt(trace, named(trace, 'B'), cut.index).text).toBe('≤ 2');
  expect(
    [cut.index - 1, cut.index].map((step) => lookAt(trace, named(trace, 'B2'), step).state),
  ).toEqual(['unseen', 'pruned']);
  expect(trace.steps.at(-1)).toMatchObject({ value: 3, work: 7 });
});

test("the value and the move are minimax's, in any order and with any technique", () => {
  const settings = fc.record({
    a: fc.constantFrom('minimax', 'alphabeta'),
    order: fc.constantFrom('given', 'best', 'worst', 'reversed'),
    aids: fc.subarray(['quiescence', 'deepening', 'table', 'scout']),
    depth: fc.integer({ min: 1, max: 4 }),
  });
  check(
    fc.property(plainTrees(), firsts, settings, (root, first, { a, order, aids, depth }) => {
      const trace = traceOf(textOf(root, first), {
        a,
        'a.order': order,
        'a.with': aids.join(),
        'a.depth': String(depth),
      });
      const [max, quiet] = [first === 'max', aids.includes('quiescence')];
      const truth = minimax(root, max, depth, quiet);
      expect(trace.steps.at(-1).value).toBe(truth);
      expect(minimax(root.children[trace.best.place[0]], !max, depth - 1, quiet)).toBe(truth);
    }),
    300,
  );
});

test('every value and bound on a card is true, at every step', () => {
  check(
    fc.property(plainTrees(), firsts, fc.constantFrom('', 'scout'), (root, first, aid) => {
      const trace = traceOf(textOf(root, first), { 'a.with': aid });
      for (const node of trace.tree.nodes) {
        const truth = minimax(
          node.place.reduce((own, i) => own.children[i], root),
          node.sign > 0,
        );
        for (const { look } of trace.history[node.id].filter((own) => own.look.text)) {
          const gap = Math.sign(truth - Number(look.text.replace(/[≥≤]/, '').replace('−', '-')));
          expect({ '≥': [0, 1], '≤': [0, -1] }[look.text[0]] ?? [0]).toContain(gap);
        }
      }
    }),
  );
});

test.each([
  [2, 3, 5],
  [3, 4, 17],
  [4, 5, 79],
])(
  "best first, %i moves and %i levels cost Knuth and Moore's %i leaves",
  (width, depth, leaves) => {
    for (const seed of [1, 2, 3]) {
      const text = randomTreeText({ seed, width, depth, needs: 'leaves' }).value;
      expect(leavesRead(text, 'best')).toBe(leaves);
      expect(leavesRead(text, 'worst')).toBeGreaterThan(leaves);
      expect(leafBounds(treeOf(text))).toEqual({
        all: width ** depth,
        minimum: leaves,
        uniform: { width, depth },
      });
    }
  },
);

test('on an uneven tree, no order beats the minimum', () => {
  check(
    fc.property(plainTrees(), firsts, (root, first) => {
      const text = textOf(root, first);
      const reads = ['given', 'best', 'worst', 'reversed'].map((order) => leavesRead(text, order));
      expect(Math.min(...reads)).toBeGreaterThanOrEqual(leafBounds(treeOf(text)).minimum);
    }),
  );
});

test.each([
  [START, 2],
  [BOTVINNIK, 2],
  ['7k/8/5K2/8/8/8/8/R7 w - - 0 1', 3],
  ['8/2p5/8/KP6/5p1k/8/4P3/8 b - - 0 1', 3],
])("%s at depth %i has the chess engine's trace, with every technique off", (fen, depth) => {
  const [expected, open] = [[], []];
  const tracer = {
    enter(move, alpha, beta) {
      const line = open.length > 0 ? [...open.at(-1).line, makeUci(move)] : [];
      const white = fen.includes(' w ') === (line.length % 2 === 0);
      open.push({ line, white, window: white ? [alpha + 0, beta + 0] : [0 - beta, 0 - alpha] });
    },
    leave(score) {
      const { line, white, window } = open.pop();
      expected.push({ line, window, value: white ? score + 0 : 0 - score });
    },
  };
  const engine = runOf(jobAt(fen, { off: ['all'], lines: 1 }), {}, { tracer });
  engine.advance({ steps: depth - 1 });
  expected.length = 0;
  engine.advance({ steps: 1 });

  const trace = traceOf(undefined, { fen, plies: String(depth), unsettled: '1' });
  const told = trace.steps
    .filter(({ value }) => value !== undefined)
    .map(({ node, value }) => ({
      line: node.position.line,
      window: trace.steps.find((step) => step.node === node && step.window).window,
      value,
    }));
  expect(told).toEqual(expected);
  const pruned = trace.tree.nodes.filter((node) => lastLook(trace, node).state === 'pruned');
  expect(pruned).toHaveLength(trace.tree.nodes.length - expected.length);
});
