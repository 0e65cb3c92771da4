// Files as version 1 of each format wrote them. They must open for ever.
import { copyFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { plyscope } from '../support/cli';
import { scratchFolder } from '../support/scratch';

const path = scratchFolder();
const stored = (name) => `test/support/stored/${name}-v1.jsonl`;

test.each([
  ['suite', { type: 'suite', total: 1 }],
  ['master-moves', { type: 'window', n: 1 }],
  ['match', { type: 'match', wins: 1, losses: 1 }],
  ['ladder', { type: 'step', depth: 4, games: 2 }],
  ['rote', { type: 'rote', match: 2, games: 2 }],
  ['fortress-study', { type: 'fortress', fen: expect.any(String) }],
])('a stored run of %s opens whole', (name, record) => {
  const { status, stderr, records } = plyscope(['report', stored(name), '--json']);
  expect([status, stderr]).toEqual([0, '']);
  expect(records).toContainEqual(expect.objectContaining(record));
});

test('a stored book opens whole', () => {
  copyFileSync(stored('book'), path('book'));
  const { stderr, records } = plyscope(['book', path('book'), '--size', '0', '--json']);
  expect([stderr, records]).toMatchObject(['', [{ expanded: 1, positions: 1 + 21 }]]);
});
