import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, plyscope } from '../support/cli';
import { START } from '../support/positions';
import { scratchFolder } from '../support/scratch';

const scratch = scratchFolder();
const KRK = '8/8/8/8/8/2k5/1R6/K7 w';
const many = (fen) => `${fen}\n`.repeat(20_000);

function start(command, input = '') {
  const child = spawn(process.execPath, [CLI, ...command]);
  onTestFinished(() => void child.kill('SIGKILL'));
  child.stdin.on('error', () => undefined).write(input);
  if (command[0] !== 'uci') child.stdin.end();
  return { child, ended: Promise.all([text(child.stderr), once(child, 'exit')]) };
}

// Each would take far longer than a test may, so to end at all is to have noticed.
const PRINTING = [
  ['analyse - --infinite', START],
  ['perft - --depth 5', many(START)],
  ['fortress - --nodes 50000', many(START)],
  ['endgame -', many(KRK)],
  ['match --depth 3 set:openings --first-depth 1', ''],
  ['uci', 'position startpos\ngo infinite\n'],
];

test.each(PRINTING)('a closed pipe ends %s quietly', async (words, input) => {
  const { child, ended } = start(words.split(' '), input);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  const [errors, [status]] = await ended;
  expect([errors.replace(/^plyscope: .*\n/gm, ''), status]).toEqual(['', 0]);
});

test.each([...PRINTING, ['serve --port 0 --no-open', '']])(
  'Ctrl-C ends %s quietly',
  async (words, input) => {
    const { child, ended } = start(words.split(' '), input);
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    const [errors, [, signal]] = await ended;
    expect([errors.replace(/^plyscope: .*\n/gm, ''), signal]).toEqual(['', 'SIGINT']);
  },
);

test.each([
  'go-deep set:openings --depth 30 --sample 9 --out',
  'suite set:tactics --depth 30 --engine stockfish --out',
  'ladder --from 20 --to 21 --out',
  'book --depth 30',
])('Ctrl-C ends %s FILE, and leaves no lock', async (words) => {
  const file = scratch(words.split(' ')[0]);
  const { child, ended } = start([...words.split(' '), file, '--jobs', '1']);
  await expect.poll(() => existsSync(file), { timeout: 30_000 }).toBe(true);
  child.kill('SIGINT');
  const [errors, [, signal]] = await ended;
  expect(errors).not.toMatch(/\n\s+at /);
  expect([signal, existsSync(`${file}.locked`)]).toEqual(['SIGINT', false]);
});

test('a run whose reader has gone is still saved whole', async () => {
  const file = scratch('out.jsonl');
  const { child, ended } = start(['go-deep', 'set:first-moves', '--depth', '2', '--out', file]);
  child.stdout.destroy();
  expect((await ended)[1]).toEqual([0, null]);
  expect(plyscope(['report', file, '--json']).stderr).toBe('');
});
