import { Chess } from 'chess.js';
import { describe, expect, test } from 'vitest';
import { givesCheck } from '../../../src/engine/chess/checks';
import { exchangeGain, losesExchange } from '../../../src/engine/chess/exchange';
import { GameEnd, gameEnd } from '../../../src/engine/chess/game-end';
import { isLegal } from '../../../src/engine/chess/legality';
import { DOUBLE_STEP, kindOf, NULL_MOVE } from '../../../src/engine/chess/move';
import {
  generateCaptures,
  generateQuiets,
  legalMoves,
  perft,
} from '../../../src/engine/chess/movegen';
import { generateQuietChecks } from '../../../src/engine/chess/quiet-checks';
import { seededRandom } from '../../../src/engine/game/random';
import { makeFen } from '../../../src/study/notation/fen';
import { playMoves } from '../../../src/study/notation/line';
import { parseTypedMove } from '../../../src/study/notation/move-text';
import { makeSan, makeUci } from '../../../src/study/notation/moves';
import { unwrap } from '../../../src/study/notation/parsed';
import { boardAt, KIWIPETE, randomPositions, START } from '../../support/positions';

// Counts from the Chess Programming Wiki's "Perft Results".
test.each([
  [START, 4, 197_281],
  [KIWIPETE, 3, 97_862],
  ['8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -', 5, 674_624],
  ['r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1', 4, 422_333],
  ['rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8', 3, 62_379],
  ['R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1', 1, 218],
])('perft of %s to depth %i', (fen, depth, leaves) => {
  expect(perft(boardAt(fen), depth)).toBe(leaves);
});

test.each([
  START,
  KIWIPETE,
  '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1',
  'n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1',
])('random games from %s agree with chess.js at every ply', (fen) => {
  const random = seededRandom(fen.length);
  const stack = new Int32Array(256);
  for (let game = 0; game < 4; game++) {
    const board = boardAt(fen);
    const oracle = new Chess(fen);
    let plies = 0;
    for (; plies < 150; plies++) {
      const moves = legalMoves(board);
      const expected = oracle.moves({ verbose: true });
      expect(makeFen(board)).toBe(oracle.fen());
      expect([...board.keys]).toEqual([...boardAt(oracle.fen()).keys]);
      expect(moves.map((move) => `${makeUci(move)} ${makeSan(board, move)}`).sort()).toEqual(
        expected.map(({ lan, san }) => `${lan} ${san}`).sort(),
      );
      const forcing = expected.filter((move) =>
        move.promotion ? move.promotion === 'q' : move.captured,
      );
      expect([...stack.subarray(0, generateCaptures(board, stack, 0))].map(makeUci).sort()).toEqual(
        forcing.map(({ lan }) => lan).sort(),
      );
      expect(gameEnd(board, board.inCheck(), 0) !== GameEnd.None).toBe(oracle.isGameOver());
      if (oracle.isGameOver()) break;

      const move = moves[random.below(moves.length)];
      for (const text of [makeSan(board, move), makeUci(move)])
        expect(unwrap(parseTypedMove(board, text))).toBe(move);
      oracle.move(makeSan(board, move));
      board.play(move);
    }
    while (plies-- > 0) board.undo();
    expect(makeFen(board)).toBe(fen);
  }
});

describe('the end of the game', () => {
  const endOf = (fen, moves = '', ply = 0) => {
    const board = unwrap(playMoves(fen, moves ? moves.split(' ') : []));
    return gameEnd(board, board.inCheck(), ply);
  };

  test.each([
    ['7k/5Q2/6K1/8/8/8/8/8 b', GameEnd.Stalemate],
    ['k7/b1K5/8/8/8/8/8/R7 b', GameEnd.Stalemate],
    ['7k/5Q2/6K1/p7/P7/8/8/8 b', GameEnd.Stalemate],
    ['R6k/8/6K1/8/8/8/8/8 b - - 100 90', GameEnd.Checkmate],
    ['7k/8/6K1/8/8/8/8/R7 w - - 100 90', GameEnd.FiftyMoves],
    ['7k/8/6K1/8/8/8/8/R7 w - - 99 90', GameEnd.None],
    ['7k/8/6K1/8/8/8/8/N7 w', GameEnd.InsufficientMaterial],
    ['1b5k/8/6K1/8/8/8/8/2B5 w', GameEnd.InsufficientMaterial],
    ['b6k/8/6K1/8/8/8/8/2B5 w', GameEnd.None],
    ['7k/8/6K1/8/8/8/8/NN6 w', GameEnd.None],
  ])('%s', (fen, end) => expect(endOf(fen)).toBe(end));

  const shuffle = 'g1f3 g8f6 f3g1 f6g8';
  test('a game is drawn at the third occurrence, and a search at the second that it sees', () => {
    expect(endOf(START, shuffle)).toBe(GameEnd.None);
    expect(endOf(START, shuffle, 3)).toBe(GameEnd.None);
    expect(endOf(START, shuffle, 4)).toBe(GameEnd.Repetition);
    expect(endOf(START, `${shuffle} ${shuffle}`)).toBe(GameEnd.Repetition);
  });

  test('lost castling rights make a different position', () => {
    expect(endOf(KIWIPETE, 'h1g1 h8g8 g1h1 g8h8', 4)).toBe(GameEnd.None);
  });

  test('passing repeats nothing', () => {
    const board = boardAt(START);
    for (let i = 0; i < 4; i++) board.play(NULL_MOVE);
    expect(gameEnd(board, false, 4)).toBe(GameEnd.None);
  });
});

describe('what the search asks of moves agrees with the list of legal moves', () => {
  const boards = [
    ...randomPositions(9, 150),
    KIWIPETE,
    'n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b',
    '8/8/8/1k6/3Pp3/8/8/4KQ2 b - d3',
  ].map(boardAt);
  const calm = boards.filter((board) => !board.inCheck());
  const listed = (generate, board) => {
    const stack = new Int32Array(256);
    return [...stack.subarray(0, generate(board, stack, 0))].sort();
  };
  const checks = (board, move) => {
    board.play(move);
    const inCheck = board.inCheck();
    board.undo();
    return inCheck;
  };

  test('captures and quiet moves make up all moves', () => {
    for (const board of boards) {
      const both = [...listed(generateCaptures, board), ...listed(generateQuiets, board)];
      expect(both.sort()).toEqual(legalMoves(board).sort());
    }
  });

  test('a check is known without playing it, and every quiet one is found', () => {
    for (const board of calm) {
      const moves = legalMoves(board);
      expect(moves.filter((move) => givesCheck(board, move))).toEqual(
        moves.filter((move) => checks(board, move)),
      );
      const plain = listed(generateQuiets, board).filter((move) => kindOf(move) <= DOUBLE_STEP);
      expect(listed(generateQuietChecks, board)).toEqual(
        plain.filter((move) => checks(board, move)),
      );
    }
  });

  test("another position's move is legal only if it is listed", () => {
    const seen = [...new Set(boards.flatMap(legalMoves))].sort();
    for (const board of calm)
      expect(seen.filter((move) => isLegal(board, move))).toEqual(legalMoves(board).sort());
  });

  test('the quick exchange test agrees with the full one', () => {
    for (const board of boards) {
      for (const allowed of [0, 100, 300]) {
        const moves = legalMoves(board);
        expect(moves.filter((move) => losesExchange(board, move, allowed))).toEqual(
          moves.filter((move) => exchangeGain(board, move) < -allowed),
        );
      }
    }
  });
});
