import { Chess } from 'chess.js';
import { describe, expect, test } from 'vitest';
import { perft } from '../../../src/engine/chess/movegen';
import { Evaluator } from '../../../src/engine/evaluation/evaluator';
import { seededRandom } from '../../../src/engine/game/random';
import { NO_SCORE } from '../../../src/engine/game/score';
import { TECHNIQUE_INFO, TECHNIQUES } from '../../../src/engine/search/alphabeta/techniques';
import { estimateTreeSizes } from '../../../src/engine/search/depth-first/tree-size';
import { nodesByDepth } from '../../../src/study/jobs/reports';
import { playMoves } from '../../../src/study/notation/line';
import { whiteScore } from '../../../src/study/notation/score';
import {
  BOTVINNIK,
  KIWIPETE,
  randomPositions,
  START,
  boardAt,
  search,
} from '../../support/positions';
import { alphaBeta, minimax } from '../../support/searches';
import { searchedChess } from '../../../src/study/games/chess';

const CHANGE_VALUE = TECHNIQUES.filter((name) => !TECHNIQUE_INFO[name].keepsValue);
const positions = randomPositions(2, 24);

function counted(game) {
  const play = game.play.bind(game);
  return Object.assign(game, {
    nodes: 0,
    play(move) {
      game.nodes++;
      play(move);
    },
  });
}

/** Every leaf is equal, so the first move is always a best one. */
function uniformTree(width) {
  const game = {
    leaves: 0,
    generateMoves: (stack, start) => (stack.fill(1, start, start + width), start + width),
    play: () => undefined,
    undo: () => undefined,
    evaluate: () => (game.leaves++, 0),
    terminalScore: () => NO_SCORE,
  };
  return game;
}

describe('against minimax', () => {
  test('the value is the same with any of the value-preserving techniques', () => {
    const random = seededRandom(3);
    for (const fen of positions) {
      const board = boardAt(fen);
      const value = whiteScore(minimax(searchedChess(board), 3), board.side);
      const someOff = TECHNIQUES.filter(() => random.below(2));
      for (const off of [CHANGE_VALUE, [...CHANGE_VALUE, ...someOff]]) {
        expect(search(fen, { depth: 3, off }).result.score, `${fen} ${off}`).toEqual(value);
      }
    }
  });

  test('deeper too, against textbook alpha-beta', () => {
    for (const fen of [
      BOTVINNIK,
      '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -',
      '7k/8/5K2/8/8/8/8/R7 w',
    ]) {
      const value = whiteScore(alphaBeta(searchedChess(boardAt(fen)), 6), 0);
      expect(search(fen, { depth: 6, off: CHANGE_VALUE }).result.score).toEqual(value);
    }
  });

  test('minimax agrees with a brute force on chess.js', () => {
    const evaluator = new Evaluator();
    const bruteForce = (game, depth) => {
      if (game.isGameOver()) return game.isCheckmate() ? -31_000 + 2 - depth : 0;
      if (depth === 0) return evaluator.evaluate(boardAt(game.fen()));
      const scores = game.moves().map((move) => {
        game.move(move);
        const score = -bruteForce(game, depth - 1);
        game.undo();
        return score;
      });
      return Math.max(...scores) | 0;
    };
    for (const fen of positions.slice(0, 6)) {
      const value = whiteScore(bruteForce(new Chess(fen), 2), boardAt(fen).side);
      expect(search(fen, { algorithm: 'minimax', depth: 2 }).result.score).toEqual(value);
    }
  });

  test('several lines and pinned moves get exact scores, and the other moves true bounds', () => {
    for (const fen of positions.slice(0, 12)) {
      const truth = search(fen, { algorithm: 'minimax', depth: 3 }).depths[2].moves;
      const pinned = [truth.at(-1).move];
      const { moves } = search(fen, { depth: 3, lines: 3, pinned, off: CHANGE_VALUE }).depths[2];
      expect(moves.slice(0, 3).map(({ score }) => score)).toEqual(
        truth.slice(0, 3).map(({ score }) => score),
      );
      expect(moves.find(({ move }) => move === pinned[0]).bound).toBe('exact');
      const order = (score) => score.cp ?? Math.sign(score.mate) * 1e6 - score.mate;
      for (const { move, score, bound } of moves) {
        const gap = Math.sign(
          order(truth.find((other) => other.move === move).score) - order(score),
        );
        expect({ exact: [0], upper: [0, -1], lower: [0, 1] }[bound]).toContain(gap);
      }
    }
  });
});

