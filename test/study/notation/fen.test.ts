import { Chess } from 'chess.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { legalMoves } from '../../../src/engine/chess/movegen';
import { makeCsv } from '../../../src/study/notation/csv';
import { parsePosition } from '../../../src/study/notation/epd';
import { parseTypedMove } from '../../../src/study/notation/move-text';
import { makeUci } from '../../../src/study/notation/moves';
import { boardAt, KIWIPETE } from '../../support/positions';

const ROOK = '4k3/8/8/8/8/8/8/R3K3';

test.each([
  ['two fields', `${ROOK} b`, `${ROOK} b - - 0 1`, 0],
  ['four fields', `${ROOK} w Q -`, `${ROOK} w Q - 0 1`, 0],
  ['six fields, spaced oddly', `  ${ROOK}\tw  Q - 7 31 `, `${ROOK} w Q - 7 31`, 0],
  ['EPD counters', `${ROOK} w - - hmvc 3; fmvn 9; c0 "a; b";`, `${ROOK} w - - 3 9`, 0],
  ['counters before operations', `${ROOK} w - - 3 9 ;D1 15`, `${ROOK} w - - 3 9`, 0],
  ['no side', ROOK, `${ROOK} w - - 0 1`, 1],
  ['rights without rooks', `${ROOK} w KQq -`, `${ROOK} w Q - 0 1`, 2],
  ['en passant with no kind', '4k3/8/8/8/P7/8/8/4K3 b - a3', '4k3/8/8/8/P7/8/8/4K3 b - - 0 1', 0],
  [
    'en passant by a pinned pawn',
    '8/8/8/K2pP2r/8/8/8/7k w - d6',
    '8/8/8/K2pP2r/8/8/8/7k w - - 0 1',
    0,
  ],
  [
    'en passant with no victim',
    '4k3/8/8/4P3/8/8/8/4K3 w - d6',
    '4k3/8/8/4P3/8/8/8/4K3 w - - 0 1',
    1,
  ],
  [
    'unreachable: a triple check',
    '4k3/8/5N2/1B6/8/8/8/K3R3 b',
    '4k3/8/5N2/1B6/8/8/8/K3R3 b - - 0 1',
    0,
  ],
  [
    'unreachable: stacked pawns',
    '4k3/P7/P7/P7/P7/P7/P7/4K3 w',
    '4k3/P7/P7/P7/P7/P7/P7/4K3 w - - 0 1',
    0,
  ],
])('loads %s', (_, text, fen, warnings) => {
  const { value } = parsePosition(text);
  expect(value.fen).toBe(fen);
  expect(value.warnings).toHaveLength(warnings);
});

test.each([
  ['', /no position/],
  ['hello', /not a FEN/],
  ['8/8/8/8/8/8/8/4K3 w', /Black has no king/],
  ['4k3/8/8/8/8/8/8/K3K3 w', /White has 2 kings/],
  ['4k3/8/8/8/8/8/8/K3R3 w', /Black is in check, but it is White's move/],
  ['8/8/8/8/8/8/8/Kk6 w', /kings stand next to each other/],
  ['P3k3/8/8/8/8/8/8/4K3 w', /pawn stands on a8/],
  ['7k/8/8/8/QQQQQ3/QQQQQ3/8/K7 b', /impossible material/],
  ['4k3/8/8/8/8/8/4K3 w', /7 ranks/],
  ['4k3/8/8/8/8/8/8/4K4 w', /Rank 1 has 9 squares/],
  ['4k3/8/8/8/8/8/8/3SK3 w', /"S" on rank 1/],
  [`${ROOK} x`, /side to move/],
  [`${ROOK} w X`, /Castling/],
  [`${ROOK} w - e4`, /rank 6/],
  [`${ROOK} w - - -1 1`, /halfmove/],
  [`${ROOK} w - - 0 1 2`, /six fields/],
])('refuses %j', (text, cause) => {
  expect(parsePosition(text).message).toMatch(cause);
});

test('a damaged FEN is refused, or has the moves that chess.js gives it', () => {
  const edit = fc.tuple(fc.nat(KIWIPETE.length), fc.constantFrom(...'kKqQpPrRn138/ -wb'));
  const property = fc.property(fc.array(edit, { maxLength: 3 }), (edits) => {
    const read = parsePosition(
      edits.reduce(
        (text, [at, letter]) => text.slice(0, at) + letter + text.slice(at + 1),
        KIWIPETE,
      ),
    );
    if (!read.ok) return void expect(read.message).toMatch(/\.$/);
    const expected = new Chess(read.value.fen).moves({ verbose: true }).map(({ lan }) => lan);
    expect(legalMoves(boardAt(read.value.fen)).map(makeUci).sort()).toEqual(expected.sort());
  });
  fc.assert(property, { seed: 6, numRuns: 500 });
});

const TYPING = 'r3k3/1P6/8/8/8/2p5/1P1B4/1N2K2R w K - 0 1';
test.each([
  ['bxc3', 'b2c3'],
  ['Bxc3', 'd2c3'],
  ['nc3', 'b1c3'],
  ['12. Nb1-a3!?', 'b1a3'],
  ['0-0', 'e1g1'],
  ['b8N', 'b7b8n'],
  ['bxa8=r+', 'b7a8r'],
  ['b8', /ambiguous/],
  ['Sc3', /not a legal move for White/],
  ['O-O-O', /not a legal move/],
])('the typed move %s', (text, expected) => {
  const move = parseTypedMove(boardAt(TYPING), text);
  expect(move.ok ? makeUci(move.value) : move.message).toMatch(expected);
});

test('text stays text in a CSV, and numbers stay numbers', () => {
  expect(
    makeCsv({
      columns: ['a', 'b'],
      rows: [
        ['=1+1', -5],
        ['x,"y"', null],
      ],
    }),
  ).toBe('a,b\n\'=1+1,-5\n"x,""y""",\n');
});
