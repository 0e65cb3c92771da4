import { expect, test } from 'vitest';
import { START } from '../../support/positions';
import { after, offered, outcomes, read } from '../../support/reader';

const BOARD = 'r3k3/8/8/8/8/8/4P3/4K2R';
const FEN = `${BOARD} b Kq - 3 9`;
const SHORT = `${BOARD} w - - 0 1`;

test.each([
  [`"${FEN}"`, FEN],
  [`“${FEN}”`, FEN],
  [`\`\`\`\n${FEN}\n\`\`\``, FEN],
  [`\ufeff${FEN.replaceAll(' ', '\u00a0')}\u200b\r\n`, FEN],
  [FEN.replaceAll(' ', '\t'), FEN],
  [FEN.replaceAll(' ', '_'), FEN],
  [FEN.replaceAll('/', ' / '), FEN],
  [FEN.replace('-', '–'), FEN],
  [`FEN: ${FEN}.`, FEN],
  [`12. ${FEN}`, FEN],
  [`position fen ${FEN}`, FEN],
  [`[FEN "${FEN}"]`, FEN],
  [`${FEN} # a note`, FEN],
  [`My positions\n\n# note\n% note\n// note\n${FEN}`, FEN],
  [`${BOARD} B K--q - 3 9`, FEN],
  [`${BOARD} b Ha - 3 9`, FEN],
  [`${BOARD} b qK 3 9`, FEN],
  [`${BOARD} b Kq - hmvc 3; fmvn 9;`, FEN],
  [`${BOARD} w 0 - 0 1`, SHORT],
  [`${BOARD} w bm Kd2;`, SHORT],
  [`${BOARD} w - - 0`, SHORT],
])('%j loads', (text, fen) => {
  expect(read(text)).toMatchObject([{ fen, warnings: [] }]);
});

test.each([
  [BOARD, SHORT, /No side to move/],
  [`${BOARD} Kq - 3 9`, FEN.replace(' b ', ' w '), /No side to move/],
  ['4k3/8/8/8/8/8/8/K3R3', '4k3/8/8/8/8/8/8/K3R3 b - - 0 1', /so Black moves/],
  [`${BOARD} b KQq - 3 9`, FEN, /right Q was dropped/],
  ['r4k1r/8/8/8/8/8/8/R4K1R w Kk', 'r4k1r/8/8/8/8/8/8/R4K1R w - - 0 1', /right K was dropped/],
  [`${BOARD} w - a6 0 1`, SHORT, /a6 was dropped/],
  [`${BOARD} w - - 0 0`, SHORT, /number 0 was read as 1/],
  [`${BOARD} w - - fmvn 0;`, SHORT, /number 0 was read as 1/],
  [`${BOARD} w - - bm Ke3; id "x";`, SHORT, /"Ke3" is not a legal move/],
  [`${BOARD} w - - dm soon;`, SHORT, /needs a count/],
  [`${BOARD} w - - id "open`, SHORT, /no closing quote/],
])('%j is repaired', (text, fen, repair) => {
  const [entry] = read(text);
  expect(entry.fen).toBe(fen);
  expect(entry.warnings[0]).toMatch(repair);
});

test('a missing side can be switched', () => {
  expect(offered(read(BOARD)[0])).toEqual({ 'Black to move': `${BOARD} b - - 0 1` });
});

const CHECK = '4k3/8/8/8/8/8/8/K3R3';
const PASSED = '4k3/8/8/2Pp4/8/8/8/4K3 w -';
const BY_HAND = { 'Mend it on a board': 'by hand' };

