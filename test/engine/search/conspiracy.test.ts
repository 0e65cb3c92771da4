import { expect, test } from 'vitest';
import { ROOT } from '../../../src/engine/search/best-first/stored-tree';
import { ConspiracySearch, IMPOSSIBLE } from '../../../src/engine/search/conspiracy/conspiracy';
import { wholeNumbers } from '../../../src/engine/search/conspiracy/scale';
import {
  fewestConspirators,
  follow,
  minimax,
  nodesOf,
  randomTree,
  seeds,
  settingFor,
  smallestConspiracies,
  sourceOf,
  storedPart,
} from '../../support/trees';

const VALUES = [1, 2, 3, 4, 5, 6];

function conspiracyOn(root, threshold) {
  const setting = settingFor(root);
  return new ConspiracySearch(setting, { threshold }, { coarse: wholeNumbers(1, 6) });
}

const numbersAt = (search, row) =>
  VALUES.map((value) => search.numberOf(row, value - 1)).map((number) =>
    number === IMPOSSIBLE ? Infinity : number,
  );
const node = (name, value, ...children) => ({ name, value, children });

test('the worked example comes out step for step', () => {
  const a1 = node(
    'A1',
    4,
    { value: 4, terminal: true },
    node('A12', 3, { value: 3 }, { value: 2 }),
  );
  const root = node(
    'R',
    0,
    node('A', 3, a1, node('A2', 5, { value: 5 }, { value: 4 })),
    node('B', 2, node('B1', 2), node('B2', 3)),
  );
  const search = conspiracyOn(root, 2);
  const steps = [];
  const conclusion = follow(search, (leaf) => {
    if (leaf === ROOT) return;
    const { value, range } = search.standing();
    const next =
      leaf === null
        ? ''
        : `: ${search.attackedBucket() + 1} at ${sourceOf(root, search.tree, leaf).name}`;
    steps.push(`${value} [${numbersAt(search, ROOT).join(' ')}] ${range.join('-')}${next}`);
  });
  expect(steps).toEqual([
    '3 [2 1 0 1 1 1] 2-6: 6 at A',
    '4 [2 1 1 0 1 1] 2-6: 2 at A1',
    '4 [2 1 1 0 1 1] 2-6: 2 at A2',
    '4 [3 2 2 0 1 1] 4-6: 6 at B',
    '4 [3 2 2 0 1 2] 4-5: 5 at A12',
    '4 [3 2 2 0 2 2] 4-4',
  ]);
  expect(conclusion).toBe('converged');
});

test('each number is the size of the smallest conspiracy, and the chosen leaf is in one', () => {
  for (const seed of seeds(60)) {
    const root = randomTree(seed, { depth: 4, width: 3, least: 1, most: 6 });
    const search = conspiracyOn(root);
    follow(search, (leaf) => {
      if (leaf === ROOT) return;
      const stored = storedPart(root, search.tree);
      const parts = nodesOf(stored);
      expect(
        parts.map(({ row }) => numbersAt(search, row)),
        `seed ${seed}`,
      ).toEqual(parts.map((part) => VALUES.map((value) => fewestConspirators(part, value))));
      if (leaf === null) return;
      const conspirators = smallestConspiracies(stored, search.attackedBucket() + 1).flat();
      expect(conspirators.map(({ row }) => row)).toContain(leaf);
    });
  }
});

test('numbers rise from 0 at the value, and with no last threshold the value is the true one', () => {
  for (const seed of seeds(100)) {
    const root = randomTree(seed, { depth: 5, width: 4, least: 1, most: 6 });
    const search = conspiracyOn(root);
    const conclusion = follow(search, (leaf) => {
      if (leaf === ROOT) return;
      const own = minimax(storedPart(root, search.tree)) - 1;
      const numbers = numbersAt(search, ROOT);
      const sound = (number, i) =>
        i === own ? number === 0 : number >= Math.max(1, numbers[i - Math.sign(i - own)]);
      expect(numbers.every(sound), `seed ${seed}`).toBe(true);
    });
    expect(conclusion).toBe('converged');
    expect(search.standing().value).toBe(minimax(root));
  }
});

test.each([2, 3, 5])('it stops as soon as threshold %i is met', (threshold) => {
  for (const seed of seeds(30)) {
    const search = conspiracyOn(
      randomTree(seed, { depth: 5, width: 4, least: 1, most: 6 }),
      threshold,
    );
    follow(search, (leaf) => {
      if (leaf === ROOT) return;
      const likely = numbersAt(search, ROOT).filter((number) => number < threshold);
      expect(likely.length === 1, `seed ${seed}`).toBe(leaf === null);
    });
  }
});
