import { readFileSync, writeFileSync } from 'node:fs';
import { Chess } from 'chess.js';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/engine/game/random';
import { plyscope } from '../support/cli';
import { scratchFolder } from '../support/scratch';

const path = scratchFolder();
const review = (input, ...options) => plyscope(['review', '-', '--json', ...options], input);
const ofType = (records, wanted) => records.filter(({ type }) => type === wanted);

const RETI =
  '1.Nf3 d5 2.c4 e6 3.g3 Nf6 4.Bg2 Bd6 5.O-O O-O 6.b3 Re8 7.Bb2 Nbd7 8.d4 c6 9.Nbd2 Ne4 10.Nxe4 dxe4 11.Ne5 f5 12.f3 exf3 13.Bxf3 Qc7 14.Nxd7 Bxd7 15.e4 e5 16.c5 Bf8 17.Qc2 exd4 18.exf5 Rad8 19.Bh5 Re5 20.Bxd4 Rxf5 21.Rxf5 Bxf5 22.Qxf5 Rxd4 23.Rf1 Rd8 24.Bf7+ Kh8 25.Be8 1-0';

test('names 23…Rd8 as what decided Réti–Bogoljubow, New York 1924', () => {
  const { records } = review(RETI);
  expect(records.at(-1)).toMatchObject({ type: 'review', deciding: 46 });
  expect(records.at(-1).sentence).toMatch(/^23…Rd8\?[?!]? decided the game.*24\.Bf7\+ Kh8 25\.Be8/);
  expect(records[45]).toMatchObject({ type: 'move', game: 1, ply: 46, move: 'd4d8' });
  expect(records[45].seenAt).toBeGreaterThan(2);
}, 90_000);

test('names and skips a bad game, and reviews and saves the rest under their own numbers', () => {
  const games = [
    '[White "One"]\n\n1. e4 *',
    '[White "Ann"]\n[Black "Ben"]\n\n1. e4 e5 2. Ke3 1-0',
    '[White "Empty"]\n\n*',
    '[SetUp "1"]\n[FEN "r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 30"]\n\n30... Rb8 *',
  ];
  const files = ['--pgn', path('out.pgn'), '--html', path('out.html')];
  const { status, records } = review(games.join('\n\n'), '--nodes', '2000', ...files);
  expect(status).toBe(1);
  expect(ofType(records, 'error').map(({ message }) => message)).toEqual([
    expect.stringMatching(/^Game 2 \(Ann – Ben\) was skipped\. .*Ke3/),
    'Game 3 (Empty) was skipped. It has no moves.',
  ]);
  expect(ofType(records, 'move').map(({ game, ply }) => [game, ply])).toEqual([
    [1, 1],
    [4, 1],
  ]);
  expect(records.at(-1).sentence).toContain('Black missed mate in 1: Ra1#');
  expect(records.at(-1).white.accuracy).toBeNull();
  expect(readFileSync(path('out.pgn'), 'utf8').match(/\[Event /g)).toHaveLength(2);
  expect(readFileSync(path('out.html'), 'utf8')).toContain('<h2>4. Game</h2>');
});

test('does not write over its own input', () => {
  writeFileSync(path('own.pgn'), '1. e4 *');
  const { status, stderr } = plyscope(['review', path('own.pgn'), '--pgn', path('own.pgn')]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('overwrite')]);
  expect(readFileSync(path('own.pgn'), 'utf8')).toBe('1. e4 *');
});

test('Stockfish reviews in place of the built-in engine', () => {
  const { records } = review('1. f3 e5 2. g4 Qh4#', '--engine', 'stockfish', '--nodes', '3000');
  expect(records[2]).toMatchObject({ move: 'g2g4', mark: '??', score: { mate: -1 } });
  expect(records.at(-1)).toMatchObject({
    deciding: 3,
    engine: expect.stringMatching(/^Stockfish/),
  });
});

// It does not fit CI's 20 minutes.
test.runIf(process.env.PLYSCOPE_LONG)(
  'reviews every one of 300 moves',
  () => {
    const [chess, random] = [new Chess(), seededRandom(19)];
    while (chess.history().length < 600) {
      const quiet = chess.moves().filter((san) => !/[x#]/.test(san));
      const moves = quiet.length > 0 ? quiet : chess.moves();
      chess.move(moves[random.below(moves.length)]);
    }
    const { status, records } = review(chess.pgn(), '--nodes', '50');
    const moves = ofType(records, 'move');
    expect(status).toBe(0);
    expect(moves.map(({ move }) => move)).toEqual(
      chess.history({ verbose: true }).map(({ lan }) => lan),
    );
    expect(
      moves.every(({ loss, mark, seenAt }) => loss <= 100 && loss >= 5 === Boolean(mark && seenAt)),
    ).toBe(true);
  },
  90_000,
);
