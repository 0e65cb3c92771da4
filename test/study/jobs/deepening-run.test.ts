import { expect, test } from 'vitest';
import { JobRun } from '../../../src/study/jobs/run';
import { jobAt, KIWIPETE, search, START } from '../../support/positions';

test('a node limit is exact, and only completed depths count', () => {
  const { depths } = search(KIWIPETE, { depth: 4 });
  const at = (nodes) => search(KIWIPETE, { nodes }).result;
  expect(at(depths[3].nodes)).toMatchObject({
    outcome: 'budget',
    depth: 4,
    nodes: depths[3].nodes,
  });
  expect(at(depths[3].nodes - 1)).toMatchObject({
    depth: 3,
    score: depths[2].moves[0].score,
    nodes: depths[3].nodes - 1,
  });
  expect(at(1)).toMatchObject({
    outcome: 'budget',
    bestMove: null,
    score: null,
    line: [],
    nodes: 1,
  });
});

test('a time limit counts the search alone, not its pauses', () => {
  let now = 0;
  const run = new JobRun(jobAt(START, { time: 30 }), { clock: () => ++now });
  expect(run.advance({ ms: 10 }).result).toBeNull();
  now += 1000;
  expect(run.advance({ ms: 10 }).result).toBeNull();
  const { outcome, ms } = run.advance().result;
  expect(outcome).toBe('budget');
  // This clock gains a millisecond at every look, and the run looks once more as it stops.
  expect([30, 31]).toContain(ms);
});

test.each([
  ['R6k/8/6K1/8/8/8/8/8 b', 'checkmate', { mate: 0 }],
  ['7k/5Q2/6K1/8/8/8/8/8 b', 'stalemate', { cp: 0 }],
  ['7k/8/6K1/8/8/8/8/8 b', 'insufficient-material', { cp: 0 }],
])('%s is over by %s', (fen, reason, score) => {
  expect(search(fen, { depth: 3 }).result).toMatchObject({
    outcome: 'game-over',
    reason,
    score,
    bestMove: null,
    nodes: 0,
  });
});

test("scores are from White's side", () => {
  expect(search('4k3/8/8/8/8/8/q7/4K3 b', { depth: 2 }).result.score.cp).toBeLessThan(-800);
});

test('with no limit the search ends at the greatest depth', () => {
  expect(search('7k/8/6K1/8/8/8/8/R7 w').result).toMatchObject({
    outcome: 'depth',
    depth: 60,
    score: { mate: 1 },
  });
});
