import { expect, test } from 'vitest';
import { makeGamePgn } from '../../../src/study/notation/pgn/write';
import { Collection } from '../../../src/study/reader/collection';
import { START } from '../../support/positions';
import { after, offered, outcomes, read } from '../../support/reader';

const ITALIAN = 'e4 e5 Nf3 Nc6 Bc4 Bc5 O-O';

test.each([
  ITALIAN,
  '1.e4 e5 2.Nf3 Nc6 3.Bc4 Bc5 4.0-0 1–0',
  '1. e2-e4 e7–e5 2. Ng1-f3 Nb8c6 3. Bf1-c4 Bf8-c5 4. O—O ½-½',
  'e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1',
  '1. e4 e52. Nf3 Nc63.Bc4 Bc54. O-O',
  'position startpos moves e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1h1',
  '1. ♙e4 ♟\ufe0ee5 2. ♘f3 ♞c6 3. ♝c4 ♗c5 4. o-o',
  '1 e4 e5 2 nf3 nc6 3 bc4 bc5 4 0 - 0',
  '1) e4, e5 2) Nf3, Nc6 3) Bc4, Bc5 4) OO',
  '1. e4 1... e5 7. Nf3 2…Nc6 3. Bc4 3. ... Bc5 99.O-O',
  '1.e4!! e5?! 2.Nf3 $14 += Nc6± 3.Bc4 N Bc5 +/- 4.O-O+- (=) *',
  '{ Start } 1. e4 { a (b) [c] 1-0 } e5 ; rest (\n2. Nf3 Nc6\n\n% escape\n3. Bc4 Bc5 4. O-O * {end}',
  '1. e4 (1. d4 d5 (1... -- 2. c4) 2. c4 1-0) (1. c4) e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O',
  `"1. e4 e5 2. Nf3 Nc6\r\n3. Bc4 Bc5 4. O-O"`,
  `"[Event "x"]\n[Site "y"]\n\n${ITALIAN}"`,
  `"[Event ""x""]\n\n${ITALIAN}"`,
  `[pgn][Event "x"] ${ITALIAN} *[/pgn]`,
  `Greco – NN, Rome 1620\n\n${ITALIAN}`,
  'Game 3: 1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O',
  `[Event "x"]\n\n[Variant "From Position"]\n[FEN "${after('e4')}"]\n1... e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O`,
  `${after('e4 e5')}\n2. Nf3 Nc6 3. Bc4 Bc5 4. O-O`,
  `${after('e4 e5')} moves g1f3 b8c6 f1c4 f8c5 e1g1`,
  `[Event "x"]\n\n1. e4 e5 {quoting\n[Event "y"]\n1. d4 ${START}} 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O`,
])('%j loads', (text) => {
  expect(read(text)).toMatchObject([{ fen: after(ITALIAN), warnings: [] }]);
});

const PAWNS = '1n2k3/P7/8/3pP3/8/8/8/4K3 w - d6 0 1';
test.each([
  ['a8Q', 'a8=Q'],
  ['a8(R)', 'a8=R'],
  ['a8/B', 'a8=B'],
  ['axb8♘', 'axb8=N'],
  ['a7b8q+', 'axb8=Q+'],
  ['a:b8=q', 'axb8=Q+'],
  ['exd6 e.p.', 'exd6'],
  ['exd6ep', 'exd6'],
  ['ed6', 'exd6'],
])('the pawn move %s', (text, san) => {
  expect(outcomes(`[SetUp "1"][FEN "${PAWNS}"] 1. ${text} *`)).toEqual([after(san, PAWNS)]);
});

test('tags keep their text', () => {
  const [{ game, title }] = read(
    '[Event "The "big" one"]\n[white "A \\"B\\" C"]\n[Black “D”]\n[Site "C:\\"]\n1. e4 0-1',
  );
  expect(game.tags).toEqual({
    Event: 'The "big" one',
    White: 'A "B" C',
    Black: 'D',
    Site: 'C:\\',
    Result: '0-1',
  });
  expect(title).toBe('A "B" C – D');
});

