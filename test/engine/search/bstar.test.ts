import { expect, test } from 'vitest';
import { ROOT } from '../../../src/engine/search/best-first/stored-tree';
import { BStar } from '../../../src/engine/search/bstar/bstar';
import {
  follow,
  minimax,
  nodesOf,
  randomTree,
  seeds,
  settingFor,
  sourceOf,
  storedPart,
  withSoundIntervals,
} from '../../support/trees';
import { jobAt, START } from '../../support/positions';
import { JobRun } from '../../../src/study/jobs/run';

function bStarOn(root) {
  const setting = settingFor(root);
  return new BStar(setting, {});
}

const node = (name, low, high, ...children) => ({ name, interval: [low, high], children });
const intervalAt = (search, row) => [search.low.get(row), search.high.get(row)];
const soundTree = (seed) =>
  withSoundIntervals(randomTree(seed, { depth: 5, width: 4, least: -20, most: 20 }), seed);

test('the worked example comes out step for step', () => {
  const root = node(
    'R',
    0,
    0,
    node(
      'A',
      20,
      60,
      node('A1', 25, 60, node('A11', 32, 45), node('A12', 25, 50)),
      node('A2', 30, 40),
    ),
    node(
      'B',
      10,
      35,
      node('B1', 10, 35, node('B11', 18, 24), node('B12', 12, 30)),
      node('B2', 16, 32),
    ),
    node('C', 0, 22),
  );
  const search = bStarOn(root);
  const { tree } = search;
  const steps = [];
  const conclusion = follow(search, (leaf) => {
    if (leaf === ROOT) return;
    const [a, b] = tree.childrenOf(ROOT).map((row) => intervalAt(search, row));
    if (leaf === null) return steps.push([a, b]);
    const { proveChance, disproveChance } = search.plan();
    const chances = [proveChance, disproveChance].map((chance) => chance.toFixed(3));
    steps.push([a, b, ...chances, sourceOf(root, tree, leaf).name]);
  });
  expect(steps).toEqual([
    [[20, 60], [10, 35], '0.625', '0.364', 'A'],
    [[25, 40], [10, 35], '0.333', '0.600', 'B'],
    [[25, 40], [10, 32], '0.533', '0.682', 'B1'],
    [[25, 40], [16, 30], '0.667', '0.643', 'A1'],
    [
      [30, 40],
      [16, 30],
    ],
  ]);
  expect(conclusion).toBe('separated');
  expect(sourceOf(root, tree, search.bestChild()).name).toBe('A');
});

test('with sound bounds, every interval holds its true value and the separated move is best', () => {
  for (const seed of seeds(150)) {
    const root = soundTree(seed);
    const search = bStarOn(root);
    const conclusion = follow(search, (leaf) => {
      if (leaf === ROOT) return;
      if (leaf !== null) expect(sourceOf(root, search.tree, leaf).terminal).toBeUndefined();
      const wrong = nodesOf(storedPart(root, search.tree)).filter((part) => {
        const [low, high] = intervalAt(search, part.row);
        const end = (side) => minimax(part, part.ply, (tip) => tip.interval?.[side] ?? tip.value);
        const truth = minimax(part.source, part.ply);
        const real = search.value.get(part.row);
        return (
          low > truth ||
          high < truth ||
          low !== end(0) ||
          high !== end(1) ||
          real !== minimax(part, part.ply)
        );
      });
      expect(wrong, `seed ${seed}`).toEqual([]);
    });
    expect(conclusion).toBe('separated');
    expect(minimax(sourceOf(root, search.tree, search.bestChild()), 1)).toBe(minimax(root));
  }
});

test('intervals only shrink, unless an expansion is counted as a wrong bound', () => {
  let widenings = 0;
  for (const seed of seeds(150)) {
    const search = bStarOn(soundTree(seed));
    let before = { intervals: [], wrong: 0 };
    follow(search, (leaf) => {
      if (leaf === ROOT) return;
      const intervals = Array.from({ length: search.tree.count }, (_, row) =>
        intervalAt(search, row),
      );
      const wrong = search.wrongBounds.get();
      const widened = before.intervals.some(
        ([low, high], row) => intervals[row][0] < low || intervals[row][1] > high,
      );
      expect(wrong - before.wrong, `seed ${seed}`).toBe(Number(widened));
      widenings += Number(widened);
      before = { intervals, wrong };
    });
  }
  expect(widenings).toBeGreaterThan(50);
});

test('a sole move is separated at once', () => {
  const search = bStarOn(node('R', 0, 0, node('A', 0, 50, node('A1', 0, 50))));
  expect(follow(search)).toBe('separated');
  expect(search.tree.count).toBe(2);
});

test('trusts no separation under its cautious bounds', () => {
  // Win at Chess 1: the queen is offered on g6, which no small share of a threat would pay for.
  const fen = '2rr3k/pp3pp1/1nnqbN1p/3pN3/2pP4/2P3Q1/PPB4P/R4RK1 w - - 0 1';
  const run = new JobRun(jobAt(fen, { algorithm: 'bstar', nodes: 300_000 }));
  expect(run.advance().result).toMatchObject({ outcome: 'separated', bestMove: 'g3g6' });
  const { tree, low, high, value, isCautious } = run.search;
  expect(isCautious).toBe(false);
  for (let node = 0; node < tree.count; node++) {
    expect(low.get(node) <= value.get(node) && value.get(node) <= high.get(node)).toBe(true);
    const best = tree.signAt(node) > 0 ? Math.max : Math.min;
    for (const end of tree.isLeaf(node) ? [] : [low, high])
      expect(end.get(node)).toBe(best(...tree.childrenOf(node).map((child) => end.get(child))));
  }
});

test('keeps a game’s own bounds however long it searches', () => {
  const run = new JobRun({
    ...jobAt(START, { algorithm: 'bstar' }),
    fen: 'start',
    game: 'tictactoe',
  });
  run.advance({ steps: 1500 });
  const { tree, low, high } = run.search;
  const open = Array.from({ length: tree.count }, (_, node) => node).filter(
    (node) => tree.isLeaf(node) && low.get(node) < high.get(node),
  );
  expect(new Set(open.map((node) => high.get(node)))).toEqual(new Set([10_001]));
  expect(run.advance().result).toMatchObject({ outcome: 'separated', winner: 'draw' });
});
