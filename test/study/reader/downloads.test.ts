import { randomBytes } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { makeEpd } from '../../../src/study/notation/epd';
import { makeGamePgn } from '../../../src/study/notation/pgn/write';
import { decode } from '../../../src/study/reader/text';
import { START } from '../../support/positions';
import { after, outcomes, read } from '../../support/reader';

const ROOKS = '6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1';
const players = { white: { user: { name: 'oak' }, rating: 1710 }, black: { aiLevel: 2 } };
const chessCom = { white: { username: 'yew' }, black: { username: 'ash' }, fen: ROOKS };
const GAMES = [
  { players, status: 'draw', createdAt: 1e12, moves: 'c4 c5' },
  { players, variant: 'fromPosition', initialFen: ROOKS, winner: 'white', moves: 'Ra8#' },
  { players, winner: 'black', moves: 'e4', pgn: '[White "elm"]\n\n1. b3 { [%clk 0:01:00] } 0-1' },
  { ...chessCom, rules: 'chess', pgn: '[Result "1-0"]\n\n1. g3 {a "]"} 1... g6 1-0' },
  { ...chessCom, rules: 'bughouse' },
];

test.each([
  ['a line each', GAMES.map((game) => JSON.stringify(game)).join('\r\n')],
  ['an array', JSON.stringify(GAMES)],
  ['a wrapper', JSON.stringify({ month: 3, games: GAMES })],
  ['an indented array', JSON.stringify(GAMES, null, 2)],
  ['an indented wrapper', JSON.stringify({ games: GAMES }, null, '\t')],
  ['indented objects', GAMES.map((game) => JSON.stringify(game, null, 1)).join('\n')],
  ['objects with no break', GAMES.map((game) => JSON.stringify(game)).join('')],
])('games in JSON are read from %s', (_, json) => {
  const records = read(json);
  expect(
    records.map(({ title, fen, game, message }) => message ?? [title, game.tags.Result, fen]),
  ).toEqual([
    ['oak – Lichess AI level 2', '1/2-1/2', after('c4 c5')],
    ['oak – Lichess AI level 2', '1-0', after('Ra8#', ROOKS)],
    ['elm – Lichess AI level 2', '0-1', after('b3')],
    ['yew – ash', '1-0', after('g3 g6')],
    expect.stringMatching(/variant bughouse/),
  ]);
  expect(records[0].game.tags).toMatchObject({ Date: '2001.09.09', WhiteElo: '1710' });
});

test('a record of JSON has its own line, and a torn one spoils no other', () => {
  const json = `{"games": [\n{"pgn": "1. e4"},\n{"pgn": "1. e4\\n\\nKe3"}]}\n{"fen": "8/8\n{"fen": "${ROOKS}"}`;
  expect(read(json).map(({ line, fen, message }) => [line, fen ?? message])).toEqual([
    [2, after('e4')],
    [3, expect.stringMatching(/Ke3/)],
    [4, 'This JSON is damaged or cut short.'],
    [5, ROOKS],
  ]);
});

test.each([
  { type: 'result', fen: ROOKS, moves: ['a1a8'] },
  { type: 'tasks', tasks: [{ index: 0, fen: ROOKS }] },
  { type: 'row', answers: [{ result: { fen: ROOKS } }] },
  { positions: [{ FEN: ROOKS, note: START }] },
])('the fen field of %j is read', (json) => {
  expect(outcomes(JSON.stringify(json))).toEqual([ROOKS]);
});

test('JSON may have a last comma and NaN, and its strings stay as they are', () => {
  const json = `[{"id": "NaN,]", "eval": NaN, "fen": "${ROOKS}",},]`;
  expect(read(json)).toMatchObject([{ id: 'NaN,]', fen: ROOKS }]);
});

test.each([0, 2])('JSON of an unknown shape is not searched for FENs', (indent) => {
  const json = JSON.stringify({ theme: 'dark', last: { board: ROOKS } }, null, indent);
  expect(outcomes(json)).toEqual([expect.stringMatching(/JSON of an unknown shape.*theme, last/)]);
});

test.each(['PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes\n', ''])(
  'a Lichess puzzle starts after its first move, under the header %j',
  (header) => {
    const before = '7k/5ppp/8/8/8/8/8/RR4K1 b - - 0 1';
    const rows = `Nf3ab,${before},h8g8 a1a8,700,75,-4,9,mate\n00001,${START},e2e4 d7d5 e4d5 d8d5,900,75,80,9,short`;
    expect(
      read(header + rows).map(({ id, fen, ply, ops }) => [id, fen, ply, ops.bm.sort()]),
    ).toEqual([
      ['Nf3ab', after('Kg8', before), 1, ['Ra8#', 'Rb8#']],
      ['00001', after('e4'), 1, ['d5']],
    ]);
  },
);

test.each([
  ['bm #3;', { dm: 3 }],
  ['bm #-2;', { dm: -2 }],
  ['bm Ra8 M1; dm 1; PV: a1a8;', { bm: ['Ra8#'], dm: 1, pv: ['Ra8#'] }],
])('%s gives the length of a mate', (text, ops) => {
  expect(read(`${ROOKS} ${text}`)).toMatchObject([{ ops, warnings: [] }]);
});

test('Chess960 from the ordinary array is chess', () => {
  const game = (fen) => `[Variant "Chess960"] [FEN "${fen}"] 1. e4 *`;
  expect(outcomes(game(START.replace('KQkq', 'HAha')))).toEqual([after('e4')]);
  expect(outcomes(game(START.replace('RNBQ', 'NRBQ')))[0]).toMatch(/Chess960/);
});

