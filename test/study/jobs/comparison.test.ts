import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { allocateRows } from '../../../src/engine/trace/rows';
import { describeTotals } from '../../../src/study/compare/tables';
import { topOf } from '../../../src/study/compare/tree-top';
import { plainSettings } from '../../../src/study/jobs/job';
import { treeOf } from '../../../src/study/jobs/outline';
import {
  agreementOf,
  columnNames,
  settledAt,
  whoWasRight,
} from '../../../src/study/compare/summary';
import { jobsOf, makeCompareLink, parseCompareLink } from '../../../src/study/views/comparison';
import { PRESETS } from '../../../src/study/views/presets';
import { plyscope } from '../../support/cli';
import { scratchFolder } from '../../support/scratch';
import { finish } from '../../support/searches';

const path = scratchFolder();

const eachSavesNodes = (results) => {
  expect(results.map(({ outcome }) => outcome)).toEqual(Array(4).fill('depth'));
  for (const i of [1, 2, 3]) expect(results[i].nodes).toBeLessThan(results[i - 1].nodes);
};

const CLAIMS = {
  four(results) {
    expect(results.map(({ bestMove }) => bestMove)).toEqual(Array(4).fill('h5f7'));
    expect(results.map(({ outcome }) => outcome)).toEqual([
      'budget',
      'separated',
      'budget',
      'proved',
    ]);
  },
  'long-mate': ([alphaBeta, bStar, ...proofs]) => {
    for (const { outcome } of proofs) expect(outcome).toBe('proved');
    for (const { score } of [alphaBeta, bStar]) expect(score).not.toHaveProperty('mate');
  },
  'clear-move': ([alphaBeta, bStar]) => {
    expect(alphaBeta).toMatchObject({ outcome: 'budget', bestMove: 'd1f3' });
    expect(bStar).toMatchObject({ outcome: 'separated', bestMove: 'd1f3' });
    expect(bStar.nodes).toBeLessThan(alphaBeta.nodes / 10);
  },
  'king-hunt': ([plain, conspiracy, withChecks]) => {
    expect(conspiracy).toMatchObject({ bestMove: 'h5h7', score: { mate: expect.any(Number) } });
    expect(plain.bestMove).not.toBe('h5h7');
    expect(withChecks.bestMove).toBe('h5h7');
  },
  quiet: ([alphaBeta, ...others]) => {
    expect(alphaBeta.bestMove).toBe('a1b1');
    expect(alphaBeta.score.cp).toBeGreaterThan(180);
    for (const { score } of others) expect(score === null || score.cp < 150).toBe(true);
  },
  databases([alphaBeta, alphaBetaKnowing, proof, proofKnowing]) {
    expect([alphaBeta.outcome, 'cp' in alphaBeta.score, proof.outcome]).toEqual([
      'budget',
      true,
      'budget',
    ]);
    expect([alphaBetaKnowing.bestMove, proofKnowing.bestMove, proofKnowing.outcome]).toEqual([
      'd4b6',
      'd4b6',
      'proved',
    ]);
    for (const { nodes, score } of [alphaBetaKnowing, proofKnowing])
      expect([nodes < 20_000, score.mate > 20]).toEqual([true, true]);
  },
  order: eachSavesNodes,
  memory: eachSavesNodes,
  pruning: eachSavesNodes,
  horizon: eachSavesNodes,
};

describe.each(PRESETS)('$title', ({ id, comparison }) => {
  // Only a change to a search can undo a claim, and that fails its signature's test too.
  test.runIf(id === PRESETS[0].id || process.env.PLYSCOPE_LONG)('shows what it claims', () =>
    CLAIMS[id](jobsOf(comparison).map((job) => finish(job).result)),
  );
  test('fits in a link', () => {
    expect(parseCompareLink(makeCompareLink(comparison).split('?')[1]).value.comparison).toEqual(
      comparison,
    );
  });
});

test('every setting of a column survives a link', () => {
  const columns = [
    plainSettings('conspiracy', { grain: 50, probe: 0, threshold: 3, memory: 8 }),
    plainSettings('dfpn', { attacker: 'black', depth: 9 }),
  ];
  const comparison = {
    ...PRESETS[1].comparison,
    moves: ['b4a3'],
    columns,
    at: 40,
    chosen: { column: 1, line: ['e2e4'], depth: 3 },
    chart: 'shape',
    budget: { unit: 'time', amount: 250 },
  };
  expect(parseCompareLink(makeCompareLink(comparison).split('?')[1]).value.comparison).toEqual(
    comparison,
  );
});

test.each([
  ['a=bstar', /at least two/],
  ['a=bstar&b=proof&b.probe=3', /^Search B: The probe depth/],
  ['nodes=0', /budget must be/],
])('the link %s is refused by name', (query, cause) => {
  expect(parseCompareLink(query).message).toMatch(cause);
});

const SANS = { a: 'e4', b: 'd4', c: 'h4' };
const choices = (moves) =>
  moves.map((move, i) => ({
    name: ['One', 'Two', 'Three'][i],
    move,
    moments: [{ move, nodes: 900 - i }],
  }));

