import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { CLI, plyscope } from '../support/cli';
import { START } from '../support/positions';
import { scratchFolder } from '../support/scratch';

const path = scratchFolder();
const RUN = ['go-deep', 'set:openings', '--sample', '30', '--depth', '5'];
const textOf = (name) => (existsSync(path(name)) ? readFileSync(path(name), 'utf8') : '');
const rowsOf = (...names) =>
  names
    .flatMap((name) => textOf(name).trim().split('\n'))
    .map((line) => ({ ...JSON.parse(line), ms: 0 }))
    .filter(({ type }) => type === 'row')
    .sort((a, b) => a.index - b.index);
const reportOn = (...names) => plyscope(['report', ...names.map(path), '--json']);
const ratesOf = ({ records }) => records.filter(({ type }) => type === 'rates');

beforeAll(() => {
  expect(plyscope([...RUN, '--jobs', '1', '--out', path('plain')]).status).toBe(0);
});

test('a row is what analyse finds for its position alone', () => {
  const { fen, moves, scores, nodes } = rowsOf('plain').at(-1);
  const depths = plyscope(['analyse', fen, '--depth', '5', '--json']).records.slice(0, -1);
  expect(depths.map((own) => [own.bestMove, own.score, own.nodes])).toEqual(
    moves.map((move, i) => [move, scores[i], nodes[i]]),
  );
});

test('a run keeps a second process out, and survives kill -9 and a torn line', async () => {
  const command = [...RUN, '--jobs', '2', '--out', path('killed')];
  const child = spawn(process.execPath, [CLI, ...command], { stdio: 'ignore' });
  await expect.poll(() => textOf('killed'), { interval: 5, timeout: 30_000 }).toContain('"row"');
  child.kill('SIGKILL');
  await once(child, 'exit');
  expect(rowsOf('killed').length).toBeLessThan(30);
  appendFileSync(path('killed'), '{"type":"row","index":29,"fen":"rnb');
  expect(plyscope(command)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/torn[^]*done already/),
  });
  expect(rowsOf('killed')).toEqual(rowsOf('plain'));

  const long = ['go-deep', START, '--depth', '40', '--out', path('busy')];
  const first = spawn(process.execPath, [CLI, ...long], { stdio: 'ignore' });
  await expect.poll(() => textOf('busy'), { timeout: 30_000 }).toContain('"tasks"');
  const second = plyscope(long);
  first.kill('SIGKILL');
  expect(second).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('is in use'),
  });
});

test.skipIf(process.platform === 'win32')('a full disk stops the run between two rows', () => {
  const command = [...RUN, '--out', path('full')];
  const { status, stderr } = spawnSync(
    'bash',
    ['-c', 'ulimit -f 8; exec "$@"', '-', process.execPath, CLI, ...command],
    { encoding: 'utf8' },
  );
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/largest size allowed. What was saved is intact/),
  ]);
  expect(rowsOf('full').length).toBeGreaterThan(0);
  expect(plyscope(command).status).toBe(0);
  expect(rowsOf('full')).toEqual(rowsOf('plain'));
});

test('a lock left by version 0.1 does not block', () => {
  writeFileSync(`${path('old')}.lock`, '1 elsewhere id');
  expect(plyscope([...RUN, '--out', path('old')]).status).toBe(0);
});

test.skipIf(process.platform === 'win32')('a failed report leaves the file that was there', () => {
  const inShell = (script, html) =>
    spawnSync(
      'bash',
      ['-c', script, '-', process.execPath, CLI, 'report', path('plain'), '--html', html],
      { encoding: 'utf8' },
    );
  writeFileSync(path('page'), 'good');
  const { status, stderr } = inShell('ulimit -f 8; exec "$@"', path('page'));
  expect([status, stderr]).toEqual([1, expect.stringContaining('largest size allowed')]);
  expect(readFileSync(path('page'), 'utf8')).toBe('good');
  expect(inShell('"$@" | cat', '/dev/stdout').stdout).toContain('</html>');
});

test('shards give the same rows, and report names what is missing or does not match', () => {
  for (const shard of [1, 2])
    plyscope([...RUN, '--shard', `${shard}/2`, '--out', path(`shard${shard}`)]);
  expect(rowsOf('shard1', 'shard2')).toEqual(rowsOf('plain'));
  expect(reportOn('shard2', 'shard1').stdout).toBe(reportOn('plain').stdout);
  expect(reportOn('shard1').stderr).toContain('Shard 2/2 is missing');
  writeFileSync(path('other'), textOf('shard2').replace('"off":[]', '"off":["null-move"]'));
  expect(reportOn('shard1', 'other')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('off is null-move, not none'),
  });
});

test.each([
  [['--depth', '6'], /depth is 5, not 6/],
  [['--seed', '2'], /positions are different/],
])('a resume with %j is refused, and changes nothing', (change, message) => {
  copyFileSync(path('plain'), path('copy'));
  expect(plyscope([...RUN, ...change, '--out', path('copy')])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
  expect(textOf('copy')).toBe(textOf('plain'));
});

test('a file of something else is never written to', () => {
  writeFileSync(path('notes'), 'my notes');
  expect(plyscope([...RUN, '--out', path('notes')]).stderr).toMatch(/not a Plyscope run file/);
  expect(textOf('notes')).toBe('my notes');
});

test('the raw rows give the same rates again, and the HTML report stands alone', () => {
  const first = plyscope([
    'report',
    path('plain'),
    '--json',
    '--csv',
    path('rows.csv'),
    '--html',
    path('report.html'),
  ]);
  expect(ratesOf(first).map(({ depth }) => depth)).toEqual([2, 3, 4, 5]);
  expect(ratesOf(reportOn('rows.csv'))).toEqual(ratesOf(first));
  expect(textOf('report.html')).toContain('<svg');
  expect(textOf('report.html')).not.toMatch(/src=|href=/);
});

test('caps and mates end a row, on Stockfish too, and only a cap on time is not repeatable', () => {
  const input = `${START}\n6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1`;
  const endings = (name, ...options) => {
    plyscope(['go-deep', input, '--depth', '40', '--jobs', '1', '--out', path(name), ...options]);
    return rowsOf(name).map(({ ending, repeatable }) => `${ending} ${repeatable}`);
  };
  expect(endings('timed', '--time', '100')).toEqual(['time false', 'mate true']);
  expect(endings('stockfish', '--nodes', '3000', '--engine', 'stockfish')).toEqual([
    'nodes true',
    'mate true',
  ]);
  expect(textOf('stockfish')).toMatch(/"engines":\[\{"name":"Stockfish/);
});

test('no model is tabulated for too few depths', () => {
  expect(plyscope(['report', path('plain')]).stdout).not.toContain('Squared error');
});
