import { expect, test } from 'vitest';
import { listSearch, readSearch } from '../../src/study/logs/logged-search';
import { readLog } from '../../src/study/logs/read-log';
import { START_FEN } from '../../src/study/notation/fen';
import { unwrap } from '../../src/study/notation/parsed';
import { printoutIn } from '../../src/study/reader/printout';
import { plyscope } from '../support/cli';

const AFTER_E4 = { fen: START_FEN, moves: ['e2e4'] };
const depthsOf = (search, position = search.position) =>
  unwrap(readSearch(search, position)).depths;
const brief = (depths) =>
  depths.map(({ depth, moves }) => [
    depth,
    ...moves.map(({ move, score, bound }) => `${move} ${bound} ${Object.entries(score)}`),
  ]);

const BLACK_THINKS = [
  'info string score cp 999 pv a7a6',
  'info depth 1 multipv 1 score cp -20 nodes 30 time 1 pv c7c5 g1f3',
  'info depth 1 multipv 2 score cp -35 nodes 40 time 1 pv e7e5 e4e5',
  'info depth 2 currmove c7c5 currmovenumber 1',
  'info depth 2 multipv 1 score cp -50 upperbound nodes 60 pv c7c5',
  'info depth 2 multipv 1 score cp -25 nodes 90 time 2 pv e7e5',
  'info depth 2 multipv 2 score mate -3 nodes 120 time 3 pv f7f6',
  'info depth 4 multipv 1 score cp 10 lowerbound nodes 500 time 9 pv e7e6',
  'info depth 3 multipv 2 score cp -25 nodes 500 time 9 pv e7e5',
  'bestmove e7e6 ponder d2d4',
];
const FROM_WHITES_SIDE = [
  [1, 'c7c5 exact cp,20', 'e7e5 exact cp,35'],
  [2, 'e7e5 exact cp,25', 'f7f6 exact mate,3', 'c7c5 lower cp,50'],
  [4, 'e7e6 upper cp,-10'],
];

test('bounds, several lines and Black’s scores are read, once the position is given', () => {
  const [search, ...others] = readLog(BLACK_THINKS.join('\r\n'));
  expect([search.position, others]).toEqual([undefined, []]);
  const depths = depthsOf(search, AFTER_E4);
  expect(brief(depths)).toEqual(FROM_WHITES_SIDE);
  expect(depths[0]).toMatchObject({
    nodes: 40,
    moves: [{ line: ['c7c5', 'g1f3'] }, { line: ['e7e5'] }],
  });
  expect(readSearch(search, { fen: START_FEN, moves: [] }).message).toContain(
    '"c7c5" is not legal',
  );
});

const FORMATS = {
  cutechess: (id, name, out) => `${100 + id} ${out ? '<' : '>'}${name}(${id}): `,
  fastchess: (id, name, out) =>
    `[Engine] [16:57:28.986690] <14019${id}> ${name} ${out ? '--->' : '<---'} `,
  'fastchess, with a stream': (id, name, out) =>
    `[Engine] [16:57:28.986690] <1> ${name} ${out ? '2 --->' : '<---'} `,
  'fastchess, on one thread': (id, name, out) =>
    `[Engine] [16:57:28.986690] <          >  ${name} ${out ? '--->' : '<---'} `,
  'python-chess': (id, name, out) =>
    `DEBUG:chess.engine:<UciProtocol (pid=${id})>: ${out ? '>>' : '<<'} `,
  Arena: (id, name, out) => `2020-01-01 10:00:00.000${out ? '<--' : '-->'}${id}:`,
};

test.each(Object.keys(FORMATS))(
  'in a log of %s, two engines that talk at once are kept apart',
  (format) => {
    const names = { 1: 'Go Fish 2', 2: 'dev (info)' };
    const line = (id, out, text) => FORMATS[format](id, names[id], out) + text;
    const text = [
      'Started game 1 of 2',
      ...[1, 2].flatMap((id) => [line(id, false, 'go'), line(id, true, `id name ${names[id]}`)]),
      line(1, false, 'position startpos moves e2e4'),
      line(2, false, 'position fen 4k3/8/8/8/8/8/8/R3K3 w - - 0 40'),
      line(1, false, 'go wtime 100 btime 100'),
      ...BLACK_THINKS.flatMap((own, i) => [
        line(1, true, own),
        line(2, true, `info depth ${i + 1} score cp 500 pv a1a7`),
      ]),
    ].join('\n');
    expect(printoutIn(text)).toBe('log');
    const searches = readLog(text);
    expect(searches.map(listSearch)).toMatchObject([
      { engine: names[2], move: '40.Ra7', score: '+5.00', depth: 10 },
      { engine: names[1], move: '1…e6', score: '+0.25', depth: 2 },
    ]);
    expect(brief(depthsOf(searches[1]))).toEqual(FROM_WHITES_SIDE);
  },
);

test('Plyscope’s own records come back as they were printed, search by search', () => {
  const fens = ['4k3/8/8/8/8/8/r7/4K3 b - - 0 1', START_FEN];
  const { stdout, records } = plyscope(
    ['analyse', '-', '--depth=4', '--lines=2', '--verdict', '--json'],
    fens.join('\n'),
  );
  expect(printoutIn(stdout)).toBe('log');
  const searches = readLog(stdout);
  expect(searches.map(({ position }) => position.fen)).toEqual(fens);
  expect(searches.flatMap((search) => depthsOf(search)).map(({ moves }) => moves)).toMatchObject(
    records.filter(({ type }) => type === 'depth').map(({ lines }) => lines),
  );
});

test('a game or a list that only quotes an engine is no log', () => {
  const quoted = 'info depth 9 score cp 20 pv e2e4';
  for (const text of [
    `1. e4 {${quoted}} e5`,
    `1. e4 {It said\n${quoted}} e5`,
    `${START_FEN} c0 "${quoted}";`,
  ])
    expect(printoutIn(text)).toBeNull();
});

test.each([
  ['pv e2e4 e7e5\nbestmove e2e4', []],
  ['pv e2e4 e7e5 a1a8\nbestmove e2e4', ['At depth 1, "a1a8" is illegal after 1.e4 e5']],
  ['pv e2e4\nbestmove e1g1', ['Its bestmove, "e1g1", is illegal']],
  ['pv e2e4\nbestmove d2d4', ['Its bestmove, d4, is not the first move']],
])('an engine’s own faults are named: %s', (end, faults) => {
  const [search] = readLog(`position startpos\ngo\ninfo depth 1 score cp 20 ${end}`);
  expect(unwrap(readSearch(search, search.position)).faults).toEqual(
    faults.map((text) => expect.stringContaining(text)),
  );
});
