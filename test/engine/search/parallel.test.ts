import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/engine/game/random';
import { TECHNIQUE_INFO, TECHNIQUES } from '../../../src/engine/search/alphabeta/techniques';
import {
  LOWER,
  tableBytes,
  TranspositionTable,
  UPPER,
} from '../../../src/engine/search/alphabeta/transposition-table';
import { Machine } from '../../../src/engine/search/parallel/machine';
import { METHOD_IDS, METHODS } from '../../../src/engine/search/parallel/methods';
import { SpreadTable } from '../../../src/engine/search/parallel/spread-table';
import { treeMachine } from '../../../src/engine/search/parallel/tree-strand';
import { makeUci } from '../../../src/study/notation/moves';
import { parseTree } from '../../../src/study/notation/tree/typed-tree';
import { ERAS, startSimulation } from '../../../src/study/parallel/simulation';
import middlegames from '../../../src/study/sets/middlegames.json';
import { BOTVINNIK, search } from '../../support/positions';
import { minimax, randomTree, seeds } from '../../support/trees';
import { alphaBeta } from '../../support/searches';
import { boardOf } from '../../../src/study/notation/line';
import { JobRun } from '../../../src/study/jobs/run';
import { LanesStudy } from '../../../src/study/parallel/lanes';
import { SearchMemory } from '../../../src/engine/search/alphabeta/search-memory';
import { searchedChess } from '../../../src/study/games/chess';

const fenOf = (epd) => `${epd.split(' ', 4).join(' ')} 0 1`;
const SPEEDERS = METHOD_IDS.filter((id) => !METHODS[id].nodeTimes);
const SPLITTERS = METHOD_IDS.filter((id) => METHODS[id].sharing);
const INEXACT = TECHNIQUES.filter((name) => !TECHNIQUE_INFO[name].keepsValue);
const LASKER = 'r1b1r1k1/1pp1n1pp/p1pb1p2/5P2/4P3/1NN5/PPP3PP/R1B2RK1 b - - 0 12';

const jobOf = (given) => ({ fen: LASKER, moves: [], off: [], message: 0.5, ...given });
const simulate = (given) => startSimulation(jobOf(given)).advance();

describe('the serial value comes back', () => {
  const written = (node) =>
    node.children ? `(${node.children.map(written).join(' ')})` : node.value;

  test.each(SPLITTERS)('from %s on seeded trees, at every number of processors', (method) => {
    for (const seed of seeds(256)) {
      const root = randomTree(seed, { depth: 4, width: 5, least: 0, most: 20 });
      const tree = parseTree(written(root)).value;
      let value;
      const leave = ({ node, best }) => node === tree.root && (value = best);
      const search = { tree, horizon: tree.height, listener: { enter() {}, hear() {}, leave } };
      treeMachine(search, METHODS[method].sharing, seed, [0, 0.5, 3][seed % 3]).run(Infinity);
      expect(value, `seed ${seed}`).toBe(minimax(root));
    }
  });

  const cases = [
    ...middlegames.slice(0, 3).map((epd) => ({ fen: fenOf(epd), depth: 3, off: TECHNIQUES })),
    { fen: BOTVINNIK, depth: 5, off: INEXACT },
    { fen: '8/5pk1/6p1/3P4/5P2/6K1/8/8 w - - 0 1', depth: 7, off: INEXACT },
  ].map((own) => ({
    ...own,
    value: alphaBeta(searchedChess(boardOf({ ...own, moves: [] })), own.depth),
  }));

  test.each([...SPLITTERS, 'unsynchronised'])(
    'from %s on chess, with no technique and with those that keep the value',
    (method) => {
      cases.forEach((own, i) => {
        for (const processors of [2 + i, i % 2 === 0 ? 256 : 17 + 3 * i]) {
          const { score } = simulate({ ...own, method, processors, message: [0.5, 0, 7][i % 3] });
          expect(score, `${own.fen} on ${processors}`).toBe(own.value);
        }
      });
    },
  );
});

test.each(SPEEDERS)('%s on one processor is the real search, node for node', (method) => {
  const memory = new SearchMemory(method === 'waycool' ? 1 / 8 : undefined);
  const job = {
    fen: LASKER,
    moves: [],
    algorithm: 'alphabeta',
    lines: 1,
    off: [],
    pinned: [],
    depth: 8,
  };
  const { result } = new JobRun(job, { memory }).advance();
  const { time, nodes, waited, line } = simulate({ method, processors: 1, depth: 8 });
  expect({ time, nodes, waited, line: line.map(makeUci) }).toEqual({
    time: result.nodes,
    nodes: result.nodes,
    waited: 0,
    line: result.line,
  });
});

test.each(METHOD_IDS)('%s repeats exactly, in slices of any size', (method) => {
  const job = jobOf({ method, processors: 5, depth: 6 });
  const sliced = startSimulation(job);
  let outcome = null;
  while (!outcome) outcome = sliced.advance(37);
  expect(outcome).toEqual(simulate(job));
});

test('slow messages cost time', () => {
  const [quick, slow] = [0, 200].map((message) =>
    simulate({ method: 'ybw', processors: 8, depth: 4, off: TECHNIQUES, message }),
  );
  expect(quick.waited).toBe(0);
  expect(slow.time).toBeGreaterThan(1.5 * quick.time);
});

