import { expect, test } from 'vitest';
import { branchingFactors } from '../../../src/study/jobs/reports';
import { bestSince, classifyChanges } from '../../../src/study/verdict/best-move-changes';

test.each([
  ['aa', null, 1],
  ['ab', 'fresh', 2],
  ['aba', 'back2', 3],
  ['aaba', 'back2', 4],
  ['abca', 'back3', 4],
  ['abba', 'back3', 4],
  ['abbba', 'older', 5],
  ['abaa', null, 3],
])('best moves %s end in the change %s, and are steady from depth %i', (moves, change, since) => {
  expect(classifyChanges([...moves]).at(-1)).toBe(change);
  expect(bestSince([...moves].map((move, i) => ({ depth: i + 1, moves: [{ move }] })))).toBe(since);
});

test('the branching factor evens out odd and even depths', () => {
  expect(branchingFactors([10, 20, 160, 320])).toEqual([null, 2, 4, 4]);
});
