import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, plyscope } from '../support/cli';
import { BOTVINNIK, START } from '../support/positions';
import { after } from '../support/reader';

test('perft counts leaves', () => {
  expect(plyscope(['perft', START, '--depth', '3', '--json']).records).toEqual([
    { type: 'perft', fen: START, depth: 3, leaves: 8902 },
  ]);
  expect(plyscope(['perft', '-', '--depth', '3'], START).stdout).toContain('8,902');
});

test('analyse prints each depth, then the result', () => {
  const { status, records } = plyscope([
    'analyse',
    BOTVINNIK,
    '--depth',
    '3',
    '--lines',
    '2',
    '--json',
  ]);
  expect(status).toBe(0);
  expect(records.map(({ type, depth }) => `${type} ${depth}`)).toEqual([
    'depth 1',
    'depth 2',
    'depth 3',
    'result 3',
  ]);
  expect(Object.keys(records[2])).toEqual([
    'type',
    'depth',
    'bestMove',
    'score',
    'line',
    'nodes',
    'ms',
    'lines',
  ]);
  const { bestMove, score, line, nodes } = records[2];
  expect(records[3]).toMatchObject({
    fen: BOTVINNIK,
    algorithm: 'alphabeta',
    outcome: 'depth',
    bestMove,
    score,
    line,
    nodes,
  });
  expect(plyscope(['analyse', BOTVINNIK, '--depth', '3']).stdout).toMatch(
    /40\.(\w+) .*\nBest move \1, \+\d\.\d\d at depth 3/,
  );
});

test('a bad line of a file is reported, and the rest is processed in order', () => {
  const folder = mkdtempSync(join(tmpdir(), 'plyscope-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'set.epd');
  writeFileSync(
    file,
    `\ufeff${START}\r\n8/8/8/8/8/8/8/K7 w\r\nR6k/8/6K1/8/8/8/8/8 b - - id "mated";\r\n`,
    'utf16le',
  );
  const { status, records } = plyscope(['analyse', file, '--nodes', '10', '--json']);
  expect(status).toBe(1);
  expect(records).toMatchObject([
    { type: 'result', outcome: 'budget', nodes: 10 },
    { type: 'error', line: 2, message: 'Black has no king.' },
    { type: 'result', outcome: 'game-over', id: 'mated' },
  ]);
});

test.each([
  [['analyse', START, '--depth', '0'], 2, /depth must be a whole number from 1 to 60/],
  [['analyse', START, '--off', 'table,luck'], 2, /no technique "luck"/],
  [['analyse', START, '--algorithm', 'magic'], 2, /no algorithm "magic"/],
  [['analyse'], 2, /missing required argument/],
  [['perft', START], 2, /--depth/],
  [['analise'], 2, /no command "analise"/],
  [['analyse', 'absent.epd'], 1, /no file absent.epd/],
  [['analyse', 'src'], 1, /it is a folder/],
  [['analyse', '-'], 1, /no position/],
])('%j ends with status %i and says why', (args, status, cause) => {
  const run = plyscope(args);
  expect(run.status).toBe(status);
  expect(run.stderr).toMatch(cause);
  expect(run.stderr).not.toMatch(/\n\s+at /);
});

test('serve gives the app and nothing else, and explains a busy port', async () => {
  const server = spawn(process.execPath, [CLI, '--port', '0', '--no-open']);
  onTestFinished(() => void server.kill());
  const url = new URL(/http\S+/.exec(String(await once(server.stdout, 'data')))[0]);
  for (const range of ['bytes=100-10', 'bytes=0--5', 'bytes=-20', 'x'])
    expect((await fetch(`${url}index.html`, { headers: { range } })).status).toBe(200);
  for (const path of ['%00', '%E0%A4%A', 'x'.repeat(5000)])
    expect((await fetch(`${url}${path}`)).status).toBe(404);
  expect(await (await fetch(url)).text()).toContain('<title>Plyscope</title>');
  expect((await fetch(`${url}..%2Fcli/plyscope.js`)).status).toBe(404);
  expect(plyscope(['serve', '--port', url.port, '--no-open'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('in use'),
  });
});

test('positions prints what the reader makes of mixed input, and goes on past a bad record', () => {
  const input = `[White "A"]\n1. e4 e5 *\n1. e5 *\n${START.slice(0, -4)} bm e4 Ke2; id "x";`;
  const { status, records } = plyscope(
    ['positions', '-', '--json'],
    Buffer.from(`\ufeff${input}`, 'utf16le'),
  );
  expect(status).toBe(1);
  expect(records).toEqual([
    { type: 'position', fen: after('e4 e5'), warnings: [], line: 1, ply: 2, tags: { White: 'A' } },
    { type: 'error', message: expect.stringContaining('"e5"'), line: 3 },
    {
      type: 'position',
      fen: START,
      warnings: [expect.stringContaining('"Ke2"')],
      id: 'x',
      line: 4,
      ops: { bm: ['e4'], id: 'x' },
    },
  ]);
  const all = plyscope(['positions', '1. d4 d5', '--plies', 'all', '--json']);
  expect(all.records.map(({ fen }) => fen)).toEqual([START, after('d4'), after('d4 d5')]);
});

test("analyse searches a game's last position, with its history", () => {
  const { records } = plyscope(['analyse', 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8', '--json']);
  expect(records).toMatchObject([{ outcome: 'game-over', reason: 'repetition' }]);
  expect(plyscope(['analyse', '1. f3 e5 2. g4', '--depth', '2']).stdout).toContain('2…Qh4#');
});

test('another game is read, searched and counted', () => {
  const game = ['--game', 'tictactoe', '--json'];
  const input = 'X O . / . . . / . . .\nxxx......\n\nx.o...xox\nxxxoo....';
  const run = plyscope(['analyse', '-', ...game], input);
  expect(run.status).toBe(1);
  expect(run.records.filter(({ type }) => type !== 'depth')).toMatchObject([
    { position: 'xo.......', outcome: 'converged', winner: 'first', score: { mate: 3 } },
    { type: 'error', line: 2 },
    { position: 'x.o...xox', winner: 'first' },
    { outcome: 'game-over', winner: 'first' },
  ]);
  // The published count of games that last nine moves.
  expect(plyscope(['perft', 'start', '--depth', '9', ...game]).records).toEqual([
    { type: 'perft', position: '.........', depth: 9, leaves: 127_872 },
  ]);
});
