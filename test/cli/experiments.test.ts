import { readFileSync, writeFileSync } from 'node:fs';
import { Chess } from 'chess.js';
import { parsePgn } from 'chessops/pgn';
import { expect, test } from 'vitest';
import { plyscope } from '../support/cli';
import { scratchFolder } from '../support/scratch';

const path = scratchFolder();
const run = (...words) => plyscope([...words, '--json']);
const ofType = ({ records }, wanted) => records.filter(({ type }) => type === wanted);

/** chess.js must play every game through. */
const replayed = (name) =>
  readFileSync(path(name), 'utf8')
    .split(/\n(?=\[Event)/)
    .map((text) => {
      const game = new Chess();
      game.loadPgn(text);
      return game;
    });

const MATE = '6k1/5ppp/8/8/8/8/8/R3K3 w - -';

test('a suite scores bm, am and dm, and counts a line with no answer apart', () => {
  const lines = [`bm Ra8#;`, 'bm Ra7;', 'am Ra8#;', 'am Ra7;', 'dm 1;', 'id "=no answer";'].map(
    (ops) => `${MATE} ${ops}`,
  );
  const done = run(
    'suite',
    [...lines, 'k7/8/2K5/8/8/8/8/7R w - - dm 1;'].join('\n'),
    '--algorithm',
    'alphabeta,proof',
    '--nodes',
    '3000',
    '--csv',
    path('suite.csv'),
  );
  const solved = (name) =>
    ofType(done, 'result')
      .filter(({ algorithm }) => algorithm === name)
      .map((own) => own.solved);
  for (const name of ['alphabeta', 'proof'])
    expect(solved(name)).toEqual([true, false, false, true, true, null, false]);
  expect(done.records.at(-1)).toMatchObject({ type: 'suite', solved: 3, total: 6, unanswered: 1 });
  expect(readFileSync(path('suite.csv'), 'utf8')).toContain("'=no answer");
});

test('a suite scores being mated, and the points of a strategic test', () => {
  const mated = 'k7/8/1K6/8/8/8/8/7R b - - bm #-1;';
  const mating = mated.replace(/b - .*/, 'w - -');
  const lines = [
    mated,
    mated.replace('-1', '1'),
    `${mating} bm Rh7; c0 "Rh7=10, Rh8#=4";`,
    `${mating} bm Rh8; c8 "7 2"; c9 "h1h8 h1h7";`,
    `${mating} bm Rh8; c0 "Rh8=5 is my guess";`,
  ];
  const done = run('suite', lines.join('\n'), '--algorithm', 'alphabeta,proof', '--nodes', '3,000');
  expect(ofType(done, 'result').map(({ solved, points }) => [solved, points])).toEqual(
    [[true], [false], [false, 4], [true, 7], [true]].flatMap(([solved, points]) =>
      Array(2).fill([solved, points]),
    ),
  );
  expect(done.records.at(-1)).toMatchObject({ solved: 3, points: 11, maxPoints: 17 });
});

test('master moves give ten windows above the random bound, with or without recaptures', () => {
  const windows = ofType(
    run('master-moves', 'set:classics', '--sample', '50', '--depth', '2', '--out', path('master')),
    'window',
  );
  expect(windows.map(({ size }) => size)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  for (const { engine, random } of windows) expect(engine).toBeGreaterThan(random);
  const tasks = JSON.parse(readFileSync(path('master'), 'utf8').split('\n')[1]).tasks;
  expect(windows[0].random).toBeCloseTo(
    tasks.reduce((sum, { fen }) => sum + 1 / new Chess(fen).moves().length, 0) / 50,
    10,
  );
  const recaptures = tasks.filter(({ recapture }) => recapture);
  expect(recaptures.length).toBeGreaterThan(0);
  expect(ofType(run('report', path('master'), '--no-recaptures'), 'window')[0].n).toBe(
    50 - recaptures.length,
  );
});

test('a contestant scores exactly half against itself, with any number of jobs', () => {
  const [alone, together] = ['1', '2'].map((jobs) =>
    run('match', '--depth', '2', '--games', '2', '--jobs', jobs, '--pgn', path('self.pgn')),
  );
  expect(ofType(together, 'game')).toEqual(ofType(alone, 'game'));
  expect(alone.records.at(-1)).toMatchObject({
    games: 2,
    pairs: [0, 0, 1, 0, 0],
    elo: { value: 0 },
  });
  expect(replayed('self.pgn').map((game) => game.isGameOver())).toEqual([true, true]);
});

test('a best-first search plays a match, even one that proves nothing', () => {
  const done = run(
    'match',
    'set:endgames',
    '--games',
    '2',
    '--first-algorithm',
    'bstar',
    '--second-algorithm',
    'proof',
    '--nodes',
    '200',
    '--pgn',
    path('best-first.pgn'),
  );
  expect([done.status, replayed('best-first.pgn').length]).toEqual([0, 2]);
});

test('a ladder rates each step, and stands beside a go-deep run of the same search only', () => {
  const done = run(
    'ladder',
    'set:first-moves',
    '--from',
    '1',
    '--to',
    '3',
    '--games',
    '4,2',
    '--adjudicate',
    '--out',
    path('ladder'),
    '--pgn',
    path('ladder.pgn'),
  );
  expect(
    ofType(done, 'step').map(({ depth, games, conduct }) => [
      depth,
      games,
      ...conduct.map(({ meanDepth }) => meanDepth),
    ]),
  ).toEqual([
    [2, 4, 2, 1],
    [3, 2, 3, 2],
  ]);
  expect(replayed('ladder.pgn')).toHaveLength(6);
  run('go-deep', 'set:first-moves', '--depth', '3', '--off', 'killers', '--out', path('deep'));
  expect(run('report', path('ladder'), '--overlay', path('deep'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('other settings'),
  });
});

test('a learner by rote plays its first match as anyone would, and then leaves its old games', () => {
  const matches = ofType(
    run(
      'rote',
      '--sample',
      '2',
      '--depth',
      '2',
      '--matches',
      '3',
      '--adjudicate',
      '--pgn',
      path('rote.pgn'),
    ),
    'rote',
  );
  expect(matches[0].score.value).toBe(0.5);
  expect(matches.slice(1).every(({ changed }) => changed > 0)).toBe(true);
  expect(replayed('rote.pgn')).toHaveLength(12);
});

test('a book is the same when resumed from a torn file, and a larger ω makes it deeper', () => {
  const grow = (name, ...more) => run('book', path(name), '--depth', '2', ...more);
  const [whole] = grow('whole', '--size', '40', '--jobs', '1', '--pgn', path('book.pgn')).records;
  const text = readFileSync(path('whole'), 'utf8');
  writeFileSync(path('torn'), text.slice(0, text.length >> 1));
  grow('torn', '--size', '40', '--jobs', '2');
  expect(readFileSync(path('torn'), 'utf8')).toBe(text);
  expect(grow('torn', '--omega', '1')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('omega is 0.05, not 1'),
  });
  expect(
    grow('deep-book', '--size', '40', '--omega', '5').records[0].widths.length,
  ).toBeGreaterThan(whole.widths.length);

  const walk = (node, game) =>
    node.children.reduce((count, child) => {
      game.move(child.data.san);
      const below = walk(child, game);
      game.undo();
      return count + below + 1;
    }, 0);
  expect(
    walk(parsePgn(readFileSync(path('book.pgn'), 'utf8'))[0].moves, new Chess()),
  ).toBeGreaterThan(40);
  const [game] = ofType(
    run(
      'match',
      new Chess().fen(),
      '--depth',
      '1',
      '--first-book',
      path('whole'),
      '--pgn',
      path('booked.pgn'),
    ),
    'game',
  );
  expect([game.moves[0], replayed('booked.pgn')[0].getComments()[0].comment.trim()]).toEqual([
    whole.line[0],
    'book',
  ]);
});

test('a book that has learnt a lost game leaves it', () => {
  const [{ line }] = run('book', path('first'), '--depth', '1', '--size', '1').records;
  const game = new Chess();
  game.move(line[0]);
  const learn = () =>
    run(
      'book',
      path('first'),
      '--size',
      '0',
      '--learn',
      `[Result "0-1"]\n\n1. ${game.history()[0]} 0-1`,
    );
  expect(learn().records[0].line[0]).not.toBe(line[0]);
  expect(learn().stderr).toContain('Known already: 1');
});
