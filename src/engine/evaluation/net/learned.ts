// The learned evaluation: the net, except where all that is left is to mate a bare king.
import { lowestSquare, meet, withoutLowest } from '../../chess/bitboard';
import type { Board } from '../../chess/board';
import type { Evaluation } from '../../chess/chess-game';
import { findReach, reach } from '../../chess/geometry';
import { ALL, setOf } from '../../chess/men';
import {
  BISHOP,
  colourOf,
  EMPTY,
  KING,
  KNIGHT,
  PAWN,
  QUEEN,
  ROOK,
  typeOf,
} from '../../chess/piece';
import { KING_ZONE } from '../king-attack';
import type { Net } from './net';

/** Far from a mate's score, whatever the men. */
const MOST = 5000;
/** So that the last man is worth taking. */
const BARE_KING = 1000;
/** The search takes a king to be in danger from a queen and two pieces, or from four pieces. */
const QUEEN_DANGER = 45;
const PIECE_DANGER = 21;

/** It runs at every evaluation, so it does not count the men. */
function isBare({ sets }: Board, colour: number): boolean {
  const low = sets[setOf(colour, ALL)];
  const high = sets[setOf(colour, ALL) + 1];
  return (low === 0 || high === 0) && withoutLowest(low | high) === 0;
}

const canMate = (board: Board, colour: number): boolean =>
  board.count(colour, QUEEN) + board.count(colour, ROOK) > 0 ||
  (board.count(colour, BISHOP) > 0 &&
    board.count(colour, BISHOP) + board.count(colour, KNIGHT) > 1);

export class Learned implements Evaluation {
  readonly name = 'learned';

  /** The net knows only that such an ending is won. The `handwritten` evaluation knows the way. */
  constructor(
    private readonly net: Net,
    private readonly handwritten: Evaluation,
  ) {}

  evaluate(board: Board): number {
    const { side } = board;
    if (isBare(board, side ^ 1) && canMate(board, side))
      return this.handwritten.evaluate(board) + BARE_KING;
    if (isBare(board, side) && canMate(board, side ^ 1))
      return this.handwritten.evaluate(board) - BARE_KING;
    return Math.max(-MOST, Math.min(MOST, this.net.evaluate(board, side)));
  }

  /** What the net's score falls by, for its side, when a man other than a king is lifted off. */
  worths(board: Board): { square: number; centipawns: number }[] {
    const { net } = this;
    const whole = net.evaluate(board, board.side);
    return [...board.squares].flatMap((piece, square) => {
      if (piece === EMPTY || typeOf(piece) === KING) return [];
      board.lift(square);
      const fall = whole - net.evaluate(board, board.side);
      board.put(piece, square);
      return { square, centipawns: colourOf(piece) === board.side ? fall : -fall };
    });
  }

  /** The net does not say, so this goes by the pieces that bear on the king. */
  dangerTo(colour: number, { sets, squares, occupied, kings }: Board): number {
    const zone = 2 * (64 * colour + kings[colour]);
    let danger = 0;
    for (let half = 0; half < 2; half++) {
      const all = setOf(colour ^ 1, ALL) + half;
      let pieces = sets[all] ^ sets[all + 2 * PAWN] ^ sets[all + 2 * KING];
      for (; pieces !== 0; pieces = withoutLowest(pieces)) {
        const from = lowestSquare(pieces, half);
        const type = typeOf(squares[from]);
        findReach(type, from, occupied);
        if (meet(reach, 0, KING_ZONE, zone)) danger += type === QUEEN ? QUEEN_DANGER : PIECE_DANGER;
      }
    }
    return danger;
  }

  uncached(): Evaluation {
    return this;
  }
}
