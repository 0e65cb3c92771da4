// Files as version 1 of each format wrote them. They must open for ever.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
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

describe('an unfinished run', () => {
  const problems = '6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - bm Rd8#;\n7k/8/5K2/8/8/8/8/1R6 w - - dm 2;';
  function resume(name, searches) {
    const text = readFileSync(stored(name), 'utf8');
    writeFileSync(path(name), text);
    const outcome = plyscope([
      'suite',
      problems,
      '--algorithm',
      searches,
      '--nodes',
      '500',
      '--out',
      path(name),
    ]);
    return { ...outcome, text, after: readFileSync(path(name), 'utf8') };
  }

  test('carries on, if its searches are unchanged', () => {
    const { status, stderr, after } = resume('unchanged-suite', 'alphabeta,proof,pn2,dfpn,minmax');
    expect([status, stderr]).toEqual([0, expect.stringContaining('1 of 2')]);
    expect(after.match(/"type":"row"/g)).toHaveLength(2);
  });

  test('opens whole once one has changed, and says why it cannot be extended', () => {
    const searches = 'alphabeta,bstar,pbstar,conspiracy,proof,pn2,dfpn,minmax';
    const { status, stderr, text, after } = resume('unfinished-suite', searches);
    expect([status, stderr, after]).toEqual([2, expect.stringContaining('versions of B*'), text]);
    const { records } = plyscope(['report', path('unfinished-suite'), '--json']);
    expect(records.filter(({ type }) => type === 'result')).toHaveLength(8);
  });
});

test('a stored book opens whole', () => {
  copyFileSync(stored('book'), path('book'));
  const { stderr, records } = plyscope(['book', path('book'), '--size', '0', '--json']);
  expect([stderr, records]).toMatchObject(['', [{ expanded: 1, positions: 1 + 21 }]]);
});
