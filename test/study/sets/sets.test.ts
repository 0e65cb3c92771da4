import { Chess } from 'chess.js';
import { expect, test } from 'vitest';
import { JobRun } from '../../../src/study/jobs/run';
import { unwrap } from '../../../src/study/notation/parsed';
import { phaseOf } from '../../../src/study/notation/phase';
import { readPiece } from '../../../src/study/reader/read';
import { Splitter } from '../../../src/study/reader/split';
import { PositionChooser } from '../../../src/study/sets/choose-positions';
import { SET_IDS, setText } from '../../../src/study/sets/sets';

const entriesOf = (text) =>
  Array.from(new Splitter(text).pieces(), (piece) => readPiece(piece).entry);

function choose(text, choice) {
  const chooser = new PositionChooser(
    { after: 12, last: false, seed: 1, ...choice },
    { take: ({ position }) => position },
  );
  for (const entry of entriesOf(text)) chooser.add(entry, 'test');
  return chooser.finish();
}

test.each(SET_IDS)('every position of the set %s is read without repair', async (id) => {
  const entries = entriesOf(await setText(id));
  expect(entries.length).toBeGreaterThanOrEqual(8);
  expect(entries.flatMap(({ warnings }) => warnings)).toEqual([]);
  if (id.endsWith('games'))
    expect(new Set(entries.map(({ fen }) => `${phaseOf(fen).toLowerCase()}s`))).toEqual(
      new Set([id]),
    );
});

test('a proof search agrees with the mates’ distances', async () => {
  const mates = entriesOf(await setText('mates'));
  expect([...new Set(mates.map(({ ops }) => ops.dm))]).toEqual([2, 3, 4, 5, 6, 7]);
  const outcome = (fen, depth) =>
    new JobRun({
      fen,
      moves: [],
      pinned: [],
      off: [],
      lines: 1,
      algorithm: 'proof',
      depth,
      memory: 32,
    }).advance().result.outcome;
  for (const { fen, ops } of mates.filter(({ ops: { dm } }, i) => dm <= 3 && i % 20 === 0))
    expect(
      [outcome(fen, 2 * ops.dm - 3), outcome(fen, 2 * ops.dm - 1)].map((own) => own === 'proved'),
    ).toEqual([false, true]);
});

const MOVES = 'e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7';
const GAMES = `[Result "1-0"]\n\n${MOVES} 1-0\n\n[Result "0-1"]\n\nNf3 Nc6 e4 e5 Bb5 a6 Bxc6 0-1\n`;

test('games give every position after a move, once, with their results', () => {
  const game = new Chess();
  const fens = MOVES.split(' ').map((san) => game.move(san).after);
  const chosen = unwrap(choose(GAMES, { after: 2 }));
  expect(chosen.slice(0, -1).map(({ fen }) => fen)).toEqual(fens.slice(3));
  expect(chosen.at(-1)).toMatchObject({ result: '0-1', game: 1 });
  expect(choose(GAMES, {}).message).toMatch(/No game goes on after move 12/);
  expect(unwrap(choose(MOVES, {})).map(({ fen }) => fen)).toEqual(fens.slice(-1));
});

test('a sample depends on its seed alone, and holds every smaller one', async () => {
  const lines = (await setText('openings')).split('\n').slice(0, 200);
  const sample = (own, size, seed) =>
    unwrap(choose(own.join('\n'), { sample: size, seed })).map(({ fen }) => fen);
  expect(sample(lines.toReversed(), 20, 1).reverse()).toEqual(sample(lines, 20, 1));
  expect(sample(lines, 50, 1)).toEqual(expect.arrayContaining(sample(lines, 20, 1)));
  expect(sample(lines, 20, 2)).not.toEqual(sample(lines, 20, 1));
});