test.each([
  [`${CHECK} w - - 4 7; id "x"`, /Black is in check/, { 'Black to move': `${CHECK} b - - 4 7` }],
  [
    `${PASSED} d5`,
    /rank 6.*d6/,
    { 'Use d6': `${PASSED} d6 0 1`, 'No en passant': `${PASSED} - 0 1` },
  ],
  [`${BOARD} w Kx - 0 1`, /Castling.*"Kx"/, { 'Load without castling': SHORT }],
  [`${BOARD} w - - none 1`, /halfmove clock.*"none"/, { 'Use 0': SHORT }],
  [`${BOARD} w - - 0 1st`, /move number.*"1st"/, { 'Use 1': SHORT }],
  ['8/8/8/8/8/8/8/4K3 w', /Black has no king/, BY_HAND],
  ['4k3/8/8/8/8/8/8/p3K3 w', /pawn stands on a1/, BY_HAND],
  ['4k3/8/8/8/8/P7/PPPPPPPP/4K3 w', /9 pawns/, BY_HAND],
  [
    '1r2k3/8/8/8/8/8/8/1R2K3 w Bb -',
    /Chess960/,
    { 'Load without castling': '1r2k3/8/8/8/8/8/8/1R2K3 w - - 0 1' },
  ],
  [
    'bbrkrqnn/pppppppp/8/8/8/8/PPPPPPPP/BBRKRQNN w KQkq -',
    /Chess960/,
    { 'Load without castling': expect.any(String) },
  ],
  [`${BOARD}[Qn] w - - 0 1`, /Crazyhouse/, {}],
  [`${BOARD}/Qn w - - 0 1`, /Crazyhouse/, {}],
  [`${BOARD} w - - 3+2 0 1`, /Three-check/, {}],
  ['r3k3/8/8/4K2R w - -', /4 ranks/, {}],
  ['t3k3/8/8/8/8/8/4P3/4K2T w', /"t" on rank 8.*English/, {}],
  ['r3k*/8/8/8/8/8/4P3/4K2R w', /"\*" on rank 8/, {}],
  ['Dear diary', /"Dear diary" is not a FEN/, {}],
  [' \n', /no position/, {}],
])('%j is refused', (text, cause, offers) => {
  const [fault, ...others] = read(text);
  expect(fault.message).toMatch(cause);
  expect(offered(fault)).toEqual(offers);
  expect(others).toEqual([]);
});

test.each([
  ['bm e2e4 Rh8 + !; am 0-0?; dm 3;', { bm: ['e4', 'Rh8+'], am: ['O-O'], dm: 3 }],
  ['pv 1.Rh8+ Kd7 2.Rxa8; id plain words', { pv: ['Rh8+', 'Kd7', 'Rxa8'], id: 'plain words' }],
  ['c0 "a; bm e4;"; zz 1 2; noop;', { c0: 'a; bm e4;', zz: '1 2', noop: '' }],
  ['bm e4 id "tight" c0 "fit"', { bm: ['e4'], id: 'tight', c0: 'fit' }],
  ['id "two\nlines";', { id: 'two lines' }],
  ['id "C:\\"; c0 "a \\"b\\" c";', { id: 'C:\\', c0: 'a "b" c' }],
])('the operations %j', (text, ops) => {
  const entries = read(`${BOARD} w K - ${text}`);
  expect(entries.map((entry) => [entry.ops, entry.warnings])).toEqual([[ops, []]]);
});

test('a bad record is reported with its line, and the rest load', () => {
  const text = `Set one\r\n${FEN}\r\nnonsense\r\n\r\nRook endings\r\n8/8/8 w\r\n# x\r\n"${SHORT}"\r\n1. e4 *\r\n${START}`;
  expect(read(text).map(({ line, fen }) => [line, fen])).toEqual([
    [2, FEN],
    [3, undefined],
    [6, undefined],
    [8, SHORT],
    [9, after('e4')],
    [10, START],
  ]);
});

