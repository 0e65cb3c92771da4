import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { search } from '../../../src/api';
import { ALGORITHM_IDS, ALGORITHMS } from '../../../src/engine/search/algorithms';
import { lookAt } from '../../../src/engine/textbook/story';
import { parseExercise } from '../../../src/study/learn/practice/exercise';
import { markCuts, markValues } from '../../../src/study/learn/practice/marking';
import { parseStage } from '../../../src/study/learn/stepper/setup';
import { parseTree } from '../../../src/study/notation/tree/typed-tree';
import { plyscope } from '../../support/cli';
import { check, named, traceOf } from '../../support/learn';

const trees = (depth, least = 0) =>
  fc.record({
    value: fc.integer({ min: -5, max: 9 }),
    kind: fc.constantFrom('max', 'min', 'chance', 'chance'),
    weight: fc.integer({ min: 1, max: 4 }),
    children:
      depth === 0
        ? fc.constant([])
        : fc.array(trees(depth - 1), { minLength: least, maxLength: 3 }),
  });
const total = ({ children }) => children.reduce((sum, { weight }) => sum + weight, 0);

function textOf(node) {
  const { value, kind, children } = node;
  const odds = ({ weight }) => (kind === 'chance' ? `${weight}/${total(node)}:` : '');
  return children.length > 0
    ? `${kind}(${children.map((child) => odds(child) + textOf(child)).join(' ')})`
    : String(value);
}

function expected(node) {
  const { value, kind, children } = node;
  if (children.length === 0) return value;
  if (kind !== 'chance') return Math[kind](...children.map(expected));
  return children.reduce((sum, child) => sum + child.weight * expected(child), 0) / total(node);
}

const numbersIn = (text) =>
  (text.match(/−?\d+(\.\d+)?/g) ?? []).map((own) => Number(own.replace('−', '-')));

test('Star1 equals expectiminimax, and both equal brute force, on seeded trees', () => {
  const read = { expectimax: 0, star1: 0 };
  check(
    fc.property(trees(4, 1), fc.constantFrom('left', 'right'), (root, from) => {
      for (const a of ['expectimax', 'star1']) {
        const { steps, best } = traceOf(textOf(root), { a, 'a.from': from });
        expect(steps.at(-1).value).toBeCloseTo(expected(root), 6);
        if (root.kind === 'chance') expect(best).toBeNull();
        else expect(expected(root.children[best.place[0]])).toBeCloseTo(expected(root), 6);
        read[a] += steps.at(-1).work;
        const { value } = search('tree', textOf(root), { algorithm: a });
        expect(root.kind === 'min' ? -value : value).toBeCloseTo(expected(root), 6);
      }
    }),
    500,
  );
  expect(read.star1).toBeLessThan(0.9 * read.expectimax);
});

