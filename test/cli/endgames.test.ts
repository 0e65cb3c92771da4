import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { plyscope } from '../support/cli';
import { START } from '../support/positions';
import { scratchFolder } from '../support/scratch';

const path = scratchFolder();
const ROOK = '8/8/8/8/8/2k5/1R6/K7 w - - 0 1';

test('a position is looked up, and six men or castling rights are refused by name', () => {
  const { status, records } = plyscope(
    ['endgame', '-', '--json'],
    [ROOK, START, '4k3/8/8/8/8/8/8/R3K3 w Q - 0 1', 'k7/8/8/8/8/8/8/K7 w - - 0 1'].join('\n'),
  );
  expect(status).toBe(1);
  expect(records).toMatchObject([
    { type: 'endgame', fen: ROOK, result: 'win', plies: 31 },
    { type: 'error', line: 2, message: expect.stringMatching(/up to 5 men.*has 32/) },
    { type: 'error', line: 3, message: expect.stringMatching(/castling/) },
    { type: 'endgame', result: 'draw', plies: 0 },
  ]);
});

test('a cached table is used, and a damaged, short or foreign one is built again', () => {
  const ask = () => plyscope(['endgame', ROOK, '--json'], '', { PLYSCOPE_CACHE: path('') });
  const { stdout } = ask();
  const sound = readFileSync(path('KRK.table'));
  expect(ask().stderr).toBe('');
  const changed = (at) => sound.map((byte, i) => (i === at ? byte ^ 2 : byte));
  for (const spoilt of [changed(30_000), sound.subarray(0, 20_000), changed(4)]) {
    writeFileSync(path('KRK.table'), spoilt);
    expect(ask()).toMatchObject({
      stdout,
      stderr: expect.stringContaining('damaged or out of date'),
    });
    expect(readFileSync(path('KRK.table')).equals(sound)).toBe(true);
  }
});

test('a cache that cannot be written costs only a warning', () => {
  writeFileSync(path('file'), '');
  expect(plyscope(['endgame', ROOK, '--json'], '', { PLYSCOPE_CACHE: path('file') })).toMatchObject(
    { status: 0, records: [{ plies: 31 }], stderr: expect.stringContaining('could not be kept') },
  );
});

test('fortress gives a verdict and a reason for each position', () => {
  const { records } = plyscope(
    ['fortress', '-', '--nodes', '100000', '--json'],
    `8/8/8/8/5k2/2n4p/7P/6K1 b\n${ROOK}`,
  );
  expect(records).toMatchObject([
    { type: 'fortress', verdict: 'fortress', reason: expect.stringMatching(/^Likely/) },
    { type: 'fortress', fen: ROOK, verdict: 'progress', exact: true },
  ]);
});

test('an ending in which Black has the extra man is counted for Black', () => {
  const [whiteRook, blackRook] = ['KRK', 'KKR'].map(
    (ending) => plyscope(['endgame', ending, '--json']).records,
  );
  expect(blackRook).toMatchObject([
    { side: 'white', wins: 0, losses: whiteRook[1].losses },
    { side: 'black', wins: whiteRook[0].wins, losses: 0 },
  ]);
});

test('five men with a pawn are refused by name, and nothing is built', () => {
  for (const input of ['KRPKR', '8/1k6/4R3/8/8/8/6Pr/4K3 w']) {
    const { status, stderr } = plyscope(['endgame', input]);
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^[^\n]*KRPKR has five men with a pawn[^\n]*\n$/),
    ]);
  }
});

test('--metric conversion counts to the next capture, pawn move or mate', () => {
  const { records } = plyscope([
    'endgame',
    '8/8/8/8/8/k7/4P3/4K3 w',
    '--metric',
    'conversion',
    '--json',
  ]);
  expect(records).toMatchObject([
    { metric: 'conversion', result: 'win', plies: 1, line: [expect.stringMatching(/^e2/)] },
  ]);
});
