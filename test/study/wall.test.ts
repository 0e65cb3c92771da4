import { Chess } from 'chess.js';
import { expect, test } from 'vitest';
import { BLACK, WHITE } from '../../src/engine/chess/piece';
import { seededRandom } from '../../src/engine/game/random';
import { forcesWall, standsBehindWall, wallMoves } from '../../src/study/fortress/wall';
import { makeUci } from '../../src/study/notation/moves';
import { setText } from '../../src/study/sets/sets';
import { boardAt, mirrored } from '../support/positions';

const RUDOLPH = '3B4/1r2p3/r2p1p2/bkp1P1p1/1p1P1PPp/p1P1K2P/PPB5/8 w - - 0 1';
/** White's pawns stand on light squares. */
const wall = (eighth, rest = '8/4K3') => `${eighth}/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/${rest} b - - 0 1`;
const closed = (eighth) => wall(`${eighth}/8`);

test.each([
  ['a king', closed('4k3'), true],
  ['two rooks', closed('r3k2r'), true],
  ['a bishop that cannot touch the pawns', closed('4kb2'), true],
  ['a bishop that can', closed('2b1k3'), false],
  ['a knight', closed('1n2k3'), false],
  ['a queen', closed('3qk3'), false],
  ['a rook that is already through', wall('4k3/8', '8/r3K3').replace(' b ', ' w '), false],
  ['a pawn that can still move', closed('4k3').replace('8/p1p1', 'p7/2p1'), false],
  ['a defender’s man that a pawn can take', closed('4k3').replace('1P1P1P1P', 'NP1P1P1P'), false],
])('against %s', (_, fen, stands) => {
  expect(standsBehindWall(boardAt(fen), WHITE)).toBe(stands);
  expect(standsBehindWall(boardAt(mirrored(fen)), BLACK)).toBe(stands);
});

test('behind a wall, chess.js finds no check, no pawn move and no capture of a pawn', () => {
  const random = seededRandom(26);
  let walls = 0;
  for (let trial = 0; trial < 1500; trial++) {
    const game = new Chess(closed('4k3'));
    const square = (ranks) => 'abcdefgh'[random.below(8)] + ranks[random.below(ranks.length)];
    if (random.below(2)) game.remove(square('345'));
    game.put({ type: 'rbrbnq'[random.below(6)], color: 'b' }, square('4567'));
    if (game.isAttacked('e1', 'b') || game.isCheck()) continue;
    if (!standsBehindWall(boardAt(game.fen()), WHITE) || ++walls % 20 > 0) continue;
    for (let move = 0; move < 30; move++) {
      const tries = game.moves({ verbose: true });
      const harms = tries.filter((own) => own.piece === 'p' || own.captured || /\+/.test(own.san));
      expect(harms, game.fen()).toEqual([]);
      game.move(tries[random.below(tries.length)]);
      const paces = game.moves({ verbose: true }).filter(({ piece }) => piece === 'k');
      game.move(paces.find((own) => !own.captured && standsBehindWall(boardAt(own.after), WHITE)));
    }
  }
  expect(walls).toBeGreaterThan(100);
});

test('Rudolph’s wall is forced by Ba4+ alone, and not with one pawn fewer', () => {
  expect(wallMoves(boardAt(RUDOLPH)).map(makeUci)).toEqual(['c2a4']);
  expect(forcesWall(boardAt(mirrored(RUDOLPH)), BLACK)).toBe(true);
  expect(forcesWall(boardAt(RUDOLPH.replace('p1P1K2P', 'p1P1K3')), WHITE)).toBe(false);
});

test('no won ending has a wall', async () => {
  const lines = (await setText('won')).trim().split('\n');
  const boards = lines.map((line) => boardAt(line.split(' ', 4).join(' ')));
  expect(boards.filter((board) => forcesWall(board, board.side ^ 1))).toEqual([]);
});