test('Star1’s bounds hold the true value at every step, and its sentences’ sums are right', () => {
  check(
    fc.property(trees(3, 1), fc.nat(3), (root, slack) => {
      const trace = traceOf(textOf(root), {
        a: 'star1',
        'a.least': String(-5 - slack),
        'a.most': String(9 + slack),
      });
      for (const node of trace.tree.nodes) {
        const truth = expected(node.place.reduce((own, i) => own.children[i], root));
        for (const { text } of trace.history[node.id]
          .map(({ look }) => look)
          .filter((look) => look.text)) {
          const [first, last = first] = numbersIn(text);
          if (!text.startsWith('≤')) expect(truth).toBeGreaterThan(first - 0.001);
          if (!text.startsWith('≥')) expect(truth).toBeLessThan(last + 0.001);
        }
      }
      for (const [index, { text, node }] of trace.steps.entries()) {
        const [, share] = /adds (.* = \S+)\. /.exec(text) ?? [];
        if (share) {
          const [above, below, value, product] = numbersIn(share);
          expect((above / below) * value).toBeCloseTo(product, 2);
          const [, bounds] = /lies in (\[.*\])/.exec(text) ?? [];
          if (bounds) expect(lookAt(trace, node.parent, index).text).toBe(bounds);
        }
        for (const [, end, sum] of text.matchAll(/([αβ]) = (\([^αβ]*\/ \(.*?\))/g)) {
          const [edge, sofar, ...rest] = numbersIn(sum);
          const [above, below] = rest.slice(-2);
          const later = rest.length > 2 ? rest[0] * rest[1] : 0;
          const window = trace.steps[index].window[Number(end === 'β')];
          expect(Math.abs(((edge - sofar - later) * below) / above - window)).toBeLessThan(0.1);
        }
      }
    }),
    300,
  );
});

test('(chance(10 8) chance(2 15)) is worth 9, and a search without chance says so', () => {
  const tree = '(chance(10 8) chance(2 15))';
  for (const a of ALGORITHM_IDS) {
    const { traces, remark } = parseStage({ tree, a }).value;
    expect(traces[0].steps.at(-1).value).toBe(9);
    if (ALGORITHMS[a].isForChance) continue;
    expect(remark).toBe(`${ALGORITHMS[a].name} cannot handle chance nodes, so this is Expectimax.`);
    expect(() => search('tree', tree, { algorithm: a })).toThrow('cannot handle chance nodes');
  }
});

test.each([
  ['chance(0.9:10 0.2:8)', 'add up to 1.1'],
  ['chance(0.33:1 0.33:2 0.33:3)', 'A third is written 1/3'],
  ['chance(1:10 8)', 'leaves nothing'],
  ['chance(0:10 1:8)', 'more than 0'],
  ['chance(1/0:10 8)', 'add up to Infinity'],
  ['(0.5:10 0.5:8)', 'Only the moves of a chance node'],
  ['chance(W 3)', 'no size to average'],
])('%s is refused', (text, cause) => expect(parseTree(text).message).toContain(cause));

test('odds may be decimals, fractions or per cent, and those left out share the rest', () => {
  for (const odds of ['0.5:8 0.25:4 0.25:0', '1/2:8 1/4 : 4 25%:0', '.5:8 4 0'])
    expect(traceOf(`chance(${odds})`, { a: 'expectimax' }).steps.at(-1).value).toBe(5);
});

test('L and U must hold the tree', () => {
  expect(parseStage({ tree: '(chance(1 9))', a: 'star1', 'a.most': '8' }).message).toContain(
    '[1, 9]',
  );
});

test('an average is marked as a fraction or to two decimals, and a cut by Star1’s own rule', () => {
  const { trace } = parseExercise({ ask: 'averages', tree: '(chance(1 1 2) 0)' }).value;
  for (const answer of ['4/3', '1.33', '1,3333'])
    expect(markValues(trace, { 0: [answer], 1: [answer] })).toBeNull();
  expect(markValues(trace, { 1: ['1.3'] }).text).toContain('1/3 × 1 + 1/3 × 1 + 1/3 × 2');

  const star = parseExercise({ ask: 'star1', tree: '(7 chance(2 10) chance(6 9))' }).value.trace;
  const ids = (...names) => new Set(names.map((name) => named(star, name).id));
  expect(markCuts(star, ids('B2'))).toBeNull();
  expect(markCuts(star, ids('B2', 'C2')).text).toContain('the bounds of C still reach');
  expect(parseExercise({ ask: 'cuts', tree: '(chance(1 2))' }).message).toContain(
    'cannot handle chance',
  );
});

describe('--game tree', () => {
  const run = (tree, ...flags) => plyscope(['analyse', tree, '--game', 'tree', '--json', ...flags]);

  test('gives Max’s value, the move’s name and the leaves read', () => {
    const trees = [
      '((3 12 8) (2 4 6) (14 5 2))',
      'min(\n  Left(3 5.5)\n  (6 2)\n)',
      '((3 5)(3 9))',
      '(W (1 2))',
    ];
    const results = (...flags) =>
      run(trees.join('\n'), ...flags).records.filter(({ type }) => type === 'result');
    expect(results()).toMatchObject([
      { position: trees[0], value: 3, bestMove: 'A', leaves: 7, outcome: 'converged' },
      { value: 5.5, bestMove: 'Left', leaves: 3 },
      { value: 3, leaves: 3 },
      { value: null, winner: 'first', score: { mate: 1 } },
    ]);
    expect(results('--cut', 'strict')[2]).toMatchObject({ value: 3, leaves: 4 });
  });

  test('a proof search says what it has proved, and calls no number a win', () => {
    const said = (tree) =>
      plyscope(['analyse', tree, '--game', 'tree', '--algorithm', 'proof']).stdout;
    expect(said('((3 12) (-2 4))')).toContain('Proved: Max can force a value above 0, with A.');
    expect(said('((3 12) (L W))')).toContain('Disproved: Max cannot force a win.');
  });

  test('averages with expectimax, and refuses chance to another search', () => {
    const tree = '(chance(10 8) chance(2 15))';
    expect(run(tree, '--algorithm', 'expectimax').records.at(-1)).toMatchObject({
      value: 9,
      bestMove: 'A',
      leaves: 4,
    });
    expect(run(tree)).toMatchObject({
      status: 1,
      records: [{ type: 'error', message: expect.stringContaining('cannot handle chance') }],
    });
  });

  test.each(['alphabeta', 'minimax', 'bstar', 'conspiracy', 'minmax', 'mcts'])(
    '%s plays the best move, however the turns go',
    (algorithm) => {
      const plain = (node) => ({
        ...node,
        kind: node.kind === 'chance' ? 'min' : node.kind,
        children: node.children.map(plain),
      });
      check(
        fc.property(trees(3, 1).map(plain), (root) => {
          const { move } = search('tree', textOf(root), { algorithm });
          expect(expected(root.children[move.charCodeAt(0) - 65])).toBe(expected(root));
        }),
      );
    },
  );
});