test('a spread table’s entry is known only once it has arrived, and asking another costs two messages', () => {
  const machine = new Machine([1, 1], 3);
  const table = new SpreadTable(machine);
  const [first, second] = machine.processors;
  const secondsKey = Int32Array.of(77, 2);
  const seen = [];
  const look = () =>
    seen.push([machine.now, table.probe(secondsKey)]) < 5
      ? second.work(look)
      : (machine.isHalted = true);
  first.work(() => {
    table.store(secondsKey, { depth: 2, ply: 1, staticScore: 0, inDanger: false }, 9, 10, LOWER);
    expect(first.owed).toBe(0);
    table.probe(secondsKey);
  });
  second.work(look);
  machine.run(Infinity);
  expect(seen).toEqual([1, 2, 3, 4, 5].map((time) => [time, time >= 4]));
  expect([first.owed, second.owed]).toEqual([6, 0]);
});

describe('the lanes', () => {
  const study = new LanesStudy(
    jobOf({ methods: SPEEDERS, processors: 16, depth: 5, off: ERAS[1987].off }),
  );
  const performances = study.run().value;

  test('never show a processor doing two things at once, and add up to the shares', () => {
    performances.forEach(({ time, shares, nodes }, index) => {
      const { cells, columns } = study.view(index, [0, time], 50);
      const totals = [0, 0, 0];
      for (let at = 0; at < cells.length; at += 3) {
        expect(cells[at] + cells[at + 1] + cells[at + 2]).toBeLessThan(1.001);
        totals.forEach((_, part) => (totals[part] += cells[at + part] / (16 * columns)));
      }
      [shares.useful, shares.wasted, shares.messages].forEach((share, part) =>
        expect(totals[part]).toBeCloseTo(share, 3),
      );
      expect((totals[0] + totals[1]) * 16 * time).toBeCloseTo(nodes, -1);
    });
  });

  test('show Hyatt’s complaint: under PVSplit a new best move leaves one processor at work', () => {
    const [{ lone, time, move }] = performances;
    const [from, to] = lone.span;
    expect(lone.mark.path).toEqual([move]);
    expect(to - from).toBeGreaterThan(time / 4);
    const { cells } = study.view(0, [from + 1, to - 1], 1);
    const busy = [...Array(16).keys()].filter((id) => cells[3 * id] + cells[3 * id + 1] > 0);
    expect(busy).toEqual([lone.mark.processor]);
  });

  test('give each stretch as a subtree of legal lines', () => {
    const random = seededRandom(1);
    let stretches = 0;
    for (let i = 0; i < 300; i++) {
      const index = i % performances.length;
      const { stretch } = study.activity(
        index,
        random.below(16),
        random.below(performances[index].time),
        0,
      );
      for (const { path } of stretch?.boxes ?? [])
        boardOf({ fen: LASKER, moves: path.map(makeUci) });
      stretches += Number(stretch !== undefined);
    }
    expect(stretches).toBeGreaterThan(100);
  });
});

test('a torn entry is never used', () => {
  const random = seededRandom(2002);
  const node = () => ({
    depth: 1 + random.below(3),
    ply: 0,
    staticScore: random.below(3),
    inDanger: false,
  });
  const read = (table, key) =>
    table.probe(key) && [table.move, table.scoreAt(0), table.depth, table.bound, table.staticScore];
  for (let round = 0; round < 2000; round++) {
    // Few different values, and often one position, so that the two entries are much alike.
    const first = Int32Array.of(random.bits() & ~1, random.bits());
    const keys = [first, round % 2 ? first : Int32Array.of(random.bits() & ~1, random.bits())];
    const [a, b, torn] = [0, 1, 2].map(
      () => new TranspositionTable(new SharedArrayBuffer(tableBytes(2 ** -14))),
    );
    [a, b].forEach((table, i) =>
      table.store(
        keys[i],
        node(),
        1 + random.below(3),
        random.below(3),
        [LOWER, UPPER][random.below(2)],
      ),
    );
    for (let mix = 0; mix < 16; mix++) {
      for (let word = 0; word < 4; word++)
        new Int32Array(torn.buffer)[word] = new Int32Array([a, b][(mix >> word) & 1].buffer)[word];
      for (const key of keys) {
        const [found, whole] = [read(torn, key), [a, b].map((table) => String(read(table, key)))];
        if (found && !whole.includes(String(found))) expect.fail(`round ${round}, mix ${mix}`);
      }
      if (mix === 0) expect(read(torn, first)).toBeTruthy();
    }
  }
});

test.each([
  ['offers a win', '1r3r2/4q1kp/b1pp2p1/5p2/pPn1N3/6P1/P3PPBP/2QRR1K1 w - - 0 1', 4, 'win', 'e4d6'],
  ['vetoes a loss', 'r1b1Rbkr/pppq3p/4n1p1/3p4/7Q/2NBB3/PP3PPP/R5K1 w - - 0 1', 3, 'veto', 'e8f8'],
])('Minix %s that lies beyond Phoenix’s horizon', (_, fen, depth, advice, best) => {
  const alone = simulate({ fen, method: 'pvsplit', processors: 1, depth });
  const pair = simulate({ fen, method: 'minix', processors: 2, depth });
  expect([pair.advice, makeUci(pair.move)]).toEqual([advice, best]);
  const pinned = [pair, alone].map(({ move }) => makeUci(move));
  const { moves } = search(fen, { depth: depth + 5, pinned }).depths.at(-1);
  const [its, phoenixs] = pinned.map((own) => moves.find(({ move }) => move === own).score.cp);
  expect(its).toBeGreaterThan(phoenixs + 50);
});
