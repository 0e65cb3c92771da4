import { Chess } from 'chess.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Book } from '../../src/engine/databases/book';
import { Indexing } from '../../src/engine/databases/endgames/indexing';
import { ENDINGS } from '../../src/engine/databases/endgames/endings';
import { endingsFor, menOf } from '../../src/engine/databases/endgames/material';
import { seededRandom } from '../../src/engine/game/random';
import { parseFen } from '../../src/study/notation/fen';
import { boardOf } from '../../src/study/notation/line';
import { finish, tablesFor } from '../support/searches';
import { lookUp } from '../../src/study/endgames/look-up';

const tablebase = tablesFor('KPK');
const found = (fen) => lookUp(tablebase, boardOf({ fen, moves: [] }));

test('there are 35 endings, each listed after those that it needs', () => {
  expect(new Set(ENDINGS).size).toBe(35);
  expect(endingsFor('KRKP')).toEqual(
    expect.arrayContaining(['KPK', 'KRK', 'KQKR', 'KRKR', 'KRKB', 'KRKN']),
  );
  for (const [i, ending] of endingsFor('KPKP').entries())
    expect(endingsFor('KPKP').slice(0, i + 1)).toEqual(expect.arrayContaining(endingsFor(ending)));
});

test.each([
  ['KQK', 144_508, 200_896, 364, 19],
  ['KRK', 175_168, 201_700, 216, 31],
  ['KPK', 124_960, 97_604, 0, 55],
])('%s has the published counts', (ending, won, lost, mates, longest) => {
  const [white, black] = tablebase.tableOf(ending).summarise();
  expect([
    white.legal - white.draws,
    black.legal - black.draws,
    black.histogram[0],
    white.histogram.length - 1,
  ]).toEqual([won, lost, mates, longest]);
});

test('every distance follows from those of the moves that chess.js lists, for either colour', () => {
  const squares = fc.uniqueArray(fc.integer({ min: 0, max: 63 }), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(
      squares,
      fc.constantFrom(...'PQRpqr'),
      fc.constantFrom('w', 'b'),
      (places, man, side) => {
        const cells = Array.from(
          { length: 64 },
          (_, square) => ['K', 'k', man][places.indexOf(square)] ?? '1',
        );
        const fen = `${cells
          .join('')
          .match(/.{8}/g)
          .join('/')
          .replace(/1+/g, (run) => run.length)} ${side} - - 0 1`;
        fc.pre(parseFen(fen).ok);
        const game = new Chess(fen);
        const replies = game.moves({ verbose: true }).map(({ after }) => found(after));
        const distances = (result) =>
          replies.filter((own) => own.result === result).map(({ plies }) => plies + 1);
        const wanted =
          distances('loss').length > 0
            ? ['win', Math.min(...distances('loss'))]
            : distances('draw').length > 0 || game.isStalemate()
              ? ['draw', 0]
              : ['loss', Math.max(0, ...distances('win'))];
        const { result, plies, line } = found(fen);
        expect([result, plies, line.length]).toEqual([...wanted, wanted[1]]);
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

test('the indexing of five men is its own inverse, and mirror images share an entry', () => {
  const random = seededRandom(1);
  for (const ending of ['KRBKR', 'KPPKP']) {
    const indexing = new Indexing(menOf(ending));
    const squares = new Int32Array(5);
    for (let i = 0; i < 200; i++) {
      indexing.place(random.below(indexing.layerSize), squares);
      const index = indexing.indexOf(squares);
      expect(indexing.indexOf(squares.map((square) => square ^ 7))).toBe(index);
      indexing.place(index, squares);
      expect(indexing.indexOf(squares)).toBe(index);
    }
  }
});

test('the fifty-move rule is noticed, and a mate on the hundredth ply stands', () => {
  const at = (halfmoves) => found(`8/8/8/8/8/2k5/1R6/K7 w - - ${halfmoves} 80`).fiftyMoves;
  expect([at(69), at(70)]).toEqual([null, 30]);
});

test.each(['alphabeta', 'bstar', 'conspiracy', 'proof', 'dfpn'])(
  '%s finds the same, whether or not the tables are at hand',
  (algorithm) => {
    // Promotions meet one table after another, some moves into the search.
    const job = {
      fen: '8/8/3K4/3P4/8/7k/8/8 w - - 80 90',
      moves: [],
      pinned: [],
      off: [],
      lines: 1,
      algorithm,
      databases: 1,
      nodes: 6000,
    };
    const waiting = finish(job);
    expect(waiting).toEqual(finish(job, tablebase));
    expect(waiting.result.databaseHits).toBeGreaterThan(0);
  },
);

test('a proof that ends in the databases is carried on to mate', () => {
  const fen = '8/8/8/8/8/2k5/1R6/K7 w - - 0 1';
  const { result } = finish({
    fen,
    moves: [],
    pinned: [],
    off: [],
    lines: 1,
    algorithm: 'proof',
    databases: 1,
  });
  const game = new Chess(fen);
  for (const move of result.line) game.move(move);
  expect([result.outcome, result.score, game.isCheckmate()]).toEqual([
    'proved',
    { mate: 16 },
    true,
  ]);
});

/** A graph with transpositions and cycles: node n of one side leads to nodes of the other. */
function randomBook(seed, rounds, omega, visit) {
  const random = seededRandom(seed);
  const book = new Book('1:0', 1);
  for (let round = 0; round < rounds; round++) {
    const [leaf] = book.nextLeaves(1, omega);
    if (!leaf) break;
    visit?.(book, leaf);
    book.expand(
      leaf,
      [0, 1, 2].map((move) => ({
        move: `${move}`,
        key: `${-leaf.sign}:${random.below(9)}`,
        leafValue: random.below(200) - 100,
        solved: random.below(9) === 0,
      })),
    );
    book.backUp();
  }
  return book;
}

const negamax = (node, path) =>
  node.moves.length === 0
    ? node.leafValue
    : path.includes(node)
      ? 0
      : node.sign *
          Math.max(...node.moves.map((own) => node.sign * negamax(own.node, [...path, node]))) +
        0;

test('every value of a book is negamax over its graph, with a repetition worth 0', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      for (const node of randomBook(seed, 10, 0.05).inner)
        expect(node.value).toBe(negamax(node, []));
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('the leaf chosen has the least depth + ω × concessions, where the book plays best', () => {
  const costs = (node, booksTurn, omega, path) => {
    if (node.moves.length === 0) return node.solved ? [] : [{ leaf: node, cost: 0 }];
    return node.moves.flatMap(({ node: child }) => {
      const conceded = node.sign * (node.value - child.value);
      if (path.includes(child) || (booksTurn && conceded > 0)) return [];
      return costs(child, !booksTurn, omega, [...path, node]).map(({ leaf, cost }) => ({
        leaf,
        cost: cost + 1 + omega * conceded,
      }));
    });
  };
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(0, 0.05, 1), (seed, omega) => {
      randomBook(seed, 8, omega, ({ root, inner }, chosen) => {
        const all = [0, 1]
          .map((turn) => costs(root, inner.length % 2 === turn, omega, []))
          .find((own) => own.length > 0);
        const least = (own) => Math.min(...own.map(({ cost }) => cost));
        expect(least(all.filter(({ leaf }) => leaf === chosen))).toBeCloseTo(least(all), 9);
      });
    }),
    { seed: 1, numRuns: 60 },
  );
});
