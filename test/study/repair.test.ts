import { readFileSync } from 'node:fs';
import { Chess } from 'chess.js';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/engine/game/random';
import { START_FEN } from '../../src/study/notation/fen';
import { stepsOf } from '../../src/study/notation/line';
import { makeGamePgn } from '../../src/study/notation/pgn/write';
import { describeChange } from '../../src/study/repair/changes';
import { damagedScore } from '../../src/study/repair/damage';
import { repairGame } from '../../src/study/repair/repair';
import { cutGames } from '../../src/study/repair/score-text';
import { plyscope } from '../support/cli';
import { scratchFolder } from '../support/scratch';

/** Morphy against the Duke of Brunswick and Count Isouard, Paris 1858. */
const OPERA =
  '1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5 10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0';

function movesByChessJs(pgn) {
  const game = new Chess();
  game.loadPgn(pgn);
  return game.history({ verbose: true }).map(({ lan }) => lan);
}
const MOVES = movesByChessJs(OPERA);
const mend = async (text, chosen) => (await repairGame(text, chosen)).value;

test.each([
  ['Rd1', 'Rdl', ['14.Rdl is read as Rd1']],
  ['Qb8+', 'Q68t', ['16.Q68t is read as Qb8+']],
  ['Nbd7', 'Nd7', ['11…Nd7 is read as Nbd7']],
  ['Qe7', 'Qe7 Qe7', ['“Qe7” at move 8 is dropped']],
  ['Bg4 ', '', ['3…Bg4 was missing']],
  ['Bc4 ', '', ['6.Bc4 was missing']],
  ['Nf6', '###', ['6…### is read as Nf6']],
  ['Nf6 7.', 'Nf67,', []],
  ['10.', 'lO.', []],
  ['1-0', 'l-O', []],
])('%s written as “%s” is mended', async (was, now, changes) => {
  const mended = await mend(OPERA.replace(was, now));
  expect(mended.moves).toEqual(MOVES);
  expect(mended.changes.map(describeChange)).toEqual(changes);
  expect(mended.changes.length + mended.remarks.length).toBeGreaterThan(0);
});

test('a legal but wrong move is found by a later one, at which it dies', async () => {
  const { moves, changes } = await mend(OPERA.replace('Qb3', 'Qd3'));
  expect(moves).toEqual(MOVES);
  expect(changes).toMatchObject([{ ply: 13, was: 'Qd3', now: 'f3b3', certain: true }]);
  expect(changes[0].candidates.find(({ san }) => san === 'Qd3').dies).toEqual({
    ply: 25,
    text: '13.Rxd7',
    why: 'is illegal',
  });
});

test('where several readings survive, none is certain, and the user’s choice stands', async () => {
  const text = OPERA.replace('Qe6 ', '');
  const [{ certain, candidates }] = (await mend(text)).changes;
  expect(certain).toBe(false);
  expect(candidates.filter(({ dies }) => !dies).length).toBeGreaterThan(1);
  expect((await mend(text, { 28: 'a7a6' })).moves).toEqual(MOVES.with(27, 'a7a6'));
});

