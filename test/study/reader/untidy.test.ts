// Input as it comes from articles, spreadsheets, mail and other programs.
import { expect, test } from 'vitest';
import { makeGamePgn } from '../../../src/study/notation/pgn/write';
import { Collection } from '../../../src/study/reader/collection';
import { Splitter } from '../../../src/study/reader/split';
import { after, outcomes, read } from '../../support/reader';

const A = 'r3k3/8/8/8/8/8/4P3/4K2R b Kq - 3 9';
const BOARD = '6k1/5ppp/8/8/8/8/8/1R4K1';
const EPD = `${BOARD} w - -`;
const B = `${EPD} 0 1`;
const OPEN = after('e4 e5');
const linkTo = (fen) => `https://lichess.org/analysis/${fen.replaceAll(' ', '_')}`;

const expectClean = (text, fens) =>
  expect(read(text)).toMatchObject(fens.map((fen) => ({ fen, warnings: [] })));

test.each([
  '6k15ppp88881R4K1',
  '6k1\\5ppp\\8\\8\\8\\8\\8\\1R4K1 w',
  '6k1/5p',
  'RNBQKBNR w',
  'w KQkq - 0 1',
  'bm Rb8; id "x";',
  '#N/A',
  '{oops',
  '...',
])('the garbled line %j is refused first, in the middle and last', (garbled) => {
  for (const at of [0, 1, 2]) {
    const records = read([A, B].toSpliced(at, 0, garbled).join('\n\n'));
    expect(records.map(({ fen }) => fen)).toEqual([A, B].toSpliced(at, 0, undefined));
    expect(records[at].line).toBe(2 * at + 1);
  }
});

test.each([
  `1.${A}\n2.${B}`,
  `#1 ${A}\n#2 ${B}`,
  `${A}, ${B}`,
  `${A};${B}`,
  `${A}\t${B}`,
  `${A} id "a ${B}"; ${EPD} id "b";`,
  `["${A}", "${B}"]`,
  `[\n  "${A}",\n  "${B}"\n]`,
  `{"type":"position","fen":"${A}"}\n{"fen": "${B}", "line": 2}`,
  `${A.replace(' b', '\nb')}\n${EPD}\n0 1`,
  `${A} (a draw)\n${B} - mate in one`,
  `"${A} id ""a"";"\n"${EPD} id ""b"";"`,
  `\x1b[32m${A}\x1b[0m\n${B}`,
  `> ${A}\n>\n> ${B}`,
  `Look: ${linkTo(A)}.\n[this](${linkTo(B)}) too`,
  `${linkTo(A)}#explorer ${linkTo(B).replaceAll('_', '%2520')}`,
  `${A} # ${linkTo(OPEN)}\n${B}`,
  `name,fen\nTal, M,${A}\n${B}`,
  `id,fen\n1,="${A}"\n2,'${B}`,
  `id,fen,note\n1,${A},"open\n2,${B},5"`,
  `id,fen,note\n1,${A}, "two\nlines"\n2,${B},x`,
  `id,fen\n1,${A}\n\nname,note,fen\nx,y,${B}`,
  `Title,\nid,fen\n1,${A}\n2,${B}`,
])('%j is two positions', (text) => {
  expectClean(text, [A, B]);
});

test.each([`Black to move: ${BOARD}`, `${BOARD} (Black to play)`, `fen,turn\n${BOARD},b`])(
  '%j gives the side to move',
  (text) => {
    expectClean(text, [`${BOARD} b - - 0 1`]);
  },
);

test.each([`${EPD} bm Rb8, Rb7;`, `${B}\tbm Rb8 Rb7`, `n;epd\n1;${EPD} noop; bm Rb8 Rb7;`])(
  'a delimiter loses no operation of %j',
  (text) => {
    expect(read(text)).toMatchObject([{ ops: { bm: ['Rb8#', 'Rb7'] } }]);
  },
);

test.each([`fen\ngarbled\n${B}`, `id,position\na,garbled\nb,${B}`, `\na,6k1/5p\nb,${B}`])(
  'the first row of %j is refused',
  (text) => {
    expect(read(text)).toMatchObject([{ line: 2, message: expect.any(String) }, { fen: B }]);
  },
);

test('a header of unknown names is reported, as it may be a row', () => {
  const [first] = new Splitter(`a,garbled\nb,${B}`).pieces();
  expect(first).toEqual({ kind: 'title', text: 'a,garbled', line: 1 });
});

