import { Chess } from 'chess.js';
import { expect, test } from 'vitest';
import { changeDepths } from '../../src/study/verdict/best-move-changes';
import { plyscope } from '../support/cli';
import { BOTVINNIK, jobAt, randomPositions, RETI, search } from '../support/positions';
import { ExplainRun } from '../../src/study/explain/explain-run';
import { JobRun } from '../../src/study/jobs/run';
import { Tablebase } from '../../src/engine/databases/endgames/tablebase';

function explanations(fen, settings) {
  const job = jobAt(fen, settings);
  const { depths } = search(fen, settings);
  const resources = { clock: () => 0, tablebase: new Tablebase() };
  return changeDepths(depths).map((depth) => ({
    ...new ExplainRun({ job, depths: depths.slice(0, depth) }, resources).advance({}).explanation,
    depths,
  }));
}
const bestMoves = (fen, settings) => search(fen, settings).depths.map(({ moves }) => moves[0].move);

test('pruning hides Réti’s 24.Bf7+, and it takes more than one technique', () => {
  const found = explanations(RETI, { depth: 7 }).at(-1);
  expect(found).toMatchObject({ depth: 7, to: 'h5f7', kind: 'found', seenAt: 4, partsAt: 2 });
  expect(found.line.slice(0, 3)).toEqual(['h5f7', 'g8h8', 'f7e8']);
  expect(found.hiddenBy.length).toBeGreaterThan(1);
  for (const off of found.hiddenBy)
    expect(bestMoves(RETI, { depth: 4, off: [off] })).not.toContain('h5f7');
});

test('a search that prunes nothing blames the horizon', () => {
  const off = ['null-move', 'reductions', 'futility', 'late-pruning'];
  expect(explanations(RETI, { depth: 4, off }).at(-1)).toMatchObject({
    to: 'h5f7',
    cause: 'horizon',
    hiddenBy: [],
  });
});

test('on random positions every explanation is true of the searches that it names', () => {
  const seen = new Set();
  for (const [i, fen] of randomPositions(17, 60).entries()) {
    const settings = { depth: 5, lines: 1 + 2 * (i % 2) };
    for (const found of explanations(fen, settings)) {
      const { depth, from, to, kind, line, hiddenBy, seenAt, settledAt, depths, words } = found;
      seen.add(kind).add(found.cause);
      expect([from, to]).toEqual(depths.slice(depth - 2, depth).map(({ moves }) => moves[0].move));
      expect(line[0]).toBe(kind === 'refuted' ? from : to);
      const game = new Chess(fen);
      const sans = line.map((move) => game.move(move).san);
      expect(words.what).toContain(sans[0]);
      expect(words.where).toContain(sans[Math.min(found.partsAt, 5)]);
      for (const text of Object.values(words))
        expect(text).toMatch(/^(?!.*(NaN|undefined))\S.*\.$/);

      const again = bestMoves(fen, { ...settings, depth: settledAt, off: hiddenBy });
      expect([again.indexOf(to) + 1, again.at(-1)]).toEqual([seenAt, to]);
      expect(settledAt < depth).toBe(hiddenBy.length > 0);
    }
  }
  expect([...seen].sort()).toEqual(['close', 'found', 'horizon', 'none', 'pruning', 'refuted']);
});

test.each([{ depth: 4 }, { nodes: 3000 }])(
  'a search that ended at %o goes on as if it never had',
  (limit) => {
    const run = new JobRun(jobAt(BOTVINNIK, limit));
    const { depths } = run.advance();
    run.deepenTo(9);
    const rest = run.advance();
    const whole = search(BOTVINNIK, { depth: 9 });
    expect([[...depths, ...rest.depths], rest.result]).toEqual([whole.depths, whole.result]);
  },
);

test('the command line prints changes, verdicts and pinned moves', () => {
  const command = ['explain', RETI, '--depth=7', '--evaluation=handwritten'];
  const { records } = plyscope([...command, '--json']);
  expect(records.map(({ type }) => type)).toEqual(['change', 'change', 'result']);
  expect(records[1]).toMatchObject({ fen: RETI, from: 'b3b4', to: 'h5f7', seenAt: 4 });
  expect(plyscope(command).stdout).toContain(records[1].words.why);
  expect(plyscope(['explain', RETI, '--algorithm=bstar']).status).toBe(2);

  const input = `${RETI}\n${BOTVINNIK}`;
  const pinned = plyscope(
    ['analyse', '-', '--depth=2', '--pin=Kh1,a2a3', '--verdict', '--json'],
    input,
  );
  expect(pinned.records.map(({ type }) => type)).toEqual([
    'depth',
    'depth',
    'result',
    'verdict',
    'error',
  ]);
  expect(pinned.records[1].lines.map(({ move }) => move)).toEqual(
    expect.arrayContaining(['g1h1', 'a2a3']),
  );
  expect(pinned.records[3]).toMatchObject({ fen: RETI, standing: 'better', side: 'white' });
});
