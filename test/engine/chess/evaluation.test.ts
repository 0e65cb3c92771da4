import { expect, test } from 'vitest';
import { addSlopes, currentWeights, scoreOf } from '../../../scripts/tuning/model';
import { sampleOf } from '../../../scripts/tuning/samples';
import { exchangeGain } from '../../../src/engine/chess/exchange';
import { Evaluator } from '../../../src/engine/evaluation/evaluator';
import { parseTypedMove } from '../../../src/study/notation/move-text';
import { unwrap } from '../../../src/study/notation/parsed';
import { boardAt, mirrored, randomPositions } from '../../support/positions';

const positions = [...randomPositions(1, 80), '8/8/4k3/8/8/8/8/KR6 b', '8/8/4k3/8/8/8/8/KNN5 w'];
const cached = new Evaluator(true);
const uncached = new Evaluator(false);

test('the evaluation favours neither colour, and the cache never changes it', () => {
  for (const fen of [...positions, ...positions]) {
    expect(cached.evaluate(boardAt(mirrored(fen))), fen).toBe(uncached.evaluate(boardAt(fen)));
  }
});

test('the terms add up to the evaluation', () => {
  for (const board of positions.map(boardAt)) {
    const sum = cached.explain(board).reduce((total, { centipawns }) => total + centipawns, 0);
    expect((board.side === 0 ? sum : -sum) | 0).toBe(cached.evaluate(board));
  }
});

test.each([
  ['Passed pawns', '4k3/7p/8/P7/8/8/7P/4K3 w', 1],
  ['Pawn structure', '4k3/ppp5/8/8/P7/P7/P7/4K3 w', -1],
  ['King shelter', 'r2q2k1/ppp5/8/8/8/8/5PPP/R2Q2K1 w', 1],
  ['Cornered king', 'k7/8/2K5/8/8/8/8/7R w', 1],
  ['Drawish material', '8/8/4k3/8/8/8/8/KNN5 w', -1],
])('%s counts the right way in %s', (term, fen, sign) => {
  expect(Math.sign(cached.explain(boardAt(fen)).find(({ name }) => name === term).centipawns)).toBe(
    sign,
  );
});

test.each([
  ['a free pawn', '4k3/8/8/4p3/8/8/8/K3R3 w', 'Rxe5', 100],
  ['a guarded pawn', '4k3/8/3p4/4p3/8/8/8/K3R3 w', 'Rxe5', -400],
  ['a rook behind a rook', '1k2r3/8/8/4p3/8/8/4R3/K3R3 w', 'Rxe5', 100],
  ['a defender behind a defender', '1k2r3/4r3/8/4p3/8/8/4R3/K3R3 w', 'Rxe5', -400],
  ['a king may not take a guarded man', '8/8/3k4/4p3/8/5N2/8/K3R3 w', 'Rxe5', 100],
  ['en passant', '4k3/2p5/8/3pP3/8/8/8/K7 w - d6', 'exd6', 0],
  ['a promotion that is taken', '1r2k3/P7/8/8/8/8/8/7K w', 'a8=Q', -100],
])('exchange analysis: %s', (_, fen, move, gain) => {
  const board = boardAt(fen);
  expect(exchangeGain(board, unwrap(parseTypedMove(board, move)))).toBe(gain);
});

test("the tuner's model of the evaluation is the evaluation, and its slopes are right", () => {
  const weights = currentWeights();
  for (const fen of positions) {
    const sample = sampleOf(`${fen}\t0\t0`);
    if (!sample) continue;
    const board = boardAt(fen);
    const score = scoreOf(sample, weights);
    expect(Math.abs(score - (1 - 2 * board.side) * uncached.evaluate(board)), fen).toBeLessThan(3);

    const slopes = new Float64Array(weights.length);
    addSlopes(sample, weights, 1, slopes);
    const nudge = weights.map((_, i) => 1e-4 * Math.sin(i));
    const change =
      scoreOf(
        sample,
        weights.map((weight, i) => weight + nudge[i]),
      ) - score;
    expect(change).toBeCloseTo(
      slopes.reduce((sum, slope, i) => sum + slope * nudge[i], 0),
      2,
    );
  }
});
