import { describe, expect, test } from 'vitest';
import { usualSettings } from '../../../src/study/jobs/job';
import { agreementOf, columnName, settledAt, valueGapOf } from '../../../src/study/compare/summary';
import { jobsOf, makeCompareLink, parseCompareLink } from '../../../src/study/views/comparison';
import { PRESETS } from '../../../src/study/views/presets';
import { plyscope } from '../../support/cli';

/** Through the built command line, which is several times faster than code under test. */
function resultsOf(id) {
  return jobsOf(PRESETS.find((preset) => preset.id === id).comparison).map(
    ({ fen, algorithm, nodes, depth, off, databases }) => {
      const options = Object.entries({ algorithm, nodes, depth, off: off.join() }).filter(
        ([, value]) => value,
      );
      return plyscope([
        'analyse',
        fen,
        '--json',
        ...(databases ? ['--databases'] : []),
        ...options.flatMap(([name, value]) => [`--${name}`, String(value)]),
      ]).records.at(-1);
    },
  );
}

const eachSavesNodes = (results) => {
  expect(results.map(({ outcome }) => outcome)).toEqual(Array(4).fill('depth'));
  for (const i of [1, 2, 3]) expect(results[i].nodes).toBeLessThan(results[i - 1].nodes);
};

const CLAIMS = {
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
  test('shows what it claims', () => CLAIMS[id](resultsOf(id)));
  test('fits in a link', () => {
    expect(parseCompareLink(makeCompareLink(comparison).split('?')[1]).value.comparison).toEqual(
      comparison,
    );
  });
});

test('every setting of a column survives a link', () => {
  const columns = [
    usualSettings('conspiracy', { grain: 50, probe: 0, threshold: 3, memory: 8 }),
    usualSettings('dfpn', { attacker: 'black', depth: 9 }),
  ];
  const comparison = {
    ...PRESETS[0].comparison,
    moves: ['b4a3'],
    columns,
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

test.each([
  [['e4', 'e4'], 'All choose e4.'],
  [['e4', 'd4', 'e4'], 'They disagree: A and C choose e4; B chooses d4.'],
  [['e4', null], 'A chooses e4; B has no answer.'],
  [[null, null], 'No search has an answer.'],
])('the moves %j are summed up', (moves, words) => expect(agreementOf(moves)).toBe(words));

test.each([
  [[{ cp: 10 }, { cp: 60 }, null], ''],
  [[{ cp: -10 }, { cp: 160 }], 'Values run from −0.10 to +1.60.'],
  [[{ cp: 0 }, { mate: 9 }], 'Only B sees a mate.'],
])('the scores %j are summed up', (scores, words) => expect(valueGapOf(scores)).toBe(words));

test('a search settled when it last changed its move', () => {
  expect(settledAt([...'abaa'].map((move, step) => ({ move, step }))).step).toBe(2);
});

test("a ladder's columns are named for what each adds", () => {
  const { columns } = PRESETS.find(({ id }) => id === 'order').comparison;
  expect([0, 1, 2].map((i) => columnName(columns, i))).toEqual([
    'Textbook alpha-beta',
    'A + ordering',
    'B + refutation',
  ]);
});
