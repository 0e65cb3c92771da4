import { expect, test } from 'vitest';
import { pageLink, parsePage } from '../../../src/study/learn/pages';
import { parseFields } from '../../../src/study/notation/query';
import { unwrap } from '../../../src/study/notation/parsed';
import { BOTVINNIK, START } from '../../support/positions';
import { parseStage } from '../../../src/study/learn/stepper/setup';

const KINGS_AND_ROOK = '7k/8/5K2/8/8/8/8/R7 w - - 0 1';

function open(link, kept) {
  const [name, query = ''] = link.replace(/^#\/learn\/?/, '').split('?');
  return parsePage(name, parseFields(query), kept);
}

test.each([
  ['stepper', { tree: 'min("a&b=c#"(+1 *2!)\n"100% Ж"[0,3](W L))', a: 'bstar', step: '3' }],
  [
    'stepper',
    {
      'a.with': 'table,scout',
      'a.slots': '2',
      'a.depth': '1',
      b: 'proof',
      'b.goal': '0',
      'b.order': 'worst',
    },
  ],
  ['stepper', { fen: BOTVINNIK, plies: '1', captures: '2', unsettled: '1' }],
  [
    'stepper',
    {
      fen: KINGS_AND_ROOK,
      plies: '2',
      width: '2',
      checks: '1',
      a: 'conspiracy',
      'a.threshold': '3',
    },
  ],
  ['practice', { ask: 'windows', seed: '0', moves: '3', levels: '2' }],
  ['practice', { ask: 'values', tree: '((1 2) 3)', 'a.order': 'reversed' }],
])('a link to %s keeps %j', (name, fields) => {
  const { page, step } = unwrap(parsePage(name, fields));
  const link = pageLink(page, step);
  expect(link).not.toMatch(/[\s()[\]!*"]/);
  expect(parseFields(link.split('?')[1])).toMatchObject(fields);
  expect(unwrap(open(link))).toEqual({ page, step });
});

test('a bare stepper link goes back to the kept tree, and any other does not', () => {
  const { stage } = unwrap(open('stepper?tree=(1+2)')).page;
  expect(unwrap(open('stepper', stage)).page.stage).toBe(stage);
  expect(unwrap(open('stepper?step=1', stage)).page.stage.tree.nodes).toHaveLength(13);
});

test.each([
  ['nowhere', 'no lesson "nowhere"'],
  ['stepper?tree=((1+2)+(3', 'Column 8'],
  ['stepper?tree=(1+2%2', '"%"'],
  ['stepper?step=-1', 'The step'],
  ['stepper?b=oracle', '"oracle"'],
  ['stepper?a.with=luck', '"luck"'],
  ['stepper?a=proof&a.goal=x', 'The goal'],
  [`stepper?fen=${START}&plies=3&unsettled=1`, '2,000 nodes'],
  [`stepper?fen=${START}&checks=1`, 'no check'],
  ['stepper?fen=7k/5Q2/6K1/8/8/8/8/8 b', 'game is over'],
  ['practice?ask=all', '"all"'],
  ['practice?seed=1000000', 'The seed'],
])('%s is refused', (link, words) => {
  expect(open(link).message).toContain(words);
});

test.runIf(process.env.PLYSCOPE_LONG)(
  'a position whose captures would stall the page is refused',
  () => {
    const fen = 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1';
    const { message } = parseStage({ fen, plies: '10', width: '2', a: 'bstar' });
    expect(message).toContain('too many captures');
  },
  120_000,
);
