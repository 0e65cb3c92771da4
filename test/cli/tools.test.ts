// The engine programmer's commands: trace, perft --divide, and --pin for any engine.
import { existsSync, writeFileSync } from 'node:fs';
import { Chess } from 'chess.js';
import { expect, test } from 'vitest';
import { START_FEN } from '../../src/study/notation/fen';
import { plyscope } from '../support/cli';
import { scratchFolder } from '../support/scratch';
import { exampleTrace, KIWIPETE } from '../support/traces';
import { mockEngine } from '../support/uci';

const path = scratchFolder();

test('trace passes Plyscope’s own search, names a fault, and finds where two traces part', () => {
  plyscope(['analyse', KIWIPETE, '--depth=4', '--trace', path('own.jsonl')]);
  expect(plyscope(['trace', path('own.jsonl'), '--json'])).toMatchObject({
    status: 0,
    records: [{ type: 'check', searches: 4, faults: 0, complete: true }],
  });
  // As PowerShell saves what a program prints.
  writeFileSync(path('right.jsonl'), `\ufeff${exampleTrace('python', ['', '2'])}`, 'utf16le');
  const wrong = exampleTrace('python', ['', '2'], ['-beta, -alpha, column', 'alpha, beta, column']);
  const { status, records } = plyscope(['trace', path('right.jsonl'), '-', '--json'], wrong);
  expect(status).toBe(1);
  expect(records).toMatchObject([
    { type: 'check', faults: 0 },
    { type: 'fault', kind: 'window', path: ['3'], line: 3 },
    { type: 'check' },
    { type: 'parting', kind: 'window', first: { path: ['3', '2'] } },
  ]);
  expect(plyscope(['trace', '-'], '{"type":"enter"}').stderr).toContain('line 1: A trace begins');
});

test('perft --divide agrees with chess.js, move by move', () => {
  const { records } = plyscope(['perft', KIWIPETE, '--depth=2', '--divide', '--json']);
  const theirs = new Chess(KIWIPETE)
    .moves({ verbose: true })
    .map(({ lan, after }) => [lan, new Chess(after).moves().length]);
  expect(records.slice(0, -1).map(({ move, leaves }) => [move, leaves])).toEqual(theirs.sort());
  expect(records.at(-1)).toMatchObject({ type: 'perft', leaves: 2039 });
});

test('perft --engine walks down to the position in which an engine lacks en passant', () => {
  const ask = (engine) =>
    plyscope([
      'perft',
      '4k3/3p4/8/8/4P3/8/8/4K3 w',
      '--depth=3',
      '--divide',
      '--json',
      '--engine',
      engine,
    ]);
  const { status, records } = ask(mockEngine('perft'));
  expect(status).toBe(1);
  expect(records.at(-1)).toMatchObject({
    agrees: false,
    moves: ['e4e5', 'd7d5'],
    missing: ['e5d6'],
    extra: [],
  });
  expect(ask('stockfish')).toMatchObject({
    status: 0,
    records: expect.arrayContaining([expect.objectContaining({ agrees: true })]),
  });
});

const PEERS = ['/usr/games/toga2', '/usr/games/glaurung'].filter(existsSync);

test.each(['builtin', 'stockfish', ...PEERS])(
  '--pin scores a mate and a lesser move with %s',
  (engine) => {
    const fen = 'r6k/1r6/8/8/8/8/8/6K1 b - - 0 1';
    const { records } = plyscope([
      'analyse',
      fen,
      '--depth=7',
      '--pin=Rb1+,Ra2',
      '--json',
      '--engine',
      engine,
    ]);
    const { lines } = records.findLast(({ type }) => type === 'depth');
    const scores = Object.fromEntries(lines.map(({ move, score }) => [move, score]));
    expect(scores.a8a2).toEqual({ mate: -2 });
    expect(scores.b7b1.cp ?? 100 * scores.b7b1.mate).toBeLessThan(-200);
  },
);

test('an engine that ignores searchmoves has a pin scored from the position after it', () => {
  const { records } = plyscope([
    'analyse',
    START_FEN,
    '--depth=1',
    '--pin=e4',
    '--json',
    '--engine',
    mockEngine('none'),
  ]);
  expect(records[0].lines).toEqual([
    { move: 'a2a3', score: { cp: 25 }, line: ['a2a3'] },
    { move: 'e2e4', score: { cp: -25 }, line: ['e2e4', 'b8c6'] },
  ]);
});
