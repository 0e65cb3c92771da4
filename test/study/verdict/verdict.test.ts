import { expect, test } from 'vitest';
import { USUAL_THRESHOLDS } from '../../../src/study/fortress/thresholds';
import { gainsOf, warningsOf } from '../../../src/study/verdict/move-gains';
import { verdictOf } from '../../../src/study/verdict/verdict';
import { FortressRun, slicesUntil, Tablebase } from '../../support/fast';

const report = (move, score) => ({
  move,
  bound: 'exact',
  score: typeof score === 'number' ? { cp: score } : score,
});
const depthsOf = (scores, moves = 'a'.repeat(scores.length)) =>
  scores.map((score, i) => ({ depth: i + 1, moves: [report(moves[i], score)] }));
const ten = (scoreAt) => Array.from({ length: 10 }, (_, i) => scoreAt(i));

test.each([
  ['shallow', { depths: depthsOf([300, 310, 320]) }],
  ['mate', { depths: depthsOf([300, { mate: -3 }]) }],
  ['database', { depths: depthsOf(ten(() => 400)), lookUp: { result: 'draw', fiftyMoves: null } }],
  ['rising', { depths: depthsOf(ten((i) => -100 - 20 * i)) }],
  ['balance', { depths: depthsOf(ten((i) => 20 + i)) }],
  [
    'changing',
    {
      depths: depthsOf(
        ten(() => 20),
        'aaaaaaaaab',
      ),
    },
  ],
  ['swing', { depths: depthsOf(ten((i) => 100 * (i % 2))) }],
  ['steady', { depths: depthsOf(ten(() => 400)) }],
  ['fortress', { depths: depthsOf(ten(() => 400)), judgement: { verdict: 'fortress' } }],
])('the verdict %s', (kind, evidence) => {
  const verdict = verdictOf(evidence, USUAL_THRESHOLDS);
  expect(verdict.kind).toBe(kind);
  expect(/drawn/i.test(verdict.sentence)).toBe(kind === 'database');
});

test('the thresholds change the verdict', () => {
  const evidence = { depths: depthsOf(ten((i) => 100 + 10 * i)) };
  expect(
    [{}, { flat: 50 }, { level: 200 }].map(
      (own) => verdictOf(evidence, { ...USUAL_THRESHOLDS, ...own }).kind,
    ),
  ).toEqual(['rising', 'steady', 'balance']);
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
    /Black’s lead stays/,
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
  expect(advice).toMatch(/^h4.* may build a fortress/);
});
