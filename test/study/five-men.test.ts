// The machinery for five men, tried on four. `npm run check:endings` builds the real tables.
import { Chess } from 'chess.js';
import { expect, test } from 'vitest';
import { FIVE_MAN_ENDINGS } from '../../src/engine/databases/endgames/endings';
import { menOf, routeOf } from '../../src/engine/databases/endgames/material';
import { DRAWN, ILLEGAL } from '../../src/engine/databases/endgames/entry';
import { Table } from '../../src/engine/databases/endgames/table';
import { DatabaseProbe, Tablebase } from '../../src/engine/databases/endgames/tablebase';
import { seededRandom } from '../../src/engine/game/random';
import { DRAW, NO_SCORE } from '../../src/engine/game/score';
import { moveByRule } from '../../src/study/advice/follow';
import { RULES } from '../../src/study/advice/rules';
import { followerOf, scoreOf, worthOf } from '../../src/study/advice/scores';
import { BlockFile, packBlocks } from '../../src/study/endgames/block-file';
import { FiveManBuild } from '../../src/study/endgames/five-man-build';
import { describeFiftyMoves, lookUp, lookUpIfHeld } from '../../src/study/endgames/look-up';
import { TableSupplier } from '../../src/study/endgames/supplier';
import { fenWith, quietPosition } from '../../src/study/endgames/table-view';
import { boardOf } from '../../src/study/notation/line';
import { makeSan } from '../../src/study/notation/moves';
import { finishReview, startReview } from '../../src/study/review/reviewer';
import { solveByPositions, solveByRows, tablesFor } from '../support/searches';

const boardAt = (fen) => boardOf({ fen, moves: [] });
const smaller = tablesFor('KRK', 'KNK').tables;
const fileOf = (bytes) => ({ size: bytes.length, read: (from, to) => bytes.subarray(from, to) });
function resultOf(steps) {
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}

function hostWith(files = new Map()) {
  const warnings = [];
  const store = {
    open: async (name) => (files.has(name) ? fileOf(files.get(name)) : null),
    write: async (name, parts) => void files.set(name, new Uint8Array(Buffer.concat(parts))),
    remove: async (name) => void files.delete(name),
  };
  const cache = {
    read: async () => null,
    write: async () => {},
    warn: (text) => warnings.push(text),
    blocks: store,
  };
  let now = 0;
  const supplier = new TableSupplier(cache, () => now++);
  const pause = async () => {};
  return {
    files,
    warnings,
    store,
    supplier,
    threads: 1,
    pause,
    ask: (question) => supplier.ask(question, pause),
  };
}

test('there are 60 five-man endings, each named as it is looked up, with a legal position to start from', () => {
  expect(new Set(FIVE_MAN_ENDINGS).size).toBe(60);
  for (const ending of FIVE_MAN_ENDINGS) {
    expect(routeOf(menOf(ending)).ending).toBe(ending);
    expect(boardAt(quietPosition(ending)).inCheck()).toBe(false);
  }
});

test.each([
  ['KRKN', 79],
  ['KRKN-conversion', 53],
])('%s is the same by rows as by positions, with its published longest win', (name, plies) => {
  const [plain, rows] = [solveByPositions, solveByRows].map((solve) => solve(name, smaller));
  expect(
    plain.entries.findIndex((entry, i) => entry !== ILLEGAL && entry !== rows.entries[i]),
  ).toBe(-1);
  expect(rows.summarise()).toEqual(plain.summarise());
  expect(rows.summarise()[0].histogram.length - 1).toBe(plies);
});

test('each distance to conversion follows from the moves that chess.js lists', () => {
  const tablebase = tablesFor('KPK-conversion');
  const found = (fen) => lookUp(tablebase, boardAt(fen), 'conversion');
  const random = seededRandom(5);
  const table = tablebase.tableOf('KPK');
  const squares = new Int32Array(3);
  for (let tried = 0; tried < 150;) {
    const [side, index] = [random.below(2), random.below(table.indexing.layerSize)];
    if ([DRAWN, ILLEGAL].includes(table.entry(side * table.indexing.sideSize + index))) continue;
    tried++;
    table.indexing.place(index, squares);
    const fen = fenWith(table.indexing.men, squares, side);
    const distances = new Chess(fen).moves({ verbose: true }).flatMap(({ after, piece }) => {
      const { result, plies } = lookUp(
        tablebase,
        boardAt(after),
        piece === 'p' ? 'mate' : 'conversion',
      );
      return result === 'draw' ? [] : piece === 'p' ? 1 : plies + 1;
    });
    expect(found(fen).plies, fen).toBe(
      side === 0 ? Math.min(...distances) : Math.max(0, ...distances),
    );
  }
  expect(describeFiftyMoves(found('4k3/8/8/8/8/8/4P3/4K3 w - - 96 80'))).toContain(
    'spoils the win',
  );
  expect(describeFiftyMoves(found('4k3/8/8/8/8/8/4P3/4K3 w - - 60 80'))).toBe('');
});

