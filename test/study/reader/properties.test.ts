import { Chess } from 'chess.js';
import { Chess as Position } from 'chessops/chess';
import { parseFen } from 'chessops/fen';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/engine/game/random';
import { gameOfLine, graft } from '../../../src/study/notation/pgn/game';
import { makeGamePgn } from '../../../src/study/notation/pgn/write';
import { LIST_FORMATS } from '../../../src/study/reader/collection';
import { readPiece } from '../../../src/study/reader/read';
import {
  DEFAULT_SETTINGS,
  makeAnalyseLink,
  parseAnalyseLink,
} from '../../../src/study/views/analyse-link';
import { parseCompareLink } from '../../../src/study/views/comparison';
import { KIWIPETE, START } from '../../support/positions';
import { outcomes, read } from '../../support/reader';

const PROMOTING = 'n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1';
const random = seededRandom(11);

function randomGame(start, plies) {
  const game = new Chess(start);
  for (let ply = 0; ply < plies && !game.isGameOver(); ply++) {
    const moves = game.moves();
    game.move(moves[random.below(moves.length)]);
  }
  return { start, fen: game.fen(), history: game.history({ verbose: true }), pgn: game.pgn() };
}

const GAMES = Array.from({ length: 30 }, (_, i) =>
  randomGame([START, KIWIPETE, PROMOTING][i % 3], 2 + 2 * i),
);
const ucis = ({ history }) => history.map(({ lan }) => lan);
const anyGame = fc.constantFrom(...GAMES);
const anyText = fc
  .array(fc.constantFrom(...'"\\;,[]{}()=+-@\'<>*%é♘ab1 ', '1-0', 'bm e4', '"]'), {
    minLength: 1,
    maxLength: 8,
  })
  .map((parts) => parts.join('').trim())
  .filter((text) => text !== '');

const SPELLINGS = [
  ({ san }) => san,
  ({ lan }) => lan,
  ({ san }) => san.replace('=', '').replaceAll('O', '0').replace('x', ''),
  ({ san }) => san.replace(/[KQRBN]/g, (letter) => '♔♕♖♗♘'['KQRBN'.indexOf(letter)]),
  ({ piece, from, to, captured, promotion = '' }) =>
    `${piece.replace('p', '')}`.toUpperCase() +
    from +
    (captured ? 'x' : '-') +
    to +
    promotion.toUpperCase(),
];

test("chess.js's games are read in every spelling", () => {
  for (const game of GAMES) {
    expect(read(game.pgn)).toMatchObject([{ fen: game.fen, moves: ucis(game), warnings: [] }]);
    for (const spell of SPELLINGS)
      expect(outcomes(`[FEN "${game.start}"] ${game.history.map(spell).join(' ')}`)).toEqual([
        game.fen,
      ]);
  }
});

