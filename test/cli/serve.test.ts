import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { plyscope } from '../support/cli';
import { scratchFolder } from '../support/scratch';
import { isRunning, pidsIn, serve } from '../support/serve';
import { mockEngine } from '../support/uci';

const path = scratchFolder();
const BLACK_TO_MOVE = 'position startpos moves e2e4';
let served;
let names;

beforeAll(async () => {
  served = await serve(
    ...['--engine', mockEngine('options', path('options')), '--option', 'book file=/books/my book'],
    ...['crash', 'flood'].flatMap((vice) => ['--engine', mockEngine(vice)]),
    ...[
      '--engine',
      mockEngine('hang', path('hang')),
      '--engine',
      'no-such-program',
      '--processes=2',
    ],
  );
  names = (await offers()).map(({ name }) => name);
});
afterAll(() => served.server.kill());

const offers = async (url = served.url) => (await fetch(`${url}engines`)).json();
const soon = (check) => vi.waitFor(check, { timeout: 20_000 });

async function connect(name, { url } = served, options = { origin: url.slice(0, -1) }) {
  const socket = new WebSocket(`${url}engines?name=${encodeURIComponent(name)}`, options);
  const heard = { lines: [], last: [], closed: undefined };
  socket.on('message', (data) => {
    const news = JSON.parse(data);
    Object.assign(heard, news, { lines: [...heard.lines, ...news.lines] });
  });
  await once(socket, 'open');
  const say = async (last, ...lines) => {
    lines.forEach((line) => socket.send(line));
    await soon(() => expect([...heard.lines, heard.closed].join()).toContain(last));
  };
  const close = () => socket.readyState === socket.OPEN && (socket.close(), once(socket, 'close'));
  return { heard, say, close };
}

test('engines of one name are told apart, and a page learns no command, path or file option', async () => {
  const all = await offers();
  expect(names).toEqual([
    ...['options', 'crash', 'flood', 'hang'].map((vice) => `Mock "1" (${vice})`),
    'no-such-program',
  ]);
  expect(all[0].options).toEqual([
    { name: 'Hash', type: 'spin', default: '16', min: 1, max: 4096 },
    { name: 'Style', type: 'combo', default: 'Solid', choices: ['Solid', 'Risky'] },
  ]);
  expect(all[0].fixed).toEqual(['Book File', 'Write Debug Log', 'Save Hash']);
  expect(JSON.stringify(all)).not.toMatch(/mock-engine|books/);
});

test('the engine hears only commands that the server has built, and the command line’s options', async () => {
  const { say, close } = await connect(names[0]);
  writeFileSync(path('options.heard'), '');
  await say('uciok', 'please uci\nexport_net x');
  await say(
    'bestmove',
    'setoption name STYLE value risky',
    'position  fen 4k3/8/8/8/8/8/8/R3K3 w - - moves a1a2',
    'go depth 3 bench searchmoves e8e7\nperft 9',
  );
  await close();
  expect(readFileSync(path('options.heard'), 'utf8').split('\n')).toEqual([
    'uci',
    'setoption name Book File value /books/my book',
    'setoption name Style value Risky',
    'position fen 4k3/8/8/8/8/8/8/R3K3 w - - 0 1 moves a1a2',
    'go depth 3 searchmoves e8e7',
    '',
  ]);
});

test.each([
  ['setoption name Book File value /etc/passwd', 'cannot set the option'],
  ['setoption name Write Debug Log value true', 'cannot set the option'],
  ['setoption name Save Hash', 'cannot set the option'],
  ['setoption name Hash value 999999', 'from 1 to 4096'],
  ['position fen 8/8/8/8/8/8/8/8 w', 'king'],
  ['position startpos moves e2e5', 'not a legal move'],
  ['go depth 1', 'no position'],
  ['export_net x', 'no command'],
])('%s is refused, and never reaches the engine', async (line, why) => {
  const { say } = await connect(names[0]);
  await say('uciok', 'uci');
  await say(why, line);
  expect(readFileSync(path('options.heard'), 'utf8')).toMatch(/my book\n$|uci\n$/);
});

test('another host name or origin is turned away', async () => {
  const { url } = served;
  const statusWith = async (headers) =>
    (await once(get(`${url}engines`, { headers }), 'response'))[0].statusCode;
  expect(await statusWith({})).toBe(200);
  expect(await statusWith({ host: 'rebound.example' })).toBe(403);
  expect(await statusWith({ origin: 'https://other.example' })).toBe(403);
  const rebound = { origin: 'http://rebound.example', headers: { host: 'rebound.example' } };
  for (const options of [
    {},
    { origin: 'https://other.example' },
    { origin: 'http://localhost:1' },
    rebound,
  ])
    await expect(connect(names[0], served, options)).rejects.toThrow('403');
});

test('only an offered name starts a program, and no more than the limit at once', async () => {
  await (await connect(process.execPath)).say('is not offered');
  await (await connect('no-such-program')).say('there is no program');
  const open = [await connect(names[0]), await connect(names[0])];
  await (await connect(names[0])).say('limit of 2');
  for (const { close } of open) await close();
});

test('a crash comes with the last lines, and a flood ends the engine', async () => {
  const crashing = await connect(names[1]);
  await crashing.say('exited with status 3', BLACK_TO_MOVE, 'go');
  expect(crashing.heard.last).toEqual(['out of cheese']);
  await (await connect(names[2])).say('reports in a second', BLACK_TO_MOVE, 'go');
});

test('a hung engine, and what it started, end with their page', async () => {
  const { say, close } = await connect(names[3]);
  await say('readyok', BLACK_TO_MOVE, 'go', 'isready');
  expect(pidsIn(path('hang')).slice(-2).filter(isRunning)).toHaveLength(2);
  await close();
  await soon(() => expect(pidsIn(path('hang')).filter(isRunning)).toEqual([]));
});

test.each(['SIGINT', 'SIGKILL'])('no engine outlives a server that gets %s', async (signal) => {
  const own = await serve('--engine', mockEngine('hang', path(signal)));
  await (await connect('Mock "1"', own)).say('readyok', 'isready');
  expect(pidsIn(path(signal)).slice(-2).filter(isRunning)).toHaveLength(2);
  own.server.kill(signal);
  await soon(() => expect(pidsIn(path(signal)).filter(isRunning)).toEqual([]));
});

test('an option that the engine lacks, or that has no engine, is a usage error', () => {
  const lacking = plyscope(['serve', '--engine', mockEngine('options'), '--option', 'Nope=1']);
  expect([lacking.status, lacking.stderr]).toEqual([
    2,
    expect.stringContaining('no option "Nope"'),
  ]);
  expect(plyscope(['serve', '--option', 'Hash=1']).stderr).toContain('after the --engine');
});
