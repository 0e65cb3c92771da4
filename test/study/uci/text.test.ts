import { expect, test } from 'vitest';
import { START_FEN } from '../../../src/study/notation/fen';
import { makeCommand, parseCommand } from '../../../src/study/uci/commands';
import { makeReply, parseReply } from '../../../src/study/uci/replies';

test.each([
  ['\t joho   isready \r', { kind: 'isready' }],
  ['', null],
  ['xyzzy', null],
  ['register name uci code 1', null],
  ['setoption name Clear Hash', { kind: 'setoption', name: 'Clear Hash', value: '' }],
  ['position startpos moves e2e4', { kind: 'position', fen: START_FEN, moves: ['e2e4'] }],
  [
    'go searchmoves e2e4 a7a8q joho wtime -5 depth x infinite',
    { kind: 'go', go: { searchmoves: ['e2e4', 'a7a8q'], wtime: -5, infinite: true } },
  ],
])('reads the command %j', (line, command) => {
  expect(parseCommand(line)).toEqual(command);
});

test.each([
  'setoption name Move Overhead value 30',
  'position fen 8/8/8/8/8/k7/8/K6R b - - 0 1 moves a3b3',
  'go ponder wtime 1 btime 2 winc 3 binc 4 movestogo 5 searchmoves e2e4',
])('writes %j as it read it', (line) => {
  expect(makeCommand(parseCommand(line))).toBe(line);
});

test("an option's value cannot start a second command", () => {
  expect(makeCommand({ kind: 'setoption', name: 'A', value: '1\nquit' })).not.toContain('\n');
});

test.each([
  'info depth 3 seldepth 5 multipv 2 score mate -2 upperbound nodes 9 nps 90 time 100 pv e2e4 e7e5',
  'bestmove e2e4 ponder e7e5',
  'id name Toga II 3.0',
])('writes %j as it read it', (line) => {
  expect(makeReply(parseReply(line))).toBe(line);
});

test('what follows `string` is only text', () => {
  expect(parseReply('info nodes 4 string depth 9 bestmove e2e4')).toEqual({
    kind: 'info',
    info: { nodes: 4 },
  });
});
