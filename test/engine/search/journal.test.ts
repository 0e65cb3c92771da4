import { expect, test } from 'vitest';
import { Journal } from '../../../src/engine/search/best-first/journal';

test('a full journal forgets its oldest steps, and still winds to the rest', () => {
  const journal = new Journal();
  const cells = new Int32Array(1);
  const [steps, changes] = [80, 100_000];
  journal.mark();
  for (let step = 1; step <= steps; step++) {
    for (let i = 0; i < changes; i++) journal.record(0, cells[0]++);
    journal.mark();
  }
  const shownAt = (step) => {
    journal.wind(cells, step);
    return cells[0] / changes;
  };
  const { firstStep, lastStep } = journal;
  expect(firstStep).toBeGreaterThan(0);
  expect(lastStep).toBe(steps);
  expect([steps - 1, 0, firstStep + 1, Infinity].map(shownAt)).toEqual([
    steps - 1,
    firstStep,
    firstStep + 1,
    steps,
  ]);
});
