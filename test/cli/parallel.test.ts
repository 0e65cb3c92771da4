import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { Helpers } from '../../src/study/jobs/helpers';
import { JobRun } from '../../src/study/jobs/run';
import { CLI, plyscope } from '../support/cli';
import { jobAt, RETI } from '../support/positions';

const run = (command, input, flags) => plyscope([command, input, ...flags.split(' '), '--json']);

test('parallel gives a record for each method and number, with the serial score', () => {
  const serial = run('analyse', RETI, '--depth 3 --off all --evaluation handwritten').records.at(
    -1,
  );
  const { records } = run(
    'parallel',
    RETI,
    '--method pvsplit,ybw --processors 8,1 --depth 3 --off all',
  );
  const speedups = records.filter(({ type }) => type === 'speedup');
  expect(speedups.map(({ method, processors }) => `${method} ${processors}`)).toEqual([
    'pvsplit 1',
    'pvsplit 8',
    'ybw 1',
    'ybw 8',
  ]);
  expect(speedups[0]).toMatchObject({
    fen: RETI,
    speedup: 1,
    searchOverhead: 0,
    idle: 0,
    bestMove: serial.bestMove,
    nodes: serial.nodes,
  });
  for (const { score, speedup, processors, searchOverhead, idle, communication } of speedups) {
    expect(score).toEqual(serial.score);
    // The three overheads account for all that is lost.
    expect(speedup).toBeCloseTo(
      (processors * (1 - idle - communication)) / (1 + searchOverhead),
      6,
    );
  }
});

test.each([
  ['--processors 257', 'from 1 to 256'],
  ['--method abdada', 'There is no method "abdada"'],
  ['--techniques 1970', 'There is no set of techniques'],
  ['--message -1', 'A message must take'],
])('parallel %s is refused', (flags, message) => {
  const { status, stderr } = run('parallel', RETI, flags);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('Minix’s games repeat exactly', () => {
  const [first, again] = [0, 1].map(
    () => run('minix', '6k1/5ppp/8/8/8/8/5PPP/QR4K1 w', '--nodes 500').records,
  );
  expect(first.at(-1)).toMatchObject({ type: 'match', games: 2 });
  expect(again).toEqual(first);
});

test('a result from two threads says that it will not repeat, and one thread is as if not asked', () => {
  const [two, one, usual] = ['--threads 2 ', '--threads 1 ', ''].map((flag) =>
    run('analyse', RETI, `${flag}--nodes 150000`).records.at(-1),
  );
  expect(two).toMatchObject({
    threads: 2,
    repeatable: false,
    nodes: 150000,
    bestMove: usual.bestMove,
  });
  expect({ ...one, ms: 0 }).toEqual({ ...usual, ms: 0 });
  expect(run('analyse', RETI, '--threads 2 --off table --depth 2').stderr).toContain(
    'so one thread searches',
  );
});

test('over UCI, an engine with threads says so, and still stops and quits', async () => {
  const engine = spawn(process.execPath, [CLI, 'uci']);
  const ended = new Promise((resolve) => engine.on('exit', resolve));
  engine.stdin.write(`setoption name Threads value 3\nposition fen ${RETI}\ngo infinite\n`);
  const said = [];
  for await (const line of createInterface({ input: engine.stdout })) {
    said.push(line);
    if (line === 'info depth 11') engine.stdin.write('stop\n');
    if (line.startsWith('bestmove')) engine.stdin.end('quit\n');
  }
  expect(said[0]).toContain('will not repeat');
  expect(said.at(-1)).toMatch(/^bestmove \w{4}/);
  expect(await ended).toBe(0);
});

test('a helper that dies costs a remark, and is replaced for the next job', () => {
  const deaths = [];
  const helpers = new Helpers((onDeath) => (deaths.push(onDeath), () => undefined));
  const job = jobAt(RETI, { depth: 6, threads: 2 });
  const search = new JobRun(job, { helpers });
  search.advance({ nodes: 500 });
  deaths[0]('out of memory');
  expect(search.advance()).toMatchObject({
    remark: expect.stringContaining('died (out of memory)'),
    result: { depth: 6 },
  });
  new JobRun(job, { helpers });
  expect(deaths).toHaveLength(2);
});
