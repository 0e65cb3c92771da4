// Which evaluation a search gets, from each way of asking for one.
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { search as searchByApi } from '../../../src/api';
import { withSearch } from '../../../src/study/jobs/job';
import { unwrap } from '../../../src/study/notation/parsed';
import {
  DEFAULT_SETTINGS,
  makeAnalyseLink,
  parseAnalyseLink,
} from '../../../src/study/views/analyse-link';
import { parseCompareLink } from '../../../src/study/views/comparison';
import { plyscope } from '../../support/cli';
import { RETI, search } from '../../support/positions';
import { scratchFolder } from '../../support/scratch';

const path = scratchFolder();
const viewOf = (query) => unwrap(parseAnalyseLink(query)).view;

test.each([
  ['depth=3', 'learned'],
  ['algorithm=alphabeta', undefined],
  ['algorithm=bstar&evaluation=learned', 'learned'],
  ['evaluation=handwritten', undefined],
  ['engine=stockfish', undefined],
])('the link %s has the evaluation %s, and keeps it', (query, evaluation) => {
  const view = viewOf(query);
  expect(view.settings.evaluation).toBe(evaluation);
  expect(viewOf(makeAnalyseLink(view).split('?')[1])).toEqual(view);
});

test('Compare’s columns have the net, unless a link names them without it', () => {
  const evaluationsIn = (query) =>
    unwrap(parseCompareLink(query)).comparison.columns.map(({ evaluation }) => evaluation);
  expect(evaluationsIn('nodes=9')).toEqual(Array(4).fill('learned'));
  expect(evaluationsIn('a=bstar&b=bstar&b.evaluation=learned')).toEqual([undefined, 'learned']);
});

test('the net comes back after a visit to Stockfish', () =>
  expect(withSearch(withSearch(DEFAULT_SETTINGS, 'stockfish'), 'bstar').evaluation).toBe(
    'learned',
  ));

test('the command line and the API have the net unless told otherwise', () => {
  const [learned, handwritten] = ['learned', undefined].map(
    (evaluation) => search(RETI, { depth: 4, evaluation }).result.nodes,
  );
  expect(learned).not.toBe(handwritten);
  expect(plyscope(['analyse', RETI, '--depth=4', '--json']).records.at(-1)).toMatchObject({
    nodes: learned,
    evaluation: 'learned',
  });
  expect(searchByApi('chess', RETI, { depth: 4 }).nodes).toBe(learned);
  expect(searchByApi('chess', RETI, { depth: 4, evaluation: 'handwritten' }).nodes).toBe(
    handwritten,
  );
});

test('a match between processes carries on with the evaluation that it began with', () => {
  const mate = 'r6k/6pp/8/6N1/2Q5/8/6PP/7K w - - 0 1';
  const command = ['match', mate, '--depth=5', '--first-option=Hash=1', '--out', path('match')];
  const lines = () => readFileSync(path('match'), 'utf8').trim().split('\n');
  const played = () => lines().map((line) => JSON.parse(line).nodes);
  plyscope([...command, '--first-evaluation=handwritten', '--second-evaluation=handwritten']);
  const whole = played();
  // As version 0.1 wrote it, before its games.
  const header = lines()[0].replace(/,?"evaluation":"handwritten"/, '');
  writeFileSync(path('match'), `${header}\n${lines()[1]}\n`);
  expect(plyscope(command).status).toBe(0);
  expect(played()).toEqual(whole);
});
