import { expect, test } from 'vitest';
import { START_FEN } from '../../../src/study/notation/fen';
import { KeptEngine } from '../../../src/study/uci/client';
import { greeted, onGo, scriptedEngine } from '../../support/uci';

const START = { fen: START_FEN, moves: [] };

test('switches off books and threads where it can, then sets what was asked', async () => {
  const offers = ['OwnBook type check', 'Threads type spin', 'Hash type spin'].map(
    (o) => `option name ${o}`,
  );
  const engine = scriptedEngine(onGo(), { offers, options: { hash: '8' } });
  await greeted(engine);
  expect(engine.heard).toEqual([
    'uci',
    'setoption name OwnBook value false',
    'setoption name Threads value 1',
    'setoption name Hash value 8',
    'isready',
  ]);
  const lacking = scriptedEngine(onGo(), { options: { Hash: '8' } });
  await expect(greeted(lacking)).rejects.toThrow('Script has no option "Hash".');
});

test("skips bounds, cuts lines at an illegal move, and scores from White's side", async () => {
  const client = await greeted(
    scriptedEngine(
      onGo(
        'info depth 2 score cp 30 pv e7e5 g1f3 e5e1 b8c6',
        'info depth 3 score cp 99 lowerbound pv d7d5',
        'info depth 3 score cp 99 pv e2e4',
        'bestmove e7e5',
      ),
    ),
  );
  const found = [];
  const game = { fen: START_FEN, moves: ['e2e4'] };
  const answer = await client.search(game, { depth: 3 }, (news) => found.push(news.found?.report));
  const report = { move: 'e7e5', score: { cp: -30 }, bound: 'exact', line: ['e7e5', 'g1f3'] };
  expect(found).toEqual([report, undefined, undefined]);
  expect(answer).toMatchObject({ move: 'e7e5', score: { cp: -30 }, depth: 2 });
});

test('sends a position only once it is checked and repaired', async () => {
  const engine = scriptedEngine(onGo('bestmove a1a2'));
  const client = await greeted(engine);
  engine.heard.length = 0;
  await expect(client.search({ fen: '8/8/8/8/8/8/8/8 w', moves: [] }, {})).rejects.toThrow();
  await expect(client.search({ ...START, moves: ['e2e5'] }, {})).rejects.toThrow();
  await expect(client.search(START, { searchmoves: ['e2e5'] })).rejects.toThrow();
  await client.search({ fen: 'k7/7p/8/8/8/8/8/K7 w KQ', moves: [] }, { depth: 1 });
  expect(engine.heard).toEqual(['position fen k7/7p/8/8/8/8/8/K7 w - - 0 1', 'go depth 1']);
});

test.each([
  ['an illegal move', ['bestmove e2e5'], { depth: 1 }, 'illegal-move'],
  ['no move', ['bestmove (none)'], { depth: 1 }, 'illegal-move'],
  ['silence', [], { depth: 9 }, 'hang'],
  ['silence past its time', [], { movetime: 50 }, 'hang'],
])('%s is a fault, and the engine is killed', async (_, lines, go, kind) => {
  const engine = scriptedEngine(onGo(...lines));
  const client = await greeted(engine);
  await expect(client.search(START, go)).rejects.toMatchObject({ kind });
  expect([engine.kills, client.alive]).toEqual([1, false]);
});

test('a program that does not speak UCI is a hang', async () => {
  await expect(greeted(scriptedEngine(() => ['hello']))).rejects.toThrow('did not answer "uci"');
});

test.each([
  [{ nodes: 100 }, 'info nodes 150'],
  [{ depth: 2 }, 'info depth 3'],
  [{ movetime: 50 }, 'info nodes 1'],
])('an engine that ignores %j is told to stop', async (go, info) => {
  const engine = scriptedEngine((line) => (line === 'stop' ? ['bestmove e2e4'] : onGo(info)(line)));
  const answer = await (await greeted(engine)).search(START, go);
  expect(answer).toMatchObject({ move: 'e2e4', cutShort: true });
});

test('a kept engine is cleared for each use, and started again only after a failure', async () => {
  const engine = scriptedEngine(onGo());
  const kept = new KeptEngine(engine.setup);
  await kept.fresh();
  const search = (await kept.fresh()).search(START, { depth: 1 });
  expect(engine.starts).toBe(1);
  engine.crash();
  await expect(search).rejects.toMatchObject({ kind: 'crash', message: 'Script crashed.' });
  expect((await kept.fresh()).alive).toBe(true);
  expect(engine.starts).toBe(2);
  expect(engine.heard.filter((line) => line === 'ucinewgame')).toHaveLength(3);
});

const DECLARED = [
  'option name Use NNUE type check default true',
  'option name Hash type spin default 16 min 4 max 1024',
  'option name Null type combo default Always var Always var Fail High var Never',
  'option name Clear Hash type button',
];
const withOption = (name, value) =>
  scriptedEngine(onGo(), { offers: DECLARED, options: { [name]: value } });

test.each([
  ['use nnue', 'False', 'Use NNUE value false'],
  ['Hash', '64', 'Hash value 64'],
  ['Null', 'fail high', 'Null value Fail High'],
  ['Clear Hash', '', 'Clear Hash'],
])('sends %s=%s as the engine spells it', async (name, value, sent) => {
  const engine = withOption(name, value);
  await greeted(engine);
  expect(engine.heard).toContain(`setoption name ${sent}`);
});

test.each([
  ['Use NNUE', 'maybe', 'true or false'],
  ['Hash', '2', 'from 4 to 1024'],
  ['Hash', '64MB', 'a whole number'],
  ['Null', 'Fail', '"Always", "Fail High", "Never"'],
  ['Clear Hash', 'false', 'no value'],
])('refuses %s=%s', async (name, value, wanted) => {
  await expect(greeted(withOption(name, value))).rejects.toThrow(wanted);
});

test('of several lines the first is the move, whatever bestmove says', async () => {
  const lines = [
    'info multipv 1 depth 1 score cp 9 pv e2e4',
    'info multipv 2 depth 1 score cp 1 pv a2a3',
  ];
  const client = await greeted(scriptedEngine(onGo(...lines, 'bestmove a2a3')));
  expect(await client.search(START, { depth: 1 })).toMatchObject({ move: 'e2e4' });
});

test.each([
  [105, 'c2c3'],
  [900, 'b2b3'],
])('an engine that takes %i nodes of 100 plays %s', async (nodes, move) => {
  const lines = [
    'info depth 1 score cp 1 nodes 90 pv b2b3',
    `info depth 2 score cp 2 nodes ${nodes} pv c2c3`,
  ];
  const client = await greeted(scriptedEngine(onGo(...lines, 'bestmove c2c3')));
  expect(await client.search(START, { nodes: 100 })).toMatchObject({ move, nodes });
});