test.each([
  [['a', 'a'], 'All choose e4.'],
  [['a', 'b', 'a'], 'They disagree. Chosen: e4 by One and Three; d4 by Two.'],
  [['a', null], 'Chosen: e4 by One.'],
  [[null, null], 'No search has a move.'],
])('the moves %j are summed up', (moves, words) =>
  expect(agreementOf(choices(moves), SANS)).toBe(words),
);

test.each([
  [['a', 'b'], 'All were right, with e4 and d4. Two kept to its move soonest, from node 899.'],
  [
    ['c', 'a', null],
    'Two was right, with e4. One lost 70 cp with h4. Two kept to its move from node 899.',
  ],
  [
    ['c', 'c'],
    'No search found Stockfish’s e4, or a move as good. One and Two lost 70 cp with h4.',
  ],
])('the ruling on %j is summed up', (moves, words) =>
  expect(
    whoWasRight(choices(moves), { move: 'a', losses: { a: 0, b: 10, c: 70 } }, SANS).join(' '),
  ).toBe(words),
);

test('the referee charges a missed mate to the side that moved, and writes a report that stands alone', () => {
  const mate = '1k1r4/pp1b1R2/3q2pp/4p3/2B5/4Q3/PPP2B2/2K5 b - - 0 1';
  const flags = ['--algorithm=probe,alphabeta,proof', '--probe=0', '--nodes=9000'];
  const input = `${mate}\n7k/5Q2/6K1/8/8/8/8/8 b - - 0 1`;
  const file = path('report.html');
  const { stdout } = plyscope(['compare', '-', ...flags, '--html', file], input);
  const rowOf = (name) =>
    stdout
      .split('\n')
      .find((line) => line.startsWith(name))
      .split(/  +/);
  expect(Number(rowOf('Probe alone')[3])).toBeGreaterThan(900);
  expect(rowOf('Alpha-beta').slice(1, 4)).toEqual(['Qd1+', '#−3', '0']);
  expect(stdout).toMatch(/Alpha-beta and Proof numbers were right, with Qd1\+.*Stalemate/s);
  const files = [
    ...readFileSync(file, 'utf8').matchAll(/href="data:image\/svg\+xml;charset=utf-8,([^"]*)"/g),
  ].slice(1);
  expect(files).toHaveLength(8);
  for (const svg of files.map(([, text]) => decodeURIComponent(text))) {
    expect(svg).toContain(mate);
    expect(svg).not.toMatch(/var\(|NaN|undefined/);
  }
  const trees = decodeURIComponent(files[5][1]).split('data-series=').slice(2);
  expect(trees).toEqual([
    expect.stringMatching(/^"Alpha-beta, at depth \d+ alone.*>Qd1\+<.*>Kxd1</),
    expect.stringMatching(/^"Proof numbers.*>Qd1\+<.*>Kxd1</),
  ]);
});

test('the top of a tree has each wide box under its parent, widest first', () => {
  // The root's 200 nodes: 1 has 50, of which 4 has 49; 2 has 148; 3 is too narrow.
  const rows = allocateRows(5);
  rows.move.set([0, 1, 4, 2, 3]);
  rows.span.set([5, 2, 1, 1, 1]);
  rows.work.set([200, 50, 49, 148, 1]);
  expect(topOf(treeOf({ rows }))).toEqual([
    { line: [2], from: 0, share: 0.74 },
    { line: [1], from: 0.74, share: 0.25 },
    { line: [1, 4], from: 0.74, share: 0.245 },
  ]);
});

test('the totals in words judge a proof search by its answers', () => {
  const course = (name, algorithm, outcome, bestMove) => ({
    name,
    settings: { algorithm },
    result: { outcome, bestMove },
  });
  const all = [
    ['separated', 'a', 'disproved'],
    ['budget', 'b', 'disproved'],
    ['budget', 'c', 'budget'],
  ].map(([outcome, move, answer]) => ({
    courses: [course('B*', 'bstar', outcome, move), course('PN', 'proof', answer, null)],
    ruling: { losses: { a: 0, b: 10, c: 51 } },
  }));
  expect(describeTotals(all)).toEqual([
    'B* was right in 2 of 3 positions, lost 20.3 cp on average, and stopped by itself in 1.',
    'PN proved its goal in 0 of 3 positions, disproved it in 2, and had no answer in 1.',
  ]);
});

test('a search settled when it last changed its move', () => {
  expect(settledAt([...'abaa'].map((move, step) => ({ move, step }))).step).toBe(2);
});

test("a ladder's columns are named for what each adds", () => {
  const { columns } = PRESETS.find(({ id }) => id === 'order').comparison;
  expect(columnNames(columns).slice(0, 3)).toEqual([
    'Textbook alpha-beta',
    'With ordering too',
    'With refutation too',
  ]);
  const alike = [{ probe: 0 }, { probe: 2 }, { probe: 2 }].map((own) =>
    plainSettings('bstar', own),
  );
  expect(columnNames(alike)).toEqual([
    'B*, probe depth 0',
    'B*, probe depth 2',
    'B*, probe depth 2 (3)',
  ]);
});