test.each([
  '[Event "a"]\n1. e4 e5 1-0\n[Event "b"]\n1. d4 0-1',
  '[Event "a"] 1. e4 e5 1-0[Event "b"] 1. d4',
  '[Event "a"]\n\n1. e4 e5\n[Event "b"]\n\n1. d4',
  '1. e4 e5 1/2-1/2 1. d4 *',
  '1. e4 e5\n1. d4',
  'e4 e5 *\nd4',
  'First game\n1. e4 e5\n\nSecond game\n1. d4',
  '[Event "a"]\n1. e4 e5 1-0\nA heading\n[Event "b"]\n1. d4',
])('%j is two games', (text) => {
  expect(outcomes(text)).toEqual([after('e4 e5'), after('d4')]);
});

test('lines of unnumbered moves are one game if they can be, and otherwise one each', () => {
  expect(outcomes('e4 e5\nd4 d5')).toEqual([after('e4 e5 d4 d5')]);
  expect(outcomes('e4 e5\ne4 c5')).toEqual([after('e4 e5'), after('e4 c5')]);
});

test.each([
  ['1. e4 (1. Ke2 e5) e5', /variation was cut short.*"Ke2"/],
  ['1. e4 (see diagram) e5', /variation was cut short/],
  ['12. e4 e5', /numbered from 12/],
  ['1. e4 e5; 2. Nf3 Nc6', /read as one comment/],
  ['1. e4 e5 {open 2. Nf3 {closed}', /read as one comment/],
  ['[White "A]\n1. e4 e5', /White tag lacks/],
  ['[SetUp "1"]\n1. e4 e5', /no FEN tag/],
])('%j loads with a warning', (text, warning) => {
  expect(read(text)).toMatchObject([
    { fen: after('e4 e5'), warnings: [expect.stringMatching(warning)] },
  ]);
});

const BEFORE = { 'Load the moves before it': after('e4 e5') };
const KNIGHTS = 'd4 d5 Nf3 Nf6';

test.each([
  ['1. e4 e5 2. Ke3 Nc6', /At move 2\. "Ke3" is not a legal move for White/, BEFORE],
  ['1. e4 e5 2. Nf9 Nc6', /"Nf9" is not a move/, BEFORE],
  ['1. e4 e5 2. xd4', /"xd4"/, BEFORE],
  ['1. e4 e5 oops 2. Nf3', /"oops" is not a move/, BEFORE],
  ['1. e4 e5\noops\n2. Nf3', /"oops" is not a move/, BEFORE],
  ['1. e4 e5 2. -- Nc6', /null move/, BEFORE],
  ['1. e4 e5 2. N@f3', /Crazyhouse/, BEFORE],
  ['1. e4 e5 2. N-KB3', /descriptive/, BEFORE],
  ['1. e4 e5 (1... c5 2. Nf3', /never closed/, BEFORE],
  ['1. e4 e5 {note 2. Nf3', /never closed/, BEFORE],
  ['1. e4 e5 ) 2. Nf3', /closes no variation/, BEFORE],
  ['1. e4 e5 2. bc4 Nc6', /"bc4"/, { 'Play Bc4': after('e4 e5 Bc4 Nc6'), ...BEFORE }],
  [
    `${KNIGHTS} Nd2 e6`,
    /ambiguous: Nbd2 or Nfd2/,
    {
      'Play Nbd2': after(`${KNIGHTS} Nbd2 e6`),
      'Play Nfd2': after(`${KNIGHTS} Nfd2 e6`),
      'Load the moves before it': after(KNIGHTS),
    },
  ],
  [
    '1. e4 e5 2. Sf3 Dh4',
    /"Sf3".*English letters/,
    { 'Read as German': after('e4 e5 Nf3 Qh4'), ...BEFORE },
  ],
  [
    '1. e4 e5 2. Re2 Fc5',
    /"Fc5".*English letters/,
    { 'Read as French': after('e4 e5 Ke2 Bc5'), ...BEFORE },
  ],
  ['1. Cf3', /English letters/, { 'Read as French/Spanish/Italian': after('Nf3') }],
  ['1. Pf3 Pf6', /"Pf3".*English letters/, { 'Read as Dutch': after('Nf3 Nf6') }],
  ['Кf3 Кf6', /English letters/, { 'Read as Russian': after('Nf3 Nf6') }],
  ['[Variant "Fischerandom"] 1. e4', /Chess960/, {}],
  ['[Variant "atomic"] 1. e4', /Atomic/, {}],
  ['[Variant "Najdorf"] 1. e4', /Najdorf/, { 'Read as standard chess': after('e4') }],
  [
    '[FEN "4k3/8/8/8/8/8/8/K3R3 w"] Kd8',
    /FEN tag.*in check/,
    { 'Black to move': '3k4/8/8/8/8/8/8/K3R3 w - - 1 2' },
  ],
])('%j is refused', (text, cause, offers) => {
  const [fault, ...others] = read(text);
  expect(fault.message).toMatch(cause);
  expect(offered(fault)).toEqual(offers);
  expect(others).toEqual([]);
});