test('a build that is stopped twice, or whose saved state is damaged, ends as one that ran through', async () => {
  const host = hostWith();
  const runTo = (passes) => {
    const pause = async () => void (build.analysis?.passes > passes && build.stop());
    const build = new FiveManBuild('KRKN', { ...host, pause });
    return build.run();
  };
  expect([await runTo(0.5), await runTo(20.5)]).toEqual(['stopped', 'stopped']);
  const saved = host.files.get('KRKN.stopped');
  expect(await runTo(Infinity)).toBe('built');
  expect([[...host.files.keys()], host.warnings]).toEqual([['KRKN'], []]);
  const carriedOn = host.files.get('KRKN');

  saved[saved.length >> 1] ^= 1;
  host.files.set('KRKN.stopped', saved);
  await runTo(Infinity);
  expect(host.warnings).toEqual([expect.stringContaining('begins again')]);
  expect(Buffer.compare(host.files.get('KRKN'), carriedOn)).toBe(0);
  const bytes = new Uint8Array(solveByRows('KRKN', smaller).entries.length);
  expect(resultOf(BlockFile.open(fileOf(carriedOn)).unpack(bytes))).toBe(true);
  expect(Buffer.compare(bytes, solveByRows('KRKN', smaller).entries)).toBe(0);
});

/** Kings on a1 and c1, so that its entry lies in the first blocks. */
const EARLY = '8/8/8/8/8/1B5r/1R6/K1k5 w - - 0 1';

test('a search uses a five-man table if it is stored and sound, and never builds one', async () => {
  const probe = (host) =>
    host.ask((tablebase) => new DatabaseProbe(tablebase).scoreOf(boardAt(EARLY), 1));
  const empty = hostWith();
  expect([await probe(empty), empty.supplier.tablebase.tables.size, empty.files.size]).toEqual([
    NO_SCORE,
    0,
    0,
  ]);

  const draws = new Uint8Array(
    Buffer.concat(resultOf(packBlocks({ name: 'KRBKR', summary: [] }, new Uint8Array(64 ** 3)))),
  );
  expect(await probe(hostWith(new Map([['KRBKR', draws]])))).toBe(DRAW);
  const { ends } = BlockFile.open(fileOf(draws)).head;
  const start = draws.length - ends.at(-1);
  for (const spoilt of [
    draws.slice().fill(7, start),
    draws.subarray(0, -1),
    draws.with(4, 3),
    draws.with(20, 0),
  ]) {
    const host = hostWith(new Map([['KRBKR', spoilt]]));
    expect([await probe(host), host.warnings]).toEqual([
      NO_SCORE,
      [expect.stringContaining('damaged')],
    ]);
  }
});

test('a review looks moves up from the first position that a five-man table holds', async () => {
  class Draws extends Table {
    entry = () => DRAWN;
  }
  const tablebase = new Tablebase();
  for (const name of ['KRBKR', 'KRKB', 'KRKR', 'KRBK']) tablebase.tables.set(name, new Draws(name));
  const game = { fen: '4k3/R7/3K4/8/4B3/8/8/4r3 b - - 0 1', moves: ['e1e4', 'a7a8'] };
  const tables = async (fen) => lookUpIfHeld(tablebase, boardAt(fen));
  const review = await finishReview(startReview(game, { name: '', isBuiltin: true }), [], {
    tables,
  });
  expect(review.scored.map(({ table }) => table)).toEqual(['KRBKR', 'KRKR']);
});

test.each([
  ['mate', '3k4/8/3K4/3B4/8/8/r7/5R2 w', 'Rf8#'],
  ['take2', '4k2r/8/8/3BK3/8/8/8/R7 w', 'Ra8+'],
  ['take', '8/8/8/8/8/1k6/r7/R3K2B w', undefined],
  ['draw', '8/8/8/8/8/1k6/r7/R3K2B b', 'Rxa1+'],
  ['pin', '4k3/R7/8/4K3/4B3/8/8/7r b', 'Re1'],
])('the rule %s, in %s, plays %s', (id, fen, san) => {
  const board = boardAt(fen);
  const move = moveByRule(
    board,
    [...RULES.attack, ...RULES.defence].find((rule) => rule.id === id),
  );
  expect(move && makeSan(board, move)).toBe(san);
});

test('rules are scored by the first that applies, and each is worth what is lost without it', () => {
  const moves = [
    { move: 'best', result: 'win', plies: 9 },
    { move: 'slow', result: 'win', plies: 15 },
    { move: 'slip', result: 'draw', plies: 0 },
  ];
  const cases = [{ a: 'slow', b: 'slip' }, { b: 'best' }, {}].map((byRule) => ({
    group: 'long',
    moves,
    byRule,
    unadvised: 'slip',
  }));
  expect(scoreOf(cases, followerOf(['a', 'b']))).toEqual({ cases: 3, kept: 2, wasted: 1.5 });
  expect([worthOf('a', ['a', 'b'], cases), worthOf('a', ['b', 'a'], cases)]).toEqual([1, 0]);
});