describe('node counts', () => {
  test("with everything off they are textbook alpha-beta's", () => {
    for (const fen of positions.slice(0, 10)) {
      const game = counted(searchedChess(boardAt(fen)));
      alphaBeta(game, 3);
      expect(nodesByDepth(search(fen, { depth: 3, off: ['all'] }).depths)[2]).toBe(game.nodes);
    }
  });

  test('minimax makes every position', () => {
    expect(nodesByDepth(search(START, { algorithm: 'minimax', depth: 3 }).depths)).toEqual([
      20, 420, 9322,
    ]);
  });

  test.each([
    [2, 3, 5],
    [3, 4, 17],
    [4, 5, 79],
  ])(
    "a perfectly ordered tree of width %i and depth %i costs Knuth and Moore's %i leaves",
    (width, depth, leaves) => {
      const game = counted(uniformTree(width));
      alphaBeta(game, depth);
      expect(game.leaves).toBe(leaves);
      expect(estimateTreeSizes(uniformTree(width), depth, 3).at(-1).minimal).toBe(game.nodes);
    },
  );

  test("the estimate of minimax's tree is near the true count", () => {
    const truth = [1, 2, 3].reduce((sum, depth) => sum + perft(boardAt(KIWIPETE), depth), 0);
    expect(
      estimateTreeSizes(searchedChess(boardAt(KIWIPETE)), 3, 100)[2].minimax / truth,
    ).toBeCloseTo(1, 1);
  });

  const nodesWithout = (off, depth) =>
    [START, BOTVINNIK, positions[1]].reduce(
      (sum, fen) => sum + search(fen, { depth, off }).nodes,
      0,
    );

  // Among the selective rules, a worse order can prune more.
  test.each(['pvs', 'ordering', 'killers', 'history', 'table', 'null-move', 'exchange'])(
    '%s saves nodes',
    (name) => {
      const others = [
        'reductions',
        'futility',
        'late-pruning',
        ...(name === 'killers' ? ['history'] : []),
      ];
      expect(nodesWithout(others, 6)).toBeLessThan(nodesWithout([...others, name], 6));
    },
  );

  test.each(['reductions', 'futility', 'late-pruning'])('%s saves nodes', (name) => {
    expect(nodesWithout([], 8)).toBeLessThan(nodesWithout([name], 8));
  });

  test('the refutation table saves nodes when it is the only memory', () => {
    const nodes = (on) =>
      search(BOTVINNIK, { depth: 5, off: TECHNIQUES.filter((name) => name !== on) }).nodes;
    expect(nodes('refutation')).toBeLessThan(nodes('pawn-cache'));
  });

  test('the signature shows when the search has changed', () => {
    expect([START, KIWIPETE, BOTVINNIK].map((fen) => search(fen, { depth: 6 }).nodes))
      .toMatchInlineSnapshot(`
        [
          2193,
          12414,
          2849,
        ]
      `);
  });
});

