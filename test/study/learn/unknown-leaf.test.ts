import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseExercise } from '../../../src/study/learn/practice/exercise';
import { claimsAbout, markRanges } from '../../../src/study/learn/practice/marking';
import { makeSheet } from '../../../src/study/learn/practice/sheet';
import {
  findingsOn,
  holdsAt,
  parseRanges,
  rangesText,
} from '../../../src/study/learn/stepper/unknown-leaf';
import { randomTreeText } from '../../../src/study/learn/tree/random-tree';
import { check, lastLook, traceOf } from '../../support/learn';

const told = (tree, fields) =>
  findingsOn(traceOf(tree, fields)).map(({ claim, ranges }) => `${claim} ${rangesText(ranges)}`);

test('the textbook’s tree, with each kind of cut', () => {
  const tree = '((3 12 8) (x 4 6) (14 5 2))';
  expect(told(tree)).toEqual([
    'B2 and B3 are cut for x ≤ 3',
    'Max plays A for x ≤ 3',
    'Max plays B for x > 3',
  ]);
  expect(told(tree, { 'a.cut': 'strict' })[0]).toBe('B2 and B3 are cut for x < 3');
  expect(told(tree, { a: 'minimax', 'a.from': 'right' })).toEqual([
    'Max plays A for x < 3',
    'Max plays B for x ≥ 3',
  ]);
});

test('under chance the move changes where two averages meet', () => {
  expect(told('(chance(10 8) chance(0.8:x 0.2:15))')).toEqual([
    'Max plays A for x ≤ 7.5',
    'Max plays B for x > 7.5',
  ]);
  expect(told('(chance((x 4) 2) 3)')).toEqual(['Max plays B for x < 4', 'Max plays A for x ≥ 4']);
});

test('the ranges agree with a search at every half step, and read back from their text', () => {
  const shapes = fc.record({
    seed: fc.nat(9999),
    width: fc.integer({ min: 2, max: 3 }),
    depth: fc.integer({ min: 2, max: 3 }),
    isForChance: fc.boolean(),
  });
  const conventions = fc.record({
    'a.cut': fc.constantFrom('equal', 'strict'),
    'a.form': fc.constantFrom('minimax', 'mover'),
    'a.from': fc.constantFrom('left', 'right'),
  });
  check(
    fc.property(shapes, conventions, (shape, fields) => {
      const tree = randomTreeText({ ...shape, needs: 'leaves', hasX: true }).value;
      const findings = findingsOn(traceOf(tree, fields));
      for (let x = -1; x <= 22; x += 0.5) {
        const trace = traceOf(tree, { ...fields, x: String(x) });
        const holding = findings.filter(({ ranges }) => holdsAt(ranges, x));
        const ids = (kind) =>
          holding
            .filter((own) => own.kind === kind)
            .flatMap(({ nodes }) => nodes.map(({ id }) => id));
        expect(ids('best')).toEqual([trace.best.id]);
        const isCut = (node) =>
          node !== null && (ids('cut').includes(node.id) || isCut(node.parent));
        for (const node of trace.tree.nodes)
          expect(isCut(node)).toBe(lastLook(trace, node).state === 'pruned');
      }
      for (const { ranges } of shape.isForChance ? [] : findings)
        expect(parseRanges(rangesText(ranges)).value).toEqual(ranges);
    }),
    40,
  );
});

test.each(['3 < x <= 5', 'X>3 and x≤5', '(3, 5]', 'x in (3;5]', '5 >= x > 3'])(
  '%s is one range',
  (text) => {
    expect(rangesText(parseRanges(text).value)).toBe('for 3 < x ≤ 5');
  },
);

test('a wrong range is answered with a value that shows it', () => {
  const { trace } = parseExercise({ ask: 'unknown', tree: '((5 7) (x 9))' }).value;
  const mark = (first) => markRanges(trace, { 0: [first], 1: ['(-inf, 5]'], 2: ['5<x'] });
  expect(mark('x<=5')).toBeNull();
  expect(mark('x<5')).toMatchObject({
    x: 5,
    text: 'With x = 5, B2 is cut too, but your range leaves that out.',
  });
  expect(mark('x<=6').x).toBe(5.5);
  expect(mark('small')).toMatchObject({ text: expect.stringContaining('Write a range such as') });
  const { blankLook, answer } = makeSheet(trace, 'unknown');
  expect(trace.tree.nodes.map((node) => blankLook(node).text).join('')).toBe('57x9');
  expect(answer).toContain('B2 is cut for x ≤ 5.');
});

test('every seeded exercise has a cut that depends on x', () => {
  for (let seed = 0; seed < 20; seed++)
    expect(
      claimsAbout(parseExercise({ ask: 'unknown', seed: String(seed) }).value.trace)[0].kind,
    ).toBe('cut');
});