test('saved EPD quotes only text, and has its opcodes in order', () => {
  const [{ fen, ops }] = read(
    `${ROOKS} sm Ra8#; id "7"; acd 12; ce -30; bm Rb8 Ra8; resign; Note "a b";`,
  );
  expect(makeEpd(fen, ops)).toBe(
    '6k1/5ppp/8/8/8/8/8/RR4K1 w - - Note "a b"; acd 12; bm Ra8# Rb8#; ce -30; id "7"; resign; sm Ra8#;',
  );
});

test('saved PGN has the roster first, a standard result and short lines that read back', () => {
  const note = `${'so 5 % and [Event "x"] or '.repeat(30)}so on`;
  const [{ game }] = read(
    `[ECO "A04"] [Result "½-½"] [Annotator "Me"] 1. Nf3 {${note}} Nf6 ${'Ng1 Ng8 Nf3 Nf6 '.repeat(9)}`,
  );
  const pgn = makeGamePgn(game);
  expect(pgn.match(/(?<=^\[)\w+/gm).join(' ')).toBe(
    'Event Site Date Round White Black Result Annotator ECO',
  );
  expect(pgn).toMatch(/so on\s}\s1\.\.\. Nf6 .*\s1\/2-1\/2\n\n$/s);
  expect(pgn.split('\n').filter((line) => line.length > 79 || /^[% ]| $/.test(line))).toEqual([]);
  expect(read(pgn).map((again) => again.game.tree)).toEqual([game.tree]);
});

const SHORT = '[White "Réti"] 1. e4 ½-½';
const LONG = `${'1. e4 e5 *\n'.repeat(50_000)}${SHORT}`;

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16, big end first', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['UTF-16 without its mark', (text) => Buffer.from(text, 'utf16le')],
  ['Windows-1252', (text) => Buffer.from(text.replace('–', '\x96'), 'latin1')],
  ['gzip', (text) => gzipSync(text)],
])('%s is decoded, short or long', async (_, encode) => {
  for (const text of [SHORT, LONG, '1. e4 e5 0–1', '1. e4 e5\x1a'])
    expect((await decode(encode(text))).value === text, text.slice(-20)).toBe(true);
});

/** Zstandard: a frame to skip, a frame's header, and blocks that are raw or repeat one byte. */
const zstd = (...blocks) =>
  Buffer.concat([Buffer.from('502a4d1802000000000028b52ffd0038', 'hex'), ...blocks]);
const blockStart = (size, type, last) =>
  Buffer.from(Uint32Array.of(size * 8 + type * 2 + last).buffer, 0, 3);
const zip = (files) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])),
  );

test('Zstandard is opened past a skippable frame', async () => {
  expect((await decode(zstd(blockStart(7, 0, 1), Buffer.from('1. c4 *')))).value).toBe('1. c4 *');
});

test('each file of a zip is read by itself, and clutter is passed over', async () => {
  const { value } = await decode(
    zip({
      'week/a.pgn': '1. c4',
      '__MACOSX/week/._a.pgn': 'junk',
      'README.txt': 'thanks for reading',
      'week/b.csv': `id,fen\nx,${ROOKS}`,
      'week/c.pgn': '1. g3',
      'logo.png': '\0'.repeat(99),
    }),
  );
  expect(outcomes(value)).toEqual([after('c4'), ROOKS, after('g3')]);
});

const MEGABYTE = gzipSync(Buffer.alloc(2 ** 20, 'a'));
const zipOfSize = (size) => {
  const bytes = Buffer.from(zipSync({ 'a.pgn': randomBytes(2 ** 20) }));
  bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
  return bytes;
};

test.each([
  [/^The input is larger than the limit of 256 MB/, () => new Uint8Array(2 ** 28 + 1)],
  [/Unpacked.*256 MB/, () => Buffer.concat(Array(9000).fill(MEGABYTE))],
  [
    /Unpacked.*256 MB/,
    () =>
      zstd(
        ...Array(90_000)
          .fill([...blockStart(2 ** 17, 1, 0), 97])
          .map((block) => Buffer.from(block)),
      ),
  ],
  [/Unpacked.*256 MB/, () => zipOfSize(2 ** 29)],
  [/5,000,000 records/, () => Buffer.alloc(16 * 5_000_001, '8/8/8/8/8/8/8/8\n')],
  [/gzip archive is damaged/, () => gzipSync(LONG).subarray(0, 200)],
  [/zip archive is damaged/, () => zip({ 'a.pgn': SHORT }).subarray(0, 50)],
  [/Zstandard archive is damaged/, () => zstd(blockStart(70, 0, 1), Buffer.from('1. c4 *'))],
  [/spreadsheet/, () => zip({ '[Content_Types].xml': '<a/>', 'xl/workbook.xml': '<b/>' })],
  [/b.gz: This is a gzip archive/, () => zip({ 'a.pgn': SHORT, 'b.gz': MEGABYTE })],
  [
    /Polyglot/,
    () => Buffer.from('1122334455667788031c000100000000aa2233445566778802db000900000000', 'hex'),
  ],
  [/not a text file/, () => Uint8Array.from({ length: 500 }, (_, i) => i * 7)],
])('bytes %# are refused: %s', async (cause, bytes) => {
  expect((await decode(bytes())).message).toMatch(cause);
});

test('too many records are refused before any is read', () => {
  expect(outcomes('e4\n'.repeat(5_000_001))).toEqual([expect.stringMatching(/5,000,000 records/)]);
});
