import { describe, expect, test } from 'vitest';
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
import { plainSettings } from '../../../src/study/jobs/job';
import { runOf } from '../../../src/study/jobs/run';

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

describe('on chess', () => {
  const QUIET = 'r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w - - 0 9';
  function searchAfter(steps, settings) {
    const job = { ...plainSettings('conspiracy', settings), fen: QUIET, moves: [], pinned: [] };
    const run = runOf(job, {});
    run.advance({ steps });
    return run.search;
  }

  /** Straight from the definition, with no stored numbers. */
  function conspirators(search, node, bucket, cost) {
    const { tree } = search;
    const own = search.bucketAt(node);
    if (own === bucket) return 0;
    if (tree.isLeaf(node))
      return search.terminal.get(node) ? Infinity : cost(Math.abs(bucket - own), tree.plyOf(node));
    const sign = tree.signAt(node);
    const of = (child) => conspirators(search, child, bucket, cost);
    if (sign * (bucket - own) > 0) return Math.min(...tree.childrenOf(node).map(of));
    const better = tree
      .childrenOf(node)
      .filter((child) => sign * (search.bucketAt(child) - bucket) > 0);
    return better.reduce((sum, child) => sum + of(child), 0);
  }

  test.each([
    ['counts leaves at first', 150, {}, 150, () => 1],
    ['counts plies and buckets in the fine stage', 600, {}, 30, (crossed, ply) => crossed * ply],
    ['counts leaves again after it', 3010, {}, 150, () => 1],
    ['has no fine stage under a last threshold', 600, { threshold: 999 }, 150, () => 1],
  ])('%s', (_, steps, settings, grain, cost) => {
    const search = searchAfter(steps, settings);
    const buckets = [5, 9, 10, 11, 12, 13, 17];
    expect(search.scale.grain).toBe(grain);
    expect(buckets.map((bucket) => search.numberOf(0, bucket))).toEqual(
      buckets.map((bucket) => conspirators(search, 0, bucket, cost)),
    );
  });
});