describe('chess', () => {
  test('a mate keeps its distance at every depth, and its line ends in mate', () => {
    const fen = 'r1b1kb1r/pppp1ppp/5q2/4n3/3KP3/2N3PN/PPP4P/R1BQ1B1R b kq - 0 1';
    for (const { moves } of search(fen, { depth: 7 }).depths.slice(4)) {
      expect(moves[0].score).toEqual({ mate: -3 });
      const game = new Chess(fen);
      for (const move of moves[0].line) game.move(move);
      expect(game.isCheckmate()).toBe(true);
    }
  });

  test.each(['8/8/8/8/8/4K3/7R/2k5 w', '8/8/8/8/3K4/8/1k6/5Q2 w'])(
    'mate distances are right through the table in %s',
    (fen) => {
      const truth = search(fen, { depth: 7, off: CHANGE_VALUE }).result.score;
      expect(truth.mate).toBeGreaterThan(2);
      const { score, line } = search(fen, { depth: 16 }).result;
      expect(score).toEqual(truth);
      expect(line).toHaveLength(2 * truth.mate - 1);
    },
  );

  test('late-move pruning does not hide the retreat of an attacked piece', () => {
    const score = (off) =>
      search(BOTVINNIK, { depth: 2, pinned: ['c7e6'], off }).depths[1].moves.find(
        ({ move }) => move === 'c7e6',
      ).score;
    expect(score([])).toEqual(score(['late-pruning']));
  });

  test('checks in quiescence see a mate beyond the horizon', () => {
    const score = (off) =>
      search('6k1/5ppp/8/8/8/8/r7/1R4K1 b', {
        depth: 1,
        pinned: ['a2a3'],
        off,
      }).depths[0].moves.find(({ move }) => move === 'a2a3').score;
    expect(score([])).toEqual({ mate: 1 });
    expect(score(['quiescence-checks'])).toHaveProperty('cp');
  });

  test('every line is legal', () => {
    for (const fen of positions.slice(0, 10)) {
      const lines = search(fen, { depth: 5, lines: 3 }).depths.flatMap(({ moves }) =>
        moves.filter(({ bound }) => bound === 'exact'),
      );
      for (const { line } of lines) expect(playMoves(fen, line).ok).toBe(true);
    }
  });

  test("the losing side takes a repetition that the game's history offers", () => {
    const fen = '1r4k1/8/8/8/8/8/q7/5N1K b';
    const moves = 'g8g7 f1g3 g7g8 g3f1 g8g7 f1g3 g7g8'.split(' ');
    expect(search(fen, { depth: 3, moves }).result).toMatchObject({
      bestMove: 'g3f1',
      score: { cp: 0 },
    });
    expect(search(fen, { depth: 3, moves: moves.slice(0, 3) }).result.score).not.toEqual({ cp: 0 });
  });

  test('the fifty-move rule draws, unless the last move mates', () => {
    expect(search('7k/8/5K2/8/8/8/8/R7 w - - 99 90', { depth: 4 }).result.score).toEqual({ cp: 0 });
    expect(search('7k/8/6K1/8/8/8/8/R7 w - - 99 90', { depth: 4 }).result.score).toEqual({
      mate: 1,
    });
  });

  test('stalemate is seen at the horizon', () => {
    const { moves } = search('7k/8/6K1/8/8/8/8/5Q2 w', { depth: 1, pinned: ['f1f7'] }).depths[0];
    expect(moves.find(({ move }) => move === 'f1f7').score).toEqual({ cp: 0 });
  });

  test('quiescence, or else the exchange analyser, keeps the queen off a guarded pawn', () => {
    const best = (off) =>
      search('4k3/8/3p4/4p3/8/8/8/K3Q3 w', { depth: 1, off: ['extensions', ...off] }).result
        .bestMove;
    expect(best(['quiescence', 'exchange'])).toBe('e1e5');
    expect(best(['exchange'])).not.toBe('e1e5');
    expect(best(['quiescence'])).not.toBe('e1e5');
  });

  test('extensions find a mate by checks sooner', () => {
    const fen = '1r2k1r1/pbppnp1p/1b3P2/8/Q7/B1PB1q2/P4PPP/3R2K1 w - - 0 21';
    const firstMate = (off) =>
      search(fen, { depth: 7, off }).depths.findIndex(({ moves }) => moves[0].score.mate === 4);
    expect(firstMate([])).toBeGreaterThan(0);
    expect(firstMate([])).toBeLessThan(firstMate(['extensions', 'quiescence-checks']));
  });
});