test.each([
  ['without spaces after numbers', (text) => text.replaceAll('. ', '.')],
  ['without numbers', (text) => text.replace(/\d+\. /g, '')],
  ['without signs', (text) => text.replace(/[x+#]/g, '')],
  ['in figurines', (text) => text.replaceAll('N', '♘').replaceAll('Q', '♕')],
  ['in lines, under a title', (text) => `A famous game\r\n${text.replace(/ (?=\d+\.)/g, '\r\n')}`],
])('a score %s gets the same repair', async (_, rewrite) => {
  const { moves, changes } = await mend(rewrite(OPERA.replace('Rd1', 'Rdl')));
  expect([moves, changes.map(({ now }) => now)]).toEqual([MOVES, ['h1d1']]);
});

test('tags, comments, variations and marks are kept', async () => {
  const text = `[White "Morphy"]\n\n${OPERA.replace('Bg4', 'Bg4?! {Doubtful.} (3... exd4 4. Qxd4)').replace('Rd1', 'Rdl')}`;
  const pgn = makeGamePgn((await mend(text)).game).replace(/\s+/g, ' ');
  expect(pgn).toMatch(/White "Morphy".*Bg4 \$6 \{ Doubtful\. \} \( 3\.\.\. exd4 4\. Qxd4 \).*1-0/);
});

test('a sound game is never changed, however bad its moves', async () => {
  const text = '1. e4 e5 2. Qh5 Nc6 3. Qxh7 a6 4. Qxg8 a5';
  expect(await mend(text)).toMatchObject({ moves: movesByChessJs(text), changes: [] });
});

test('seeded misreadings are mended', async () => {
  const steps = stepsOf(START_FEN, MOVES);
  for (let seed = 0; seed < 8; seed++) {
    const { text } = damagedScore(steps, 'look-alikes', 0.03, seededRandom(seed));
    expect((await mend(text)).moves, text).toEqual(MOVES);
  }
});

test.each([
  [
    'prose',
    'It was the best of games, it was the worst of games. '.repeat(20),
    /cannot be mended|not a move/,
  ],
  [
    'shuffled moves',
    OPERA.split(' ').toReversed().slice(1).join(' ').repeat(3),
    /cannot be mended/,
  ],
  ['a score past the limit', '1. e5 '.repeat(2000), /limit of 6,000/],
  ['German', '1. e4 e5 2. Sf3 Sc6 3. Lb5', /another language/],
])('%s is refused', async (_, text, message) =>
  expect((await repairGame(text)).message).toMatch(message),
);

test('damage does not cut a game in two, nor join two', () => {
  const damaged = OPERA.replace('O-O-O', '0-1-0').replace(/1-0$/, '1-O');
  expect(
    cutGames(`${damaged}\n\nl. d4 d5\n[Event "?"]\n\n1. c4 *\n1. e4 e5`).map(({ line }) => line),
  ).toEqual([1, 3, 4, 7]);
});

test('a comment above the moves starts no game, and moves beside a tag do', () => {
  expect(cutGames('[Event "?"]\n\n{On e4,\nand on d4.}\n\n1. e4 e5 *')).toHaveLength(1);
  expect(cutGames('[Event "?"] 1. e4 e5\n[Event "?"] 1. d4 d5')).toHaveLength(2);
});

const path = scratchFolder();

test('plyscope repair lists each change, keeps what it cannot mend, and writes what chess.js reads', () => {
  const hopeless = '1. e4 Qh1 2. Ka8 Rb5 3. Nh8 Bg1 4. Qa7 Kd2 5. Rc6 Nb1 6. Bh8 a1 7. Kb7 *';
  const input = [OPERA.replace('Rd1', 'Rdl'), hopeless, OPERA].join('\n\n');
  const { status, records } = plyscope(['repair', '-', '--json', '--pgn', path('out.pgn')], input);
  expect(status).toBe(1);
  expect(records).toMatchObject([
    {
      type: 'repair',
      game: 1,
      moves: MOVES,
      changes: [{ ply: 27, was: 'Rdl', now: 'h1d1', certain: true }],
    },
    { type: 'error', line: 3 },
    { type: 'repair', game: 3, moves: MOVES, changes: [] },
  ]);
  const written = readFileSync(path('out.pgn'), 'utf8');
  expect(movesByChessJs(written.slice(0, written.indexOf(hopeless)))).toEqual(MOVES);
});

test('plyscope repair-study counts the games that come back', () => {
  const { records } = plyscope([
    'repair-study',
    OPERA,
    '--rates',
    '4',
    '--copies',
    '3',
    '--jobs',
    '1',
    '--json',
  ]);
  expect(records.at(-1)).toMatchObject({
    type: 'repair-study',
    games: 3,
    whole: { value: 0 },
    restored: { value: 100 },
  });
});