test.each([
  [`id,FEN,note\na,${FEN},x\nb,"${SHORT}","y, z"`],
  [`Title\n\nid;fen\r\na;${FEN}\r\n;\r\nb;${SHORT}\r\n`],
  [`sep=;\n"Name";"Start position"\n"a";"${FEN}"\n"b";"${SHORT}"`],
  [`note\tid\tepd\n"two\nlines"\ta\t${FEN}\n\tb\t${SHORT}`],
  [`a,${FEN},1500\nb,${SHORT},1600`],
  [`id, fen\na, "${FEN}"\nid, fen\nb, "${SHORT}"`],
  [`| id | fen |\n|---|---|\n| a | ${FEN} |\n| b | ${SHORT} |`],
])('the table %j', (text) => {
  expect(read(text).map(({ id, fen, warnings }) => [id, fen, warnings])).toEqual([
    ['a', FEN, []],
    ['b', SHORT, []],
  ]);
});

test("a table's moves make a game, follow its FEN, or lead to it", () => {
  expect(outcomes('eco\tpgn\nB00\t1. e4\nA40\t1. d4 e6')).toEqual([after('e4'), after('d4 e6')]);
  expect(outcomes('moves\ne4 e5\nd4 d5')).toEqual([after('e4 e5'), after('d4 d5')]);
  expect(outcomes(`${FEN},+35\n${SHORT},-1`)).toEqual([FEN, SHORT]);
  expect(read(`FEN,Moves\n${SHORT},e2e4 a8a1`)).toMatchObject([
    { fen: SHORT, moves: ['e2e4', 'a8a1'], ply: 0 },
  ]);
  expect(read(`fen,moves\n${after('e4')},1. e4`)).toMatchObject([{ start: START, ply: 1 }]);
});

test('a bad row keeps its line, and an open quote spoils no other row', () => {
  const rows = read(`id,fen\n"a\nb",${FEN}\nc,\n"d,${FEN}\n"e",${SHORT}\nf,8/8`);
  expect(rows.map(({ line, fen }) => [line, fen])).toEqual([
    [2, FEN],
    [4, undefined],
    [5, undefined],
    [6, SHORT],
    [7, undefined],
  ]);
});

test.each([
  [`https://lichess.org/analysis/${FEN.replaceAll(' ', '_')}`, FEN],
  [`lichess.org/editor/${FEN.replaceAll(' ', '%20')}?color=white`, FEN],
  [`https://lichess.org/analysis/fromPosition/${encodeURIComponent(FEN)}`, FEN],
  [`https://lichess.org/editor?fen=${FEN.replaceAll(' ', '+')}`, FEN],
  [`https://lichess.org/analysis/${START.replaceAll(' ', '_')}`, START],
  [`<https://www.chess.com/analysis?tab=x&fen=${encodeURIComponent(FEN)}&flip=true>`, FEN],
  [
    `https://www.chess.com/analysis?pgn=${encodeURIComponent('[White "A"]\n\n1. e4 e5 *')}`,
    after('e4 e5'),
  ],
  ['https://lichess.org/analysis/pgn/f3_e5_g4_Qh4#', after('f3 e5 g4 Qh4')],
  ['https://lichess.org/analysis/pgn/d4_d5#2', after('d4 d5')],
  ['http://localhost:4747/#/analyse?algorithm=bstar&moves=e2e4,e7e5&ply=1', after('e4')],
  ['https://lichess.org/analysis', /holds no position/],
  ['https://lichess.org/AbCd1234/black', /holds no position.*copy the PGN/],
  ['https://www.chess.com/analysis/game/live/1?tab=review', /holds no position/],
  [`https://lichess.org/analysis/kingOfTheHill/${FEN}`, /King of the Hill/],
  [`https://lichess.org/analysis/chess960/${FEN}`, /Chess960/],
  ['https://lichess.org/analysis/pgn/e4_e4', /"e4" is not a legal move/],
  ['https://lichess.org/analysis/%E0%A4/8/8', /ranks/],
  [`https://lichess.org/analysis/pgn/${'e4_'.repeat(40_000)}`, /longer than the limit/],
])('link %#', (link, expected) => {
  expect(outcomes(link)).toEqual([
    expected instanceof RegExp ? expect.stringMatching(expected) : expected,
  ]);
});