test.each(['2. Ke3 1-0', '{never closed 1-0', '(1... c5 1-0', '2. Sf3'])(
  'a game with %j is reported at that line, and its neighbours load',
  (fault) => {
    const game = (moves) => `[Event "x"]\n\n1. e4 {a}\ne5 ${moves}\n\n`;
    expect(
      read(game('*') + game(fault) + game('2. d4 *')).map(({ line, fen }) => [line, fen]),
    ).toEqual([
      [1, after('e4 e5')],
      [9, undefined],
      [11, after('e4 e5 d4')],
    ]);
  },
);

test.each([
  [`1. e4 ${'(1. d4 '.repeat(201)}${')'.repeat(201)}`, /nested deeper than the limit of 200/],
  [`1. ${'Nf3 Nf6 Ng1 Ng8 '.repeat(3001)}`, /limit of 12,000 plies/],
  [`1. e4 {${'x'.repeat(2 ** 22)}}`, /limit of 4 MB/],
  [`${START} c0 "${'x'.repeat(100_000)}"`, /limit of 100,000 characters/],
])('input %# is past a limit', (text, cause) => {
  expect(outcomes(text)).toEqual([expect.stringMatching(cause)]);
});

test('comments, glyphs and variations are kept', () => {
  const [{ game }] = read('{a} 1. e4! {b} (1. d4 $14 -- 2. c4) 1... e5');
  expect(makeGamePgn(game)).toContain(
    '\n{ a } 1. e4 $1 { b } ( 1. d4 $14 1... -- 2. c4 ) 1... e5 *\n',
  );
});

test('a collection is searched by words, by number and for problems', () => {
  const games = [
    '[White "Réti"][Black "Tal"] e4 *',
    '[White "Tal"] e5 *',
    `${START} id "Tal 3"`,
    '[Black "Reti"] d4',
  ];
  const collection = new Collection(games.join('\n'));
  let now = 0;
  expect(collection.advance(3, () => now++)).toMatchObject({ total: 2, finished: false });
  const find = (words, onlyProblems = false) => collection.matches({ words, onlyProblems });
  expect(find('RETI')).toEqual([0]);
  expect(collection.advance(1, () => 0)).toMatchObject({
    total: 4,
    refused: 1,
    games: 3,
    finished: true,
  });
  expect(find('RETI')).toEqual([0, 3]);
  expect(find('tal')).toEqual([0, 1, 2]);
  expect(find('tal, reti')).toEqual([0]);
  expect(find('#3')).toEqual([2]);
  expect(find('', true)).toEqual([1]);
});