test.each([
  `${OPEN}\nNf3 Nc6`,
  `${OPEN}\n1. Nf3 Nc6`,
  `${OPEN}\n\n2. Nf3 Nc6`,
  `FEN: ${OPEN}\nMoves: 2. Nf3 Nc6`,
  '1. e4 e5 2. ♘ f3 ♞ c6',
  '1. e2 - e4 e7 - e5 2. N f3 Nc6',
  '1.e4 e5 2.Nf3N (D) Nc6 White resigns 0-1.',
  '1. e4 e5 (RR 1... e6) 2. Nf3 (≤2. f4) (>=2. d4) Nc6',
  '1. e4 e5 2. Nf3 ; 1. d4 is safer :)\nNc6',
  '**1.e4** e5 **2.Nf3 Nc6**',
  'Game 3: 1. e4 e5 2. Nf3\nNc6',
  'Chapter 1: 1.e4 e5\n1. e4 e5 2. Nf3 Nc6',
  'My games, PGN\n[Event "x"]\n\n1. e4 e5 2. Nf3 Nc6',
  '[Event "a\nb"]\n[White Elo "1"]\n[Año "2"]\n[Black "c"]\n\n1. e4 e5 2. Nf3 Nc6',
  'id,moves\n1,1. e4, e5, 2. Nf3, Nc6',
  'url,pgn\nhttps://www.chess.com/game/live/1,1. e4 e5 2. Nf3 Nc6',
])('%j is one game', (text) => {
  expectClean(text, [after('e4 e5 Nf3 Nc6')]);
});

test.each([
  'Open game: 1.e4 e5\nClosed game: 1.d4',
  '1. Tal - Keres\n1. e4 e5 1-0\n2. Tal - Euwe\n1. d4',
  '(1) Tal,M - Keres,P [C20]\nRiga\n\n1.e4 e5\n\n(2) Tal,M - Euwe,M [A40]\nRiga\n\n1.d4',
  `Tal vs Keres\n${after('e4')}\n1... e5\n\nTal vs Euwe\n${after('')}\n1. d4`,
])('the headings of %j divide two games', (text) => {
  expectClean(text, [OPEN, after('d4')]);
});

test('variations may stand in square brackets, and be divided by semicolons', () => {
  const [{ game }] = read('1.e4 [1.d4 d5; 1.c4] 1...e5');
  expect(makeGamePgn(game)).toContain('\n1. e4 ( 1. d4 d5 ) ( 1. c4 ) 1... e5 *\n');
});

test.each([
  ['1. e4 e5; Nf3; Nc6', /read as one comment/],
  ['[PlyCount "40"]\n\n1. e4 e5', /cut short.*2 of its 40/],
  [`[Event "x"]\nFEN "${after('e4')}"]\n\n1... e5`, /FEN tag lacks/],
  [`fen,moves\n${OPEN},1. d4 d5 2. c4 e6`, /moves beside the FEN were left out/],
])('%j says what it left out', (text, warning) => {
  expect(read(text)).toMatchObject([{ fen: OPEN, warnings: [expect.stringMatching(warning)] }]);
});

test.each([
  ['1. e4 e5 2. Nf3 N c6', [/ambiguous: Nc6 or c6/]],
  [`[FEN "${OPEN}"]\n\nA fine game.\n\n1. Nf3`, [/"A" is not a move/]],
  ['1. e4 {open 1-0\n\n1. d4 {closed} *', [/never closed/, after('d4')]],
])('%j is not misread', (text, expected) => {
  expect(outcomes(text)).toEqual(expected.map((outcome) => expect.stringMatching(outcome)));
});

test('an N glued to a move marks a novelty', () => {
  expectClean('1.e4 e5 2.Nf3N a6', [after('e4 e5 Nf3 a6')]);
});

test("a row's FEN may stand within its moves", () => {
  expect(read(`fen,pgn\n${OPEN},1. e4 e5 2. Nf3`)).toMatchObject([
    { fen: OPEN, ply: 2, moves: ['e2e4', 'e7e5', 'g1f3'] },
  ]);
});

test('a game past its size limit spoils no other', () => {
  expect(outcomes(`1. e4 ${'$1 '.repeat(2 ** 21)}\n\n[Event "x"]\n1. d4`)).toEqual([
    expect.stringMatching(/limit of 4 MB/),
    after('d4'),
  ]);
});

// Time that grew with the square of the length would pass the test's time limit.
test.each(['\r', '{}', '{a} '])('a long run of %j is read at once', (unit) => {
  expect(outcomes(`${unit.repeat(100_000)} \n1. d4`)).toEqual([after('d4')]);
});

test('a record with no name is listed by its text or its first moves', () => {
  const collection = new Collection('8/8/8 w\n1. e4 e5 1-0');
  collection.advance(1, () => 0);
  expect(collection.rowsAt([0, 1]).map(({ detail }) => detail)).toEqual([
    '8/8/8 w',
    '1.e4 e5 · 1-0 · 1 move',
  ]);
});
