// The tables at hand, as a search sees them.
import { countBits, lowestSquare, withoutLowest } from '../../chess/bitboard';
import type { Board } from '../../chess/board';
import { forward, NO_SQUARE, PAWN, typeOf } from '../../chess/piece';
import { DRAW, matedIn, mateIn, NO_SCORE } from '../../game/score';
import { FEW_MEN, type Metric, MOST_MEN, type Route, routeOf, tableName } from './material';
import { DRAWN, isWin, pliesOf } from './entry';
import type { Table } from './table';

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

/** Whether its men are those of an ending that can be solved. */
export const fitsTables = (board: Board): boolean =>
  menOn(board) <= FEW_MEN ||
  (menOn(board) <= MOST_MEN && !board.squares.some((piece) => typeOf(piece) === PAWN));

export class Tablebase {
  readonly tables = new Map<string, Table>();
  /** Five-man tables that were looked for in the store, in vain. */
  readonly unbuilt = new Set<string>();
  /** The table last found missing. Whoever supplies it clears this. */
  wanted: string | null = null;
  private readonly routes = new Map<number, Route>();
  private readonly squares = new Int32Array(MOST_MEN);

  /** Throws `MissingTable`. */
  tableOf(name: string): Table {
    const table = this.tables.get(name);
    if (table) return table;
    if (this.unbuilt.has(name)) throw new Error(`The table of ${name} has not been built.`);
    this.wanted = name;
    throw new MissingTable(`The table of ${name} is not at hand.`);
  }

  /** For a table that proves damaged as it is read. Whoever was asking starts again. */
  discard(name: string): never {
    this.tables.delete(name);
    this.wanted = name;
    throw new MissingTable(`The table of ${name} is damaged.`);
  }

  /** Whether a five-man table has been built. Throws `MissingTable` until the store has been asked. */
  isBuilt(name: string): boolean {
    return !this.unbuilt.has(name) && Boolean(this.tableOf(name));
  }

  /** Whether the position can be looked up with no five-man build. Throws `MissingTable`. */
  holds(board: Board, metric: Metric = 'mate'): boolean {
    if (board.castling !== 0 || !fitsTables(board)) return false;
    return menOn(board) <= FEW_MEN || this.isBuilt(tableName(this.routeTo(board).ending, metric));
  }

  /** It must hold the position. Throws `MissingTable`. */
  entryOf(board: Board, metric: Metric = 'mate'): number {
    const route = this.routeTo(board);
    if (route.ending === 'KK') return DRAWN;
    const table = this.tableOf(tableName(route.ending, metric));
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
    if (menOn(board) > this.mostMen || !this.tablebase.holds(board)) return NO_SCORE;
    const entry = this.tablebase.entryOf(board);
    const plies = pliesOf(entry);
    // The tables know no fifty-move rule, so a mate that it might forestall is left to the search.
    if (entry !== DRAWN && board.halfmoves + plies > 100) return NO_SCORE;
    return entry === DRAWN ? DRAW : isWin(entry) ? mateIn(ply + plies) : matedIn(ply + plies);
  }
}
