import { statSync } from 'node:fs';
import { Chess } from 'chess.js';
import { expect, test } from 'vitest';
import { plainLoops, simdLoops } from '../../src/engine/evaluation/net/loops';
import { Net } from '../../src/engine/evaluation/net/net';
import { prepareEvaluation } from '../../src/study/jobs/evaluations';
import { learned, WEIGHTS as weights } from '../../src/study/jobs/learned';
import { makeSquareName } from '../../src/study/notation/names';
import { JobRun } from '../../src/study/jobs/run';
import {
  boardAt,
  jobAt,
  mirrored,
  randomPositions,
  RETI,
  search,
  START,
} from '../support/positions';

const FENS = randomPositions(23, 150);
await prepareEvaluation('learned');
const scoreOf = (net, fen) => {
  const board = boardAt(fen);
  return net.evaluate(board, board.side);
};

/** The net as `shape.ts` describes it, in floats, from chess.js's board. */
function byDefinition(fen) {
  const game = new Chess(fen);
  const men = game.board().flat().filter(Boolean);
  const { numbers, centipawns } = weights;
  const output = Math.floor((men.length - 1) / 4);
  let sum = numbers[769 * 128 + 8 * 256 + output] / ((255 * 255 * 64) / 256);
  [game.turn(), game.turn() === 'w' ? 'b' : 'w'].forEach((viewer, half) => {
    const king = men.find(({ type, color }) => type === 'k' && color === viewer);
    const rows = men.map(({ type, color, square }) => {
      const file = (king.square[0] < 'e' ? 'abcdefgh' : 'hgfedcba').indexOf(square[0]);
      const rank = (viewer === 'w' ? '12345678' : '87654321').indexOf(square[1]);
      return (color === viewer ? 0 : 384) + 64 * 'pnbrqk'.indexOf(type) + 8 * rank + file;
    });
    for (let neuron = 0; neuron < 128; neuron++) {
      const input = [...rows, 768].reduce(
        (total, row) => total + numbers[row * 128 + neuron] / 255,
        0,
      );
      const weight = numbers[769 * 128 + output * 256 + half * 128 + neuron] / 64;
      sum += Math.min(1, Math.max(0, input)) ** 2 * weight;
    }
  });
  return sum * centipawns;
}

test('SIMD and plain code give the same numbers, which are the definition’s, whatever was evaluated before', () => {
  expect(simdLoops()).not.toBeNull();
  const [simd, plain] = [simdLoops(), plainLoops()].map((loops) => new Net(weights, loops));
  const backwards = FENS.toReversed()
    .map((fen) => scoreOf(plain, fen))
    .reverse();
  expect(FENS.map((fen) => scoreOf(simd, fen))).toEqual(backwards);
  FENS.forEach((fen, i) =>
    expect(Math.abs(backwards[i] - byDefinition(fen)), fen).toBeLessThan(1.1),
  );
});

test('a position and its twin with the colours exchanged score alike', () => {
  for (const fen of FENS)
    expect(learned.evaluate(boardAt(mirrored(fen))), fen).toBe(learned.evaluate(boardAt(fen)));
});

test('the weights are under 300 kB', () => {
  expect(statSync('src/engine/evaluation/net/weights.json').size).toBeLessThan(300_000);
});

test('at the start, it ranks the men as players do, for both sides', () => {
  const board = boardAt(START);
  const worths = Object.fromEntries(
    learned.worths(board).map(({ square, centipawns }) => [makeSquareName(square), centipawns]),
  );
  expect(Object.keys(worths)).toHaveLength(30);
  for (const squares of ['e2 g1 d1', 'e7 g8 d8', 'b2 h1 d1']) {
    const own = squares.split(' ').map((square) => worths[square]);
    expect([0, ...own]).toEqual([0, ...own].toSorted((a, b) => a - b));
  }
  expect(board.squares).toEqual(boardAt(START).squares);
});

test.each(['alphabeta', 'bstar', 'mcts'])(
  '%s repeats exactly with it, and does not search as with the other',
  (algorithm) => {
    const [first, other, again] = ['learned', 'handwritten', 'learned'].map(
      (evaluation) => search(RETI, { algorithm, evaluation, nodes: 4000 }).moments,
    );
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  },
);

test.each(['8/8/8/4k3/8/8/8/R3K3 w - - 0 1', '8/8/8/4k3/8/8/8/3QK3 w - - 0 1'])(
  'it mates from %s',
  (fen) => {
    const game = new Chess(fen);
    for (const moves = []; !game.isGameOver();) {
      const job = jobAt(fen, {
        moves,
        evaluation: 'learned',
        nodes: game.turn() === 'w' ? 4000 : 500,
      });
      moves.push(game.move(new JobRun(job).advance().result.bestMove).lan);
    }
    expect(game.isCheckmate()).toBe(true);
  },
);