test('a game that we write is read back', () => {
  const property = fc.property(anyGame, anyGame, anyText, anyText, (main, other, name, comment) => {
    const game = { ...gameOfLine(main.start, ucis(main)), tags: { White: name, Result: '1-0' } };
    if (other.start === main.start) graft(game.tree, ucis(other));
    game.tree.children[0].data.comments = [comment.replace(/[{}]/g, '!').replace(/ +/g, ' ')];
    const entries = read(makeGamePgn(game).repeat(2));
    expect(entries).toHaveLength(2);
    for (const entry of entries) {
      expect(entry).toMatchObject({ fen: main.fen, warnings: [], game: { tags: game.tags } });
      expect(entry.game.tree).toEqual(game.tree);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each(['epd', 'csv'])('a list that we write as %s is read back', (format) => {
  const { header, row } = LIST_FORMATS[format];
  const anyEntry = fc.tuple(anyGame, anyText).map(([{ history }, title]) => {
    const [first, second] = history.slice(-2);
    const ops = { bm: [first.san], pv: [first.san, second.san], dm: history.length };
    return { fen: first.before, start: first.before, moves: [], ply: 0, title, ops };
  });
  const property = fc.property(fc.array(anyEntry, { minLength: 1, maxLength: 4 }), (entries) => {
    expect(read(header + entries.map(row).join(''))).toMatchObject(
      entries.map((entry) => ({ ...entry, warnings: [] })),
    );
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});

test('games survive a CSV and a link', () => {
  const { header, row } = LIST_FORMATS.csv;
  const expected = GAMES.map((game) => ({ start: game.start, moves: ucis(game), fen: game.fen }));
  expect(read(header + GAMES.map(({ pgn }) => row(read(pgn)[0])).join(''))).toMatchObject(expected);
  const links = expected.map(({ start, moves }) =>
    makeAnalyseLink({
      fen: start,
      moves,
      ply: moves.length,
      settings: DEFAULT_SETTINGS,
      pinned: [],
    }),
  );
  expect(read(links.map((link) => `https://example.org/${link}`).join('\n'))).toMatchObject(
    expected,
  );
});

test('a formula stays text in a CSV', () => {
  const [entry] = read(`${START}; id "=SUM(A1)";`);
  expect(LIST_FORMATS.csv.row(entry)).toMatch(/^'=SUM\(A1\),/);
});

const SEEDS = [
  `${GAMES[4].pgn}\n\n${GAMES[5].pgn}`,
  '{a} 1. e4 (1. d4 -- (1... d5) 2. c4) e5 $1 2. Nf3 ; b\nNc6 3. Bc4 Bc5 4. 0-0 1-0 1. Sf3',
  `${KIWIPETE}\n${PROMOTING}; bm g1Q; pv g1N+ Ke1; id "a;b"; hmvc 3;`,
  `id,fen,moves\n"a",${KIWIPETE},e1g1 e8c8\nb,,1. e4 e5`,
  `https://lichess.org/analysis/${KIWIPETE.replaceAll(' ', '_')}\nhttps://www.chess.com/analysis?pgn=1.e4+e5`,
];
const SCRAPS = [
  ...'"\\;,[]{}()\n\t /.-+#%1238kKpPqQwbx♘\0',
  '--',
  '1-0',
  '[FEN "',
  'O-O',
  ' e3 ',
  '\ud800',
];
const mutated = (seeds) =>
  fc
    .tuple(
      fc.constantFrom(...seeds),
      fc.array(fc.tuple(fc.nat(999), fc.nat(3), fc.constantFrom('', ...SCRAPS)), {
        minLength: 1,
        maxLength: 5,
      }),
    )
    .map(([seed, edits]) =>
      edits.reduce((text, [place, cut, scrap]) => {
        const at = Math.floor((place / 1000) * text.length);
        return text.slice(0, at) + scrap + text.slice(at + cut);
      }, seed),
    );

/** chessops judges the position, and chess.js the moves. */
function expectLegal({ start, moves, ply, fen }) {
  expect(Position.fromSetup(parseFen(start).unwrap()).isOk, start).toBe(true);
  const game = new Chess(start);
  const fens = [start, ...moves.map((uci) => game.move(uci).after)];
  expect(fens[ply]).toBe(fen);
}

test('mutated input gives legal positions or clear faults, and so do the fixes offered', () => {
  const property = fc.property(mutated(SEEDS), (text) => {
    const records = read(text);
    expect(records.length).toBeGreaterThan(0);
    for (const record of records) {
      expect(record.line).toBeLessThanOrEqual(text.split('\n').length);
      if (record.fen) expectLegal(record);
      else expect(record.message).toMatch(/\w.*[.?]$/);
      for (const { entry } of record.offers.map(({ piece }) => readPiece(piece)))
        if (entry) expectLegal(entry);
    }
  });
  fc.assert(property, { seed: 3, numRuns: 700 });
});

test('a mutated link to the app gives a view or a message', () => {
  const query = `fen=${encodeURIComponent(KIWIPETE)}&moves=e1g1,e8c8&ply=1&pin=a6b5&at=2&a=bstar&b=proof&nodes=9`;
  const property = fc.property(mutated([query]), (text) => {
    for (const link of [parseAnalyseLink(text), parseCompareLink(text)]) {
      if (!link.ok) expect(link.message).toMatch(/\w.*[.?]$/);
      else {
        const { fen, moves } = link.value.view ?? link.value.comparison;
        expectLegal({ start: fen, moves, ply: 0, fen });
      }
    }
  });
  fc.assert(property, { seed: 4, numRuns: 400 });
});
