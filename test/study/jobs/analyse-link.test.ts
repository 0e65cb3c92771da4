import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TECHNIQUES } from '../../../src/engine/search/alphabeta/techniques';
import { acrossVariations, nodeAt } from '../../../src/study/notation/pgn/game';
import { parseGame } from '../../../src/study/notation/pgn/parse';
import { readPiece } from '../../../src/study/reader/read';
import { makeAnalyseLink, parseAnalyseLink } from '../../../src/study/views/analyse-link';
import { START } from '../../support/positions';

test('a link reads back as the view it was made from', () => {
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
  const depth = fc.integer({ min: 1, max: 60 });
  const views = fc.record({
    fen: fc.constant(START),
    moves: fc.constant(['e2e4', 'e7e5']),
    ply: fc.constantFrom(0, 2),
    tags: maybe(
      fc.constantFrom({ White: 'Réti, R. & a_b=c+d #1' }, { Event: '1924', Date: '1924.??.??' }),
    ),
    pinned: fc.subarray(['g1f3', 'a2a3']),
    flipped: fc.boolean(),
    pgn: maybe(fc.constant('1. e4 {a+b & 100%} e5 (1... c5!) *')),
    unlisted: maybe(fc.constant(true)),
    zoom: maybe(
      fc.record({
        node: fc.nat(),
        top: depth,
        range: fc.option(fc.record({ from: fc.nat(), size: depth })),
      }),
    ),
    byEnding: maybe(fc.constant(true)),
    focus: maybe(fc.nat()),
    defending: maybe(fc.constant(true)),
    playOut: maybe(fc.constant(true)),
    setUp: maybe(fc.constant('8/8 w')),
    settings: fc.record({
      algorithm: fc.constantFrom('alphabeta', 'minimax'),
      lines: fc.integer({ min: 1, max: 9 }),
      off: fc.subarray([...TECHNIQUES]),
      depth: maybe(depth),
      nodes: maybe(fc.integer({ min: 1 })),
      time: maybe(fc.integer({ min: 1 })),
    }),
    selection: fc.option(
      fc.record({ depth, line: fc.subarray(['g1f3', '0000']), node: maybe(fc.nat()) }),
    ),
  });
  const property = fc.property(views, (view) => {
    expect(parseAnalyseLink(makeAnalyseLink(view).split('?')[1]).value.view).toEqual(view);
  });
  fc.assert(property, { seed: 7 });
});

test('a long name is cut between characters, and an unknown one is left out', () => {
  const { view } = parseAnalyseLink(`white=${'a'.repeat(99)}😀&black=?`).value;
  expect(view.tags).toEqual({ White: 'a'.repeat(99) });
});

test.each(['%20', '+', '_', ' '])('a FEN in a link may have %j for its spaces', (space) => {
  expect(parseAnalyseLink(`fen=${START.replaceAll(' ', space)}`).value.view.fen).toBe(START);
});

test.each([
  ['fen=%E0%A4%A', /not a FEN/],
  ['moves=e2e4,e2e4', /Move 2/],
  ['algorithm=magic', /no algorithm "magic"/],
  ['depth=1e3', /depth must be/],
  ['off=luck', /no technique "luck"/],
  ['pin=e2e5', /not a legal move/],
  ['ply=1', /ply must be/],
])('the link %s is refused by name', (query, cause) => {
  expect(parseAnalyseLink(query).message).toMatch(cause);
});

const NOTED = '1. e4 {my note} e5 (1... c5 2. Nf3) (1... e6) 2. Nf3 Nc6';

test('a link that is pasted keeps its comments, and its place in a variation', () => {
  const { view } = parseAnalyseLink('moves=e2e4,c7c5,g1f3&ply=2').value;
  const text = `https://example.org/${makeAnalyseLink({ ...view, pgn: NOTED })}`;
  const { game, moves, ply } = readPiece({ kind: 'link', text, line: 1 }).entry;
  expect(moves.slice(0, ply)).toEqual(['e2e4', 'c7c5']);
  expect(nodeAt(game.tree, ['e2e4']).data.comments).toEqual(['my note']);
});

test.each([
  ['e2e4', 'in', 'e2e4 c7c5'],
  ['e2e4 e7e5', 'in', 'e2e4 e7e5'],
  ['e2e4 c7c5 g1f3', 'out', 'e2e4'],
  ['e2e4 e7e5 g1f3', 'out', 'e2e4 e7e5 g1f3'],
  ['e2e4 c7c5 g1f3', 'next', 'e2e4 e7e6'],
  ['e2e4 e7e5', 'previous', 'e2e4 e7e6'],
])('from %s, the variation key "%s" leads to %s', (line, way, expected) => {
  const { tree } = parseGame(NOTED).value.game;
  expect(acrossVariations(tree, line.split(' '), way).join(' ')).toBe(expected);
});
