import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lookAt } from '../../../src/engine/textbook/story';
import { check, lastLook, named, plainTrees, stepsOf, textOf, traceOf } from '../../support/learn';
import { minimax } from '../../support/trees';

const backUps = (trace, read) =>
  stepsOf(trace, 'back-up').map(({ node, index }) => `${node.name} ${read(index, node)}`);

test('B* separates A in four expansions, and never opens C', () => {
  const trace = traceOf(
    '([20,60]([25,60]([32,45] [25,50]) [30,40]) [10,35]([10,35]([18,24] [12,30]) [16,32]) [0,22])',
    { a: 'bstar' },
  );
  const moveAbove = (step, node) => lookAt(trace, named(trace, node.name[0]), step).text;
  expect(backUps(trace, (step, node) => node.parent && moveAbove(step, node)).slice(1)).toEqual([
    'A [25, 40]',
    'B [10, 32]',
    'B1 [16, 30]',
    'A1 [30, 40]',
  ]);
  expect(stepsOf(trace, 'select').map(({ text }) => text.match(/\d+(?=%)/g).join())).toEqual([
    '63,36',
    '60,33',
    '68,53',
    '67,64',
  ]);
  expect(trace.best.name).toBe('A');
});

test('conspiracy numbers close on 4', () => {
  const trace = traceOf('(3(4(4! 3(3 2)) 5(5 4)) 2(2 3))', { a: 'conspiracy' });
  const root = (step) => {
    const { text, vector } = lookAt(trace, trace.tree.root, step);
    return `${text}: ${vector.join(' ')}`;
  };
  expect(trace.scale).toEqual([...'123456']);
  expect(backUps(trace, root)).toEqual([
    'Root 3: 2 1 0 1 1 1',
    'A 4: 2 1 1 0 1 1',
    'A1 4: 2 1 1 0 1 1',
    'A2 4: 3 2 2 0 1 1',
    'B 4: 3 2 2 0 1 2',
    'A12 4: 3 2 2 0 2 2',
  ]);
  expect(stepsOf(trace, 'select').map(({ attacked }) => trace.scale[attacked])).toEqual([
    ...'62265',
  ]);
});

test('proof numbers disprove A and prove B', () => {
  const trace = traceOf('(((W ?) (L L)) ((? W) ((W) L) (W)))', { a: 'proof' });
  expect(backUps(trace, (step) => lookAt(trace, trace.tree.root, step).text)).toEqual([
    'Root (1, 2)',
    'A (1, 2)',
    'B (2, 2)',
    'A1 (1, 2)',
    'A2 (3, 1)',
    'B1 (2, 1)',
    'B2 (2, 1)',
    'B21 (1, 1)',
    'B3 (0, ∞)',
  ]);
  expect(trace.tree.root.children.map((node) => lastLook(trace, node).state)).toEqual([
    'lost',
    'won',
  ]);
});

test('each search answers its own question as minimax does, whoever moves first', () => {
  check(
    fc.property(
      plainTrees(),
      fc.constantFrom(0, 1),
      fc.integer({ min: -4, max: 4 }),
      (root, ply, goal) => {
        const run = (fields) => traceOf(textOf(root, ply ? 'min' : 'max'), fields);
        const truth = minimax(root, ply);
        expect(minimax(root.children[run({ a: 'bstar' }).best.place[0]], ply + 1)).toBe(truth);
        const secure = run({ a: 'conspiracy', 'a.threshold': '99' });
        expect(lastLook(secure, secure.tree.root).text).toBe(String(truth).replace('-', '−'));
        const proof = run({ a: 'proof', 'a.goal': String(goal) });
        expect(lastLook(proof, proof.tree.root).state).toBe(
          (ply ? truth <= goal : truth >= goal) ? 'won' : 'lost',
        );
      },
    ),
  );
});

test('proof numbers find a mate in two on a tree of checks', () => {
  const fen = '5r1k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1';
  const trace = traceOf(undefined, { fen, plies: '3', checks: '1', a: 'proof' });
  expect(lastLook(trace, trace.tree.root).state).toBe('won');
  expect(trace.best.name).toBe('Qg8+');
});
