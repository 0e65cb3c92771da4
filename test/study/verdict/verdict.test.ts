import { Chess } from 'chess.js';
import { expect, test } from 'vitest';
import { USUAL_THRESHOLDS } from '../../../src/study/fortress/thresholds';
import { prepareEvaluation } from '../../../src/study/jobs/evaluations';
import { countMaterial } from '../../../src/study/verdict/material';
import { gainsOf, warningsOf } from '../../../src/study/verdict/move-gains';
import { giveVerdict, playOutJob, playOutWanted } from '../../../src/study/verdict/verdict';
import { boardAt, randomPositions, START, search } from '../../support/positions';
import { FortressRun } from '../../../src/study/fortress/fortress-run';
import { slicesUntil } from '../../support/searches';
import { Tablebase } from '../../../src/engine/databases/endgames/tablebase';

const report = (move, score) => ({
  move,
  bound: 'exact',
  line: [],
  score: typeof score === 'number' ? { cp: score } : score,
});
const depthsOf = (scores, moves = 'a'.repeat(scores.length)) =>
  scores.map((score, i) => ({ depth: i + 1, moves: [report(moves[i], score)] }));
const ten = (scoreAt) => Array.from({ length: 10 }, (_, i) => scoreAt(i));

const LEVEL = { fen: START, moves: [] };
const on = (depths, more) =>
  giveVerdict({ job: LEVEL, depths, thresholds: USUAL_THRESHOLDS, ...more });
const played = (verdict, lead, scores = [lead], leader = lead > 0 ? 'white' : 'black') => ({
  judgement: {
    verdict,
    leader,
    curve: [{ cp: lead }],
    playOut: { ending: 'held', line: scores, scores },
  },
});
const flat = (score) => depthsOf(ten(() => score));

test.each([
  ['level', null, 'firm', /between \+0.25 and \+0.29 since depth 6/, depthsOf(ten((i) => 20 + i))],
  [
    'level',
    null,
    'firm',
    /only just changed/,
    depthsOf(
      ten(() => 20),
      'aaaaaaaaab',
    ),
  ],
  ['level', null, 'doubtful', /too early/, depthsOf([10, 20, 30])],
  ['better', 'white', 'doubtful', /odd and even/, depthsOf(ten((i) => 100 * (i % 2)))],
  ['better', 'black', 'doubtful', /from −1.00 to −1.80/, depthsOf(ten((i) => -20 * i))],
  ['better', 'white', 'doubtful', /fallen steadily/, depthsOf(ten((i) => 171 - 9 * i))],
  ['mate', 'black', 'certain', /Black can force mate in 3/, depthsOf([300, { mate: -3 }])],
  ['better', 'white', 'checking', /playing it out/, flat(900)],
  ['winning', 'white', 'firm', /breaks through/, flat(900), played('progress', 900)],
  [
    'winning',
    'black',
    'firm',
    /goes on gaining/,
    flat(-400),
    played(
      'unclear',
      -400,
      Array.from({ length: 40 }, (_, i) => -400 - 4 * i),
    ),
  ],
  [
    'better',
    'black',
    'doubtful',
    /not be enough/,
    flat(-400),
    played('unclear', -400, Array(40).fill(-520)),
  ],
  [
    'better',
    'white',
    'doubtful',
    /not be enough/,
    flat(400),
    played('unclear', 400, Array(40).fill(470)),
  ],
  ['fortress', 'white', 'firm', /no progress/, flat(400), played('fortress', 400)],
  ['better', 'white', 'doubtful', /search gives −4.00/, flat(400), played('progress', -400)],
  ['better', 'white', 'doubtful', /search gives \+0.90/, flat(400), played('progress', 90)],
])('%s for %s, %s: %s', (standing, side, trust, words, depths, more) => {
  expect(on(depths, more)).toMatchObject({
    standing,
    side,
    trust,
    sentence: expect.stringMatching(words),
  });
});

test('Philidor’s drawn rook ending is not called reliably better', () => {
  const job = { fen: '4k3/R7/7r/3KP3/8/8/8/8 b - - 0 60', moves: [] };
  expect(on(flat(143), { job, ...played('unclear', 143) })).toMatchObject({
    trust: 'doubtful',
    sentence: expect.stringContaining('It may well be a draw'),
  });
  expect(on(flat(143), { job, ...played('progress', 143) }).trust).toBe('firm');
});

test('the thresholds change the verdict', () => {
  const standing = (own) => on(flat(90), { thresholds: { ...USUAL_THRESHOLDS, ...own } }).standing;
  expect([{}, { level: 100 }].map(standing)).toEqual(['better', 'level']);
});

function verdictAt(fen, depth) {
  const evidence = {
    job: { fen, moves: [] },
    depths: search(fen, { depth }).depths,
    thresholds: USUAL_THRESHOLDS,
  };
  const wanted = playOutWanted(evidence);
  return giveVerdict({
    ...evidence,
    judgement: wanted && study(fen, { ...wanted, nodes: 600_000 }).judgement,
  });
}

