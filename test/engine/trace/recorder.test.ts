import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/engine/game/random';
import { Ending } from '../../../src/engine/trace/events';
import { RecordedTree } from '../../../src/engine/trace/recorded-tree';
import { Recorder } from '../../../src/engine/trace/recorder';
import { isFolded, movesTo, SearchTree, workOf } from '../../../src/engine/trace/search-tree';
import { JobRun } from '../../../src/study/jobs/run';
import { Replay } from '../../../src/study/jobs/replay';
import { nodesByDepth } from '../../../src/study/jobs/reports';
import { makeUci } from '../../../src/study/notation/moves';
import {
  decisiveChild,
  ENDING_NAMES,
  endingOf,
  howItWasSearched,
} from '../../../src/study/verdict/node-account';
import { cellAt, layOut } from '../../../src/web/charts/icicle/layout';
import { BOTVINNIK, jobAt, search } from '../../support/positions';

const job = jobAt(BOTVINNIK, { depth: 7, lines: 2, off: ['futility', 'late-pruning'] });

function record(capacity, slice, recorded = job, onSlice = () => undefined) {
  const run = new JobRun(recorded, {}, new Recorder(capacity));
  const trees = [];
  const depths = [];
  for (;;) {
    const batch = run.advance({ nodes: slice() });
    for (const { depth, update } of batch.trees)
      (trees[depth] ??= new SearchTree()).trunk.apply(update);
    depths.push(...batch.depths);
    onSlice(trees.at(-1), batch.nodes - (depths[trees.length - 3]?.nodes ?? 0));
    if (batch.result) return { trees, depths };
  }
}

const nodesOf = (tree, node = tree.root) => [
  node,
  ...tree.childrenOf(node).flatMap((child) => nodesOf(tree, child)),
];
const facts = ({ rows, row, serial }) =>
  [
    serial,
    ...Object.keys(rows)
      .filter((column) => column !== 'span')
      .map((column) => rows[column][row]),
  ].join();

const whole = record(1 << 18, () => Infinity);
const truth = new Set(nodesOf(whole.trees[7]).map(facts));
const expectPartOfTruth = (tree) =>
  expect(
    nodesOf(tree)
      .map(facts)
      .filter((node) => !truth.has(node)),
  ).toEqual([]);

test('neither recording nor the size of slices changes the search', () => {
  const random = seededRandom(4);
  expect(whole.depths).toEqual(search(BOTVINNIK, job).depths);
  expect(record(2000, () => 1 + random.below(300)).depths).toEqual(whole.depths);
});

test('an unfolded tree has one row for each node', () => {
  expect(whole.trees.slice(1).map((tree) => tree.recordedRows - 1)).toEqual(
    nodesByDepth(whole.depths),
  );
});

test('the deciding moves lead along the best line', () => {
  const tree = whole.trees[7];
  const { line } = whole.depths[6].moves[0];
  const leaf = line.reduce((node) => decisiveChild(tree, node), tree.root);
  expect(movesTo(leaf).map(makeUci)).toEqual(line);
  expect(tree.follow(movesTo(leaf)).serial).toBe(leaf.serial);
});

test('every score is explained by the scores below it', () => {
  const tree = whole.trees[7];
  for (const node of nodesOf(tree).filter((one) => endingOf(one) === Ending.CutOff)) {
    const last = tree.childrenOf(node).at(-1);
    expect(node.rows.score[node.row] + last.rows.score[last.row]).toBe(0);
    expect(node.rows.score[node.row]).toBeGreaterThanOrEqual(node.rows.beta[node.row]);
  }
});

describe('a folded tree', () => {
  const random = seededRandom(5);
  const folded = () => record(3000, () => 1 + random.below(2000)).trees[7];

  test('keeps to its cap, and keeps exact counts', () => {
    const tree = folded();
    expect(tree.recordedRows).toBeLessThan(3000);
    expect(nodesOf(tree).some(isFolded)).toBe(true);
    expectPartOfTruth(tree);
  });

  test('adds up at every moment while it grows', () => {
    record(
      3000,
      () => 997,
      job,
      (tree, nodes) => {
        expect(workOf(tree.root) - 1).toBe(nodes);
        const sum = (node) =>
          tree.childrenOf(node).reduce((total, child) => total + workOf(child), 1);
        expect(
          nodesOf(tree).filter((node) => !isFolded(node) && sum(node) !== workOf(node)),
        ).toEqual([]);
      },
    );
  });

  test('keeps to its cap under minimax, where every node is exact', () => {
    const tree = record(3000, () => 5000, jobAt(BOTVINNIK, { algorithm: 'minimax', depth: 4 }))
      .trees[4];
    expect(tree.recordedRows).toBeLessThan(3500);
    expect(tree.childrenOf(tree.root).filter((child) => !isFolded(child)).length).toBeGreaterThan(
      15,
    );
  });

  test('can be folded further', () => {
    const tree = record(1 << 18, () => Infinity).trees[7];
    tree.trunk.shrinkTo(1000);
    expect(tree.recordedRows).toBeLessThanOrEqual(1000);
    expect(nodesOf(tree)).toHaveLength(tree.recordedRows);
    expectPartOfTruth(tree);
  });

  test('opens by replay, in any order, to what the search really did', () => {
    const tree = folded();
    const parts = nodesOf(tree).filter(isFolded);
    const replay = new Replay(job, {}, new Recorder(1 << 16));
    for (const node of [parts[5], parts.at(-1), parts[0], parts[1]]) {
      replay.seek({ first: whole.depths[5].nodes + node.serial, work: workOf(node) });
      const part = new RecordedTree();
      part.apply(replay.advance(Infinity).update);
      tree.grafts.set(node.serial, part);
      expect(nodesOf(tree, tree.find(node.serial))).toHaveLength(workOf(node));
    }
    expectPartOfTruth(tree);
  });
});

test('the picture has cells in proportion to its pixels, each where its node is', () => {
  const tree = whole.trees[7];
  const size = workOf(tree.root);
  const cells = layOut(tree, { from: 0, size, width: 300, lastPly: 10 });
  expect(cells.length).toBeLessThan(300 * 10);
  for (let x = 1; x < 300; x += 7) {
    const { node } = cellAt(cells, x, 1);
    expect(node.serial).toBeLessThanOrEqual((x / 300) * size);
    expect(node.serial + workOf(node)).toBeGreaterThan((x / 300) * size);
  }
});

test.each([
  ['staged', /Staged generation/],
  ['aspiration', /aspiration window/],
  ['reductions', /Reduced/],
  ['futility', /Futility/],
  ['late-pruning', /Late-move pruning/],
  ['quiescence-checks', /Tried as a check/, ['futility', 'late-pruning']],
])('the tree names %s where it is on, and only there', (name, words, alsoOff = []) => {
  const names = (off) => {
    const tree = record(1 << 18, () => Infinity, jobAt(BOTVINNIK, { depth: 7, off })).trees[7];
    return nodesOf(tree).some((node) =>
      words.test(ENDING_NAMES[endingOf(node)] + howItWasSearched(node)),
    );
  };
  expect([names(alsoOff), names([...alsoOff, name])]).toEqual([true, false]);
});
