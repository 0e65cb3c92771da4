import { expect, test } from 'vitest';
import { parseJob } from '../../../src/study/jobs/job';
import { JobRun } from '../../../src/study/jobs/run';
import { START_FEN } from '../../../src/study/notation/fen';
import { UciRun } from '../../../src/study/uci/uci-run';
import { makeAnalyseLink, parseAnalyseLink } from '../../../src/study/views/analyse-link';
import { builtinSetup, greeted, onGo, scriptedEngine } from '../../support/uci';

const jobOf = (settings) => parseJob({ fen: START_FEN, ...settings }).value;

async function prepare(engine, settings, onDepth = () => undefined) {
  const depths = [];
  const run = new UciRun(jobOf(settings), await greeted(engine), (batch) => {
    depths.push(...batch.depths);
    for (const { depth } of batch.depths) onDepth(depth, run);
  });
  return { run, depths };
}

const outline = (depths) =>
  depths.map(({ depth, moves }) => [depth, ...moves.map(({ move }) => move)].join(' '));

test('the built-in engine finds the same over UCI as it does directly', async () => {
  const settings = { moves: ['e2e4'], depth: 6, lines: 2, evaluation: 'learned' };
  const { run, depths } = await prepare({ setup: builtinSetup() }, settings);
  const result = await run.search();
  const direct = new JobRun(jobOf(settings)).advance();
  const essence = ({ depth, nodes, moves }) => [
    depth,
    nodes,
    moves.slice(0, 2).map(({ move, score }) => [move, score]),
  ];
  expect(depths.map(essence)).toEqual(direct.depths.map(essence));
  expect({ ...result, ms: 0, line: [] }).toEqual({
    ...direct.result,
    engine: 'Plyscope test',
    evaluation: undefined,
    line: [],
  });
});

test("a depth's last word counts, and an unfinished depth does not", async () => {
  const engine = scriptedEngine(
    onGo(
      'info depth 1 score cp 1 nodes 10 pv a2a3',
      'info depth 1 score cp 2 nodes 20 pv b2b3',
      'info depth 2 score cp 3 nodes 60 pv c2c3',
      'info nodes 100',
      'bestmove c2c3',
    ),
  );
  const { run, depths } = await prepare(engine, { nodes: 100 });
  expect(await run.search()).toMatchObject({ outcome: 'budget', limit: 'nodes', bestMove: 'b2b3' });
  expect(outline(depths)).toEqual(['1 b2b3']);
});

test('an engine that tells nothing but its move still has a result', async () => {
  const { run } = await prepare(scriptedEngine(onGo('bestmove e2e4')), { depth: 3, lines: 4 });
  expect(await run.search()).toMatchObject({ bestMove: 'e2e4', score: null, depth: 0 });
});

test('a finished game is never sent to the engine', async () => {
  const engine = scriptedEngine(onGo());
  const { run } = await prepare(engine, { moves: ['f2f3', 'e7e5', 'g2g4', 'd8h4'] });
  expect(await run.search()).toMatchObject({ outcome: 'game-over', engine: 'Script' });
  expect(engine.heard).toEqual(['uci', 'isready']);
});

test.each([[[]], [['g1h3']]])(
  'with pins %j, a pause loses and repeats no depth',
  async (pinned) => {
    const { run, depths } = await prepare(
      { setup: builtinSetup() },
      { depth: 8, pinned },
      (depth, running) => depth === 2 && running.pause(),
    );
    expect(await run.search()).toBeNull();
    expect(await run.search()).toMatchObject({ outcome: 'depth', depth: 8 });
    expect(depths.map(({ depth }) => depth)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
    for (const { moves } of depths)
      expect(moves.map(({ move }) => move)).toEqual(expect.arrayContaining(pinned));
  },
);

test('a link names Stockfish, never the built-in engine, and cannot hold a command', () => {
  const again = (query) => makeAnalyseLink(parseAnalyseLink(query).value.view);
  expect(again('engine=stockfish')).toContain('engine=stockfish');
  expect(again('opinion=stockfish')).toContain('opinion=stockfish');
  expect(again('engine=builtin')).not.toMatch(/engine|opinion/);
  expect(parseAnalyseLink('engine=./toga2').message).toContain('There is no engine');
  expect(parseAnalyseLink('engine=stockfish&algorithm=bstar').message).toContain(
    'Only the built-in',
  );
});
