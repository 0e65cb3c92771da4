// The tables at hand, as a search sees them.
import { countBits, lowestSquare, withoutLowest } from '../../chess/bitboard';
import type { Board } from '../../chess/board';
import { forward, NO_SQUARE } from '../../chess/piece';
import { DRAW, matedIn, mateIn, NO_SCORE } from '../../game/score';
import { MOST_MEN, type Route, routeOf } from './material';
import { DRAWN, type EndgameTable, isWin, pliesOf } from './table';

/** A search waits for a table that is not at hand, so that its result never depends on which are. */
class MissingTable extends Error {}

/** Undefined if it needs a table, which is then wanted. */
export function unlessTableMissing<Answer>(ask: () => Answer): Answer | undefined {
  try {
    return ask();
  } catch (error) {
    if (error instanceof MissingTable) return undefined;
    throw error;
  }
}

export const menOn = ({ occupied }: Board): number =>
  countBits(occupied[0]) + countBits(occupied[1]);

export class Tablebase {
  readonly tables = new Map<string, EndgameTable>();
  /** The ending last found missing. Whoever supplies it clears this. */
  wanted: string | null = null;
  private readonly routes = new Map<number, Route>();
  private readonly squares = new Int32Array(MOST_MEN);

  /** Throws `MissingTable`. */
  tableOf(ending: string): EndgameTable {
    const table = this.tables.get(ending);
    if (table) return table;
    this.wanted = ending;
    throw new MissingTable(`The table of ${ending} is not at hand.`);
  }

  /** The board must have at most `MOST_MEN` men, and no castling rights. Throws `MissingTable`. */
  entryOf(board: Board): number {
    const route = this.routeTo(board);
    if (route.ending === 'KK') return DRAWN;
    const table = this.tableOf(route.ending);
    const passer =
      board.enPassant === NO_SQUARE
        ? -1
        : this.squares.indexOf(board.enPassant - forward(board.side));
    return table.entryAt(route, this.squares, board.side, passer);
  }

  /** Also leaves the men's squares in `squares`. */
  routeTo(board: Board): Route {
    const { squares } = this;
    let [count, key] = [0, 0];
    for (let half = 0; half < 2; half++) {
      for (let left = board.occupied[half]; left !== 0; left = withoutLowest(left)) {
        squares[count] = lowestSquare(left, half);
        key = 16 * key + board.squares[squares[count++]];
      }
    }
    const route =
      this.routes.get(key) ??
      routeOf(Array.from(squares.subarray(0, count), (square) => board.squares[square]));
    this.routes.set(key, route);
    return route;
  }
}

/** One search's use of the tables. */
export class DatabaseProbe {
  constructor(
    readonly tablebase: Tablebase,
    private readonly mostMen = MOST_MEN,
  ) {}

  /** The exact score `ply` moves below the root, or `NO_SCORE`. Throws `MissingTable`. */
  scoreOf(board: Board, ply: number): number {
    if (menOn(board) > this.mostMen || board.castling !== 0) return NO_SCORE;
    const entry = this.tablebase.entryOf(board);
    const plies = pliesOf(entry);
    // The tables know no fifty-move rule, so a mate that it might forestall is left to the search.
    if (entry !== DRAWN && board.halfmoves + plies > 100) return NO_SCORE;
    return entry === DRAWN ? DRAW : isWin(entry) ? mateIn(ply + plies) : matedIn(ply + plies);
  }
}
