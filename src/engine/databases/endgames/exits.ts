// Moves that leave an ending for a smaller one: captures and promotions.
import {
  colourOf,
  fileOf,
  forward,
  kingDistance,
  KNIGHT,
  makePiece,
  PAWN,
  QUEEN,
  rankOf,
  typeOf,
} from '../../chess/piece';
import { type FewMen, NOBODY } from './few-men';
import { type Route, routeOf } from './material';
import { DRAWN, ILLEGAL, meritOf, oneBack } from './entry';
import type { Table } from './table';

/** The better of two entries for the side to move, where `ILLEGAL` stands for no move. */
export const betterOf = (a: number, b: number): number =>
  a === ILLEGAL || (b !== ILLEGAL && meritOf(b) > meritOf(a)) ? b : a;

export class Exits {
  /** By the man that moves, what it becomes, and the man that it takes. */
  private readonly ways: ({ route: Route; table: Table | undefined } | undefined)[] = [];

  constructor(
    private readonly board: FewMen,
    private readonly smaller: ReadonlyMap<string, Table>,
  ) {}

  /** The entry that the best exit gives the side to move, or `ILLEGAL` if it has none. */
  best(side: number): number {
    const { board } = this;
    const { pieces, squares } = board;
    let best = ILLEGAL;
    for (let man = 0; man < pieces.length; man++) {
      if (colourOf(pieces[man]) !== side) continue;
      for (let victim = 2; victim < pieces.length; victim++) {
        if (colourOf(pieces[victim]) !== side && board.attacks(man, squares[victim]))
          best = betterOf(best, this.after(man, squares[victim], victim));
      }
      const ahead = squares[man] + forward(side);
      if (
        typeOf(pieces[man]) === PAWN &&
        (ahead < 8 || ahead >= 56) &&
        board.occupant[ahead] === NOBODY
      )
        best = betterOf(best, this.after(man, ahead, NOBODY));
    }
    return best;
  }

  /** The same for taking this pawn en passant. `ILLEGAL` too if it cannot just have made a double step. */
  enPassant(passer: number): number {
    const { pieces, squares, occupant } = this.board;
    const colour = colourOf(pieces[passer]);
    const passed = squares[passer] - forward(colour);
    if (
      rankOf(squares[passer]) !== 3 + colour ||
      occupant[passed] !== NOBODY ||
      occupant[passed - forward(colour)] !== NOBODY
    )
      return ILLEGAL;
    let best = ILLEGAL;
    for (let man = 2; man < pieces.length; man++) {
      const beside =
        rankOf(squares[man]) === 3 + colour &&
        Math.abs(fileOf(squares[man]) - fileOf(passed)) === 1;
      if (beside && pieces[man] === makePiece(colour ^ 1, PAWN))
        best = betterOf(best, this.after(man, passed, passer));
    }
    return best;
  }

  private after(man: number, to: number, victim: number): number {
    const { pieces, squares } = this.board;
    const from = squares[man];
    const type = typeOf(pieces[man]);
    const promotes = type === PAWN && (to < 8 || to >= 56);
    let best = ILLEGAL;
    squares[man] = to;
    for (let becomes = promotes ? KNIGHT : type; becomes <= (promotes ? QUEEN : type); becomes++) {
      const { route, table } = (this.ways[(man << 6) | (becomes << 3) | (victim + 1)] ??=
        this.wayOut(man, becomes, victim));
      const bareKings = kingDistance(squares[0], squares[1]) > 1 ? DRAWN : ILLEGAL;
      const entry = table ? table.entryAt(route, squares, colourOf(pieces[man]) ^ 1) : bareKings;
      if (entry !== ILLEGAL) best = betterOf(best, oneBack(entry));
    }
    squares[man] = from;
    return best;
  }

  private wayOut(man: number, becomes: number, victim: number) {
    const route = routeOf(
      Array.from(this.board.pieces, (piece, i) =>
        i === victim ? 0 : i === man ? makePiece(colourOf(piece), becomes) : piece,
      ),
    );
    const table = this.smaller.get(route.ending);
    if (!table && route.ending !== 'KK') throw new Error(`${route.ending} must be solved first.`);
    return { route, table };
  }
}
