import { expect, test } from 'vitest';
import { answerTable, parseAnswerTable } from '../../../src/study/experiments/go-deep/answer-table';
import { measureDrift } from '../../../src/study/experiments/go-deep/drift';
import { observe, splitBy } from '../../../src/study/experiments/go-deep/observations';
import {
  bootstrapRatios,
  countsByDepth,
  estimateRate,
  countTransitions,
} from '../../../src/study/experiments/go-deep/rates';
import { goDeepReport } from '../../../src/study/experiments/go-deep/report';
import { makeHtmlReport } from '../../../src/study/figures/html-report';
import { makeCsv } from '../../../src/study/notation/csv';
import { unwrap } from '../../../src/study/notation/parsed';
import { START } from '../../support/positions';

/** One letter for each depth's move. */
const seen = (moves, scores = [], more = {}) =>
  observe({
    fen: null,
    set: 'hand',
    legalMoves: 20,
    moves: [...moves],
    scores: [...moves].map((_, i) =>
      typeof scores[i] === 'object' ? scores[i] : { cp: scores[i] ?? 0 },
    ),
    ...more,
  });
const runDataset = (observations, depth) => ({
  name: 'hand',
  searchedBy: 'hand',
  depth,
  observations,
});

const BY_HAND = [
  seen('aaaaa'),
  seen('ababa'),
  seen('abcab'),
  seen('abcda'),
  seen('aab'),
  seen('aaaaa', [], { legalMoves: 1 }),
  seen('abbcd', [0, { mate: 2 }, { mate: 2 }, { mate: 2 }, { mate: 2 }]),
];

test('rates and exclusions are those worked out by hand', () => {
  const none = { gameOver: 0, oneMove: 1, beyondMate: 0, unfinished: 0 };
  const late = { ...none, beyondMate: 1, unfinished: 1 };
  const counts = countsByDepth(BY_HAND, 5);
  expect(counts).toEqual([
    { depth: 2, n: 6, bestChange: 4, freshBest: 4, back2: 0, back3: 0, excluded: none },
    { depth: 3, n: 6, bestChange: 4, freshBest: 3, back2: 1, back3: 0, excluded: none },
    { depth: 4, n: 4, bestChange: 3, freshBest: 1, back2: 1, back3: 1, excluded: late },
    { depth: 5, n: 4, bestChange: 3, freshBest: 0, back2: 1, back3: 1, excluded: late },
  ]);
  expect(estimateRate(counts[1], 'freshBest')).toMatchObject({ value: 75, n: 4 });
  expect(estimateRate(counts[1], 'back3')).toBeNull();
});

test('the mated side’s line is one ply longer', () => {
  const mates = (mate) => Array(5).fill({ mate });
  expect(seen('aaaaa', mates(2), { fen: START }).mateDepth).toBe(3);
  expect(seen('aaaaa', mates(-2), { fen: START }).mateDepth).toBe(4);
});

test('ratios are of the rates, conditional or not', () => {
  const [, third] = bootstrapRatios(countTransitions(Array(40).fill(BY_HAND).flat(), 5), 1);
  expect(third.depth).toBe(3);
  expect(third.bestChange.value).toBeCloseTo(3 / 4 / (4 / 6));
  expect(third.freshBest.value).toBeCloseTo(1 / 4 / (3 / 6));
  expect(third.freshBestGivenChange.value).toBeCloseTo(1 / 3 / (3 / 4));
  expect(third.freshBest.low).toBeLessThan(0.5);
  expect(third.freshBest.high).toBeGreaterThan(0.5);
});

test('groups follow the deepest score, a shallow one or the result, and a mate counts as the cap', () => {
  const dataset = runDataset(
    [
      seen('aaaa', [0, 50, 150, 200], { result: '1-0' }),
      seen('aaa', [0, 250, { mate: 2 }], { result: '1-0' }),
      seen('aaaa', [0, 0, -100, -100], { result: '0-1' }),
      seen('aaaa', [0, -3000, -201, -201]),
      seen('aa', [0, 900]),
    ],
    4,
  );
  const meansOf = (groups) =>
    Object.fromEntries(groups.map(({ name, means }) => [name, means.map(({ value }) => value)]));
  const deepest = measureDrift(dataset, 'deepest');
  expect(meansOf(deepest.groups)).toEqual({
    'Below −2': [-1000, -201, -201],
    '−1 to 0': [0, -100, -100],
    '+2 or more': [150, 575, 600],
  });
  expect(Object.keys(meansOf(deepest.won))).toEqual(['+2 to +3', '+6 or more']);
  expect(deepest.leftOut).toBe(1);
  expect(meansOf(measureDrift(dataset, 'shallow').groups)['0 to +1']).toEqual([25, 25, 50]);
  expect(meansOf(measureDrift(dataset, 'result').groups)).toEqual({
    'Black won': [0, -100, -100],
    'White won': [150, 575, 600],
  });
});

