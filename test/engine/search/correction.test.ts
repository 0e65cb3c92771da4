import { expect, test } from 'vitest';
import { Corrections } from '../../../src/engine/search/alphabeta/correction';
import { makeFrames } from '../../../src/engine/search/alphabeta/frame';
import { prepareEvaluation } from '../../../src/study/jobs/evaluations';
import { usualSettings } from '../../../src/study/jobs/job';
import { boardOf } from '../../../src/study/notation/line';
import { BOTVINNIK, RETI } from '../../support/positions';
import { finish } from '../../support/searches';

/** The correction in `asked`, after `fen` was evaluated as 0 and searched to `score` many times over. */
function correctionAfter({ score, alpha = -500, beta = 500, isQuiet = true, asked = RETI }) {
  const corrections = new Corrections();
  const [node] = makeFrames();
  const visit = (fen, earlier) => {
    node.plan(alpha, beta, 4, 0);
    node.reset();
    node.staticScore = 0;
    corrections.correct(node, boardOf({ fen, moves: [] }), earlier);
  };
  for (let i = 0; i < 500; i++) {
    visit(RETI, 1);
    corrections.learn(node, score, isQuiet);
  }
  visit(asked, asked === RETI ? 1 : 2);
  return node.correction;
}

test('a steady error is learnt, in like positions only, and up to a limit', () => {
  expect(correctionAfter({ score: 60 })).toBeCloseTo(60, -1);
  expect(correctionAfter({ score: -60 })).toBeCloseTo(-60, -1);
  expect(correctionAfter({ score: 60, asked: BOTVINNIK })).toBe(0);
  expect(correctionAfter({ score: 490 })).toBe(153);
});

test.each([
  ['an upper bound above the evaluation', { score: 60, alpha: 100 }],
  ['a lower bound below it', { score: -60, beta: -100 }],
  ['a capture', { score: 60, isQuiet: false }],
])('nothing is learnt from %s', (_, search) => {
  expect(correctionAfter(search)).toBe(0);
});

test('the switch acts only with the net and the table', async () => {
  await prepareEvaluation('learned');
  const acts = (settings) => {
    const [on, off] = [undefined, 'off'].map((correction) => {
      const job = usualSettings('alphabeta', { depth: 7, correction, ...settings });
      return finish({ ...job, fen: RETI, moves: [], pinned: [] }).result.nodes;
    });
    return on !== off;
  };
  expect([{}, { evaluation: undefined }, { off: ['table'] }].map(acts)).toEqual([
    true,
    false,
    false,
  ]);
});
