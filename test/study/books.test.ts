import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { WHITE } from '../../src/engine/chess/piece';
import { mainLineOf, makeBookPgn } from '../../src/study/books/book-moves';
import { ChessBook, parseBookFile } from '../../src/study/books/chess-book';
import { BookGrower } from '../../src/study/books/grow';
import { TableSupplier } from '../../src/study/endgames/supplier';
import { START_FEN } from '../../src/study/notation/fen';
import { whiteScore } from '../../src/study/notation/score';
import { SearchHost } from '../../src/study/runs/search-host';
import { builtinSearcher } from '../../src/study/runs/searcher';

function growerOf(fen, settings) {
  const book = new ChessBook({ fen, depth: 1, omega: 0.05, method: 'drop-out', ...settings });
  const host = new SearchHost(() => 0, new TableSupplier(null, () => 0));
  const searcher = builtinSearcher({ search: (order) => host.search(order) });
  return { book, grower: new BookGrower(book, [searcher], () => undefined) };
}

const scoreOf = ({ graph }) => whiteScore(graph.root.value, WHITE);

test.each([
  ['k7/8/2K5/8/8/8/8/7R w - - 0 1', 1, { mate: 2 }],
  ['k7/8/2K5/8/8/8/8/7R w - - 0 1', 3, { mate: 2 }],
  ['K7/8/2k5/8/8/8/8/7r b - - 0 1', 1, { mate: -2 }],
  ['k7/2K5/8/8/8/8/8/7R b - - 0 1', 3, { mate: 1 }],
  ['K7/2k5/8/8/8/8/8/7r w - - 0 1', 3, { mate: -1 }],
  ['k6R/8/1K6/8/8/8/8/8 b - - 0 1', 1, { mate: 0 }],
  ['k7/8/2K5/8/8/8/8/7R w - - 97 80', 1, { mate: 2 }],
  ['k7/8/2K5/8/8/8/8/7R w - - 98 80', 1, { cp: 0 }],
  ['k7/8/2K5/8/8/8/8/7R w - - 98 80', 4, { cp: 0 }],
])('the book of %s at depth %i is worth %j', async (fen, depth, score) => {
  const { book, grower } = growerOf(fen, { depth });
  await grower.growTo(30);
  expect(scoreOf(book)).toEqual(score);
});

test('a book stored by version 0.1 opens whole, with its mates counted rightly', () => {
  const text = readFileSync('test/support/stored/book-mate-v1.jsonl', 'utf8');
  const [plain, late] = [text, text.replace('- 0 1', '- 99 80')].map(
    (own) => parseBookFile(own).value,
  );
  for (const { book, remarks } of [plain, late])
    expect([book.graph.inner.length, remarks]).toEqual([33, []]);
  expect([scoreOf(plain.book), scoreOf(late.book)]).toEqual([{ mate: 2 }, { cp: 0 }]);
  expect(makeBookPgn(plain.book)).toMatch(/1\. \w+ \{ #2 \}/);
});

test('by Buro’s method, only the end of a best line is expanded', async () => {
  const { book, grower } = growerOf(START_FEN, { method: 'buro' });
  const bestLeaves = (node) =>
    node.moves.length === 0
      ? [node]
      : node.moves.flatMap(({ node: child }) =>
          child.value === node.value ? bestLeaves(child) : [],
        );
  for (let round = 0; round < 8; round++) {
    const [allowed, before] = [bestLeaves(book.graph.root), book.graph.inner.length];
    await grower.growTo(before + 1);
    expect(allowed).toEqual(expect.arrayContaining(book.graph.inner.slice(before)));
  }
  expect(mainLineOf(book.graph.root).length).toBeGreaterThan(1);
});

test('a book that cannot reach its size says why', async () => {
  const { grower } = growerOf('k7/8/1K6/8/8/8/8/7R w - - 0 1', { method: 'buro' });
  expect(await grower.growTo(30)).toContain('its best line ends');
});