test('positions split by phase and by mate distance', () => {
  const observations = [
    seen('a', [], { fen: '8/8/8/4k3/8/8/R7/K7 w - - 0 1', mate: 3 }),
    seen('a', [{ mate: -2 }], { fen: START }),
  ];
  expect(splitBy(observations, 'phase').map(({ name }) => name)).toEqual(['Opening', 'Endgame']);
  expect(splitBy(observations, 'mate').map(({ name }) => name)).toEqual(['Mate in 2', 'Mate in 3']);
});

const answersIn = (text) => {
  const { dataset, faults } = unwrap(parseAnswerTable(text, 't'));
  return [faults, dataset.observations.map(({ id, moves, scores }) => [id, moves, scores])];
};

test.each([
  ['plain', 'position,depth,move,score\np,1,e2e4,12.5\np,2,d2d4,-1250\nq,2,g1f3,#-3'],
  [
    'German',
    'Mein Lauf;;;\r\n;;;\r\nPOSITION;Depth;Move;Score (cp)\r\np;1;E2E4;12,5\r\n;;;\r\np;2,0;d2d4;-1.250\r\nq;2;g1f3;-M3\r\n',
  ],
  [
    'quoted',
    'sep=,\n"Score","Move","Depth","Position"\n"12,5",e2e4,1,p\n"−1 250",d2d4,2,p\nmate -3,g1f3,2,q',
  ],
  [
    'tabbed, unsorted and repeated',
    'position\tdepth\tmove\tscore\np\t2\td2d4\t-1,250\rq\t2\tg1f3\t#-3\nposition\tdepth\tmove\tscore\np\t1\te2e4\t+12.5\np\t1\te2e4\t12.5',
  ],
])('a %s table is read', (_, text) => {
  expect(answersIn(text)).toEqual([
    [],
    [
      ['p', ['e2e4', 'd2d4'], [{ cp: 12.5 }, { cp: -1250 }]],
      ['q', [null, 'g1f3'], [null, { mate: -3 }]],
    ],
  ]);
});

test('a bad row is named, and costs only itself', () => {
  const [faults, answers] = answersIn(
    'position,depth,move,score\np,one,a,0\np,1,a,lots\np,1,a,5\np,1,b,5',
  );
  expect(faults.map(({ line, message }) => `${line} ${message}`)).toEqual([
    expect.stringMatching(/^2 .*"one"/),
    expect.stringMatching(/^3 .*"lots"/),
    expect.stringMatching(/^5 .*another answer/),
  ]);
  expect(answers).toEqual([['p', ['a'], [{ cp: 5 }]]]);
  expect(parseAnswerTable('position,depth,move\np,1,a', 't').message).toMatch(
    /no column named score/,
  );
  expect(
    unwrap(parseAnswerTable('position;depth;move;score\np;1;a;1.250', 't')).remarks[0],
  ).toMatch(/two ways.*1250/);
});

test('two spellings of a FEN are one position, and a depth may have an exponent', () => {
  const rows = ['7k/8/8/8/8/8/8/KR6 w - - 0 1,1.00E+00,a,1', '7k/8/8/8/8/8/8/KR6 w – – 0 1,2,b,2'];
  expect(answersIn(`position,depth,move,score\n${rows.join('\n')}`)).toEqual([
    [],
    [[undefined, ['a', 'b'], [{ cp: 1 }, { cp: 2 }]]],
  ]);
});

test('exported rows read back, and users’ text stays text', () => {
  const id = '=cmd|<script>alert(1)</script>';
  const dataset = {
    ...runDataset([seen('ab', [5, { mate: -4 }], { id, set: id }), seen('aa', [], { id: 'b' })], 2),
    name: id,
  };
  const csv = makeCsv(answerTable(dataset));
  expect(csv).not.toMatch(/(^|,)=/m);
  expect(answersIn(csv)[1][0]).toEqual([id, ['a', 'b'], [{ cp: 5 }, { mate: -4 }]]);
  const html = makeHtmlReport(
    goDeepReport([dataset], [], { group: 'deepest', shallow: 2, published: 'eco', seed: 1 }),
  );
  expect(html).toContain('&lt;script&gt;');
  expect(html).not.toMatch(/<script|NaN|undefined|https?:/);
});