test.each([
  ['7k/8/7P/7P/3K4/8/2B5/8 w - - 0 1', 9, 'fortress', 'white'],
  ['7k/8/7P/7P/3K4/8/2B5/8 w - - 0 1', 1, 'fortress', 'white'],
  ['r1b2rk1/pp3ppp/2n2n2/3p4/3P4/2NB1N2/PP3PPP/R2Q1RK1 w - - 0 1', 2, 'winning', 'white'],
  ['k7/8/K7/P7/8/8/8/8 w - - 0 1', 4, 'drawn', null],
  ['8/8/8/8/3k4/3p4/8/3K4 b - - 0 1', 4, 'drawn', null],
  ['8/8/8/8/8/3k4/3p4/K7 w - - 0 1', 1, 'winning', 'black'],
  ['7k/5Q2/6K1/8/8/8/8/8 b - - 0 1', 1, 'drawn', null],
  ['R6k/8/6K1/8/8/8/8/8 b - - 0 1', 1, 'mate', 'white'],
])('%s at depth %i is %s', (fen, depth, standing, side) =>
  expect(verdictAt(fen, depth)).toMatchObject({ standing, side }),
);

test('a lead that only grows late in a brief play-out is played out at length', async () => {
  const fen = '6r1/8/6b1/1p5k/1Pp1p1p1/2P1P1B1/1KP2P2/8 b - - 0 1';
  await prepareEvaluation('learned');
  const job = playOutJob({ fen, moves: [], evaluation: 'learned' }, USUAL_THRESHOLDS);
  expect(study(fen, job).judgement.verdict).toBe('fortress');
});

test('material is counted as chess.js sees it, and told for the side that has more', () => {
  const pawns = { p: 1, n: 3, b: 3, r: 5, q: 9, k: 0 };
  for (const fen of randomPositions(17, 300)) {
    const men = new Chess(fen).board().flat().filter(Boolean);
    const lead = men.reduce(
      (sum, { type, color }) => sum + (color === 'w' ? 1 : -1) * pawns[type],
      0,
    );
    const material = countMaterial(boardAt(fen));
    expect(material.pawns).toBe(lead);
    if (lead !== 0) expect(material.text).toMatch(lead > 0 ? /^White/ : /^Black/);
  }
  expect(countMaterial(boardAt('4k3/8/8/8/8/1nb5/PP6/RB4K1 w - - 0 1')).text).toBe(
    'White has a rook and two pawns for a knight',
  );
});

test('a score of another depth, and a flat best move beside a rising one, are warned of', () => {
  const warnings = (depths) =>
    warningsOf(gainsOf(depths, 0), { ...USUAL_THRESHOLDS, side: 0, sans: { a: 'Qa1', b: 'Qb1' } });
  expect(
    warnings(
      depthsOf(
        ten((i) => 90 - 5 * i),
        'aaaaaaabbb',
      ),
    ),
  ).toEqual([
    expect.stringMatching(/Qa1’s \+0.60 is from depth 7, and Qb1’s \+0.45 from depth 10/),
  ]);
  expect(
    warnings(ten((i) => ({ depth: i + 1, moves: [report('a', 600), report('b', 20 * i)] }))),
  ).toEqual([expect.stringMatching(/Qa1 scores best, but its curve is flat/)]);
});

function study(fen, job) {
  const tablebase = new Tablebase();
  const run = new FortressRun(
    { fen, moves: [], study: 'position', nodes: 150_000, thresholds: USUAL_THRESHOLDS, ...job },
    () => 0,
    tablebase,
  );
  return slicesUntil(run, tablebase, ({ finished }) => finished).at(-1);
}

test.each([
  ['a bishop of the wrong colour', '7k/8/7P/7P/3K4/8/2B5/8 w - - 0 1', 'fortress', /^Likely/],
  ['a bishop of the right colour', '7k/8/7P/7P/3K4/8/3B4/8 w - - 0 1', 'progress', /White/],
  [
    'a rook behind a closed wall',
    '4k3/2r5/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/1K6/8 b - - 0 1',
    'fortress',
    /^The pawns are locked/,
  ],
  ['blocked pawns', '4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K3 w - - 0 1', 'level', /^Likely/],
  ['a rook’s pawn', 'k7/8/K7/P7/8/8/8/8 w - - 0 1', /fortress|level/, /database: drawn/],
])('%s is judged', (_, fen, verdict, reason) => {
  const { judgement } = study(fen);
  expect(judgement.verdict).toMatch(verdict);
  expect(judgement.reason).toMatch(reason);
});

test('every legal move gets a curve, and the one that shuts the door goes flat', () => {
  // Only h4 closes the last gap before Black’s pawn opens it.
  const { moves, advice } = study('4k3/2r5/8/1p1p1p1p/pPpPpPp1/P1P1P1PP/1K6/8 w - - 0 1', {
    study: 'moves',
    nodes: 700_000,
  });
  expect(moves).toHaveLength(7);
  expect(moves.find(({ san }) => san === 'h4')).toMatchObject({
    flat: true,
    judgement: { verdict: 'fortress' },
  });
  expect(advice).toMatch(/^A fortress is proved after h4/);
});

test('Rudolph’s study is proved a draw, whatever the score, and Ba4+ is named', () => {
  const fen = '3B4/1r2p3/r2p1p2/bkp1P1p1/1p1P1PPp/p1P1K2P/PPB5/8 w - - 0 1';
  expect(verdictAt(fen, 6)).toMatchObject({
    standing: 'fortress',
    side: 'black',
    trust: 'certain',
    sentence: expect.stringMatching(/^Black cannot win.* starting with Ba4\+/),
  });
  expect(study(fen, { study: 'moves' }).advice).toMatch(/^A fortress is proved after Ba4\+\./);
});
