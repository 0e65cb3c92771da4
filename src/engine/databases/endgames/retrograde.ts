/*
 * Retrograde analysis (Thompson, "Retrograde Analysis of Certain Endgames", 1986).
 *
 * Begin with the mates, and go backwards a ply at a time:
 *   a position with a move to a loss in n is a win in n + 1, unless it wins sooner;
 *   a position whose every move leads to a win, the slowest in n, is a loss in n + 1.
 * What is never reached is a draw. Before pass n, every entry of n plies or fewer is final.
 *
 * Like Thompson, this checks a possible loss by trying its moves, and keeps no count of those left:
 * counts go wrong where mirror images share an entry. In a table of mates, a capture or a
 * promotion enters at the distance that the smaller table gives it. In one of conversions, it
 * enters at once, and so does any pawn's move.
 */
import { colourOf, makePiece, PAWN, typeOf } from '../../chess/piece';
import { betterOf, Exits } from './exits';
import { FewMen } from './few-men';
import { type Indexing, NO_INDEX } from './indexing';
import { converted, DRAWN, entryOf, ILLEGAL, isWin, oneBack } from './entry';
import type { EndgameTable, Table } from './table';

/** Positions between two pauses: a few milliseconds' worth. */
const STRIDE = 4096;
const MOST_SQUARES = 27;
/** How a position's quiet moves turn out. */
const Quiet = { None: 0, AllLose: 1, MayEscape: 2 } as const;
type Quiet = (typeof Quiet)[keyof typeof Quiet];

export class Retrograde {
  /** The distance being spread from, or -1 while the mates and exits are being found. */
  ply = -1;
  /** From 0 to 1. Rough, as the number of draws is known only at the end. */
  progress = 0;
  private readonly indexing: Indexing;
  private readonly entries: Uint8Array;
  private readonly board: FewMen;
  private readonly exits: Exits;
  /** By position: the pass in which it was last checked for a loss. */
  private readonly checkedIn: Uint8Array;
  private readonly origins = new Int32Array(MOST_SQUARES);
  private readonly targets = new Int32Array(MOST_SQUARES);
  /** Where pawns' moves convert: this ending's table of mates, which knows what they lead to. */
  private readonly mates: Table | undefined;
  private longest = 0;
  private legal = 0;

  /** Fills in `table`, which must be empty. */
  constructor(
    readonly table: EndgameTable,
    smaller: ReadonlyMap<string, Table>,
  ) {
    this.indexing = table.indexing;
    this.entries = table.entries;
    this.board = new FewMen(this.indexing.men);
    this.exits = new Exits(this.board, smaller);
    this.mates = table.metric === 'conversion' ? smaller.get(table.ending) : undefined;
    this.checkedIn = new Uint8Array(this.indexing.size);
  }

  /** Yields wherever it may be paused. */
  *run(): Generator<void, void> {
    const { entries } = this;
    const { layerSize } = this.indexing;
    // Step 1. Mark what is no position, so that later a look-up tells whether a move is legal.
    // Step 2. Enter the mates, and what captures and promotions lead to.
    for (const step of [1, 2]) {
      for (let first = 0; first < layerSize; first += STRIDE) {
        this.survey(step === 1, first, Math.min(layerSize, first + STRIDE));
        this.progress = (step - 1 + first / layerSize) / 8;
        yield;
      }
    }
    // Step 3. Spread backwards.
    let spread = 0;
    for (let entry = entryOf(0); entry <= this.longest; entry++) {
      this.ply++;
      for (let at = entries.indexOf(entry); at >= 0; at = entries.indexOf(entry, at + 1)) {
        this.spreadFrom(at, entry);
        if (++spread % STRIDE === 0) yield;
      }
      this.progress = 0.25 + (0.75 * spread) / this.legal;
      yield;
    }
  }

  private survey(forLegality: boolean, first: number, end: number): void {
    const { board, indexing, entries } = this;
    for (let index = first; index < end; index++) {
      const exists = this.setUp(index) && indexing.indexOf(board.squares) === index;
      for (let side = 0; side < 2; side++) {
        const plain = side * indexing.sideSize + index;
        const isLegal = forLegality
          ? exists && !board.inCheck(side ^ 1)
          : entries[plain] !== ILLEGAL;
        for (let layer = 0; layer < indexing.layers; layer++) {
          const at = plain + layer * indexing.layerSize;
          if (!forLegality && entries[at] !== ILLEGAL) this.seed(at, side, layer);
          else if (!isLegal || (layer > 0 && this.enPassantExit(side, layer) === ILLEGAL))
            entries[at] = ILLEGAL;
        }
      }
    }
  }

  private seed(at: number, side: number, layer: number): void {
    this.legal++;
    const exit = this.bestExit(side, layer);
    // A win by an exit stands until a quicker one is found.
    if (exit !== ILLEGAL && isWin(exit)) this.enter(at, exit);
    else if (this.quietMoves(side, 0) !== Quiet.None) return;
    else if (exit !== ILLEGAL) this.enter(at, exit);
    else if (this.board.inCheck(side)) this.enter(at, entryOf(0));
  }

  /** Visits every position from which a quiet move leads to this one. */
  private spreadFrom(at: number, entry: number): void {
    const { board, indexing, origins } = this;
    const { pieces, squares } = board;
    const mover = at < indexing.sideSize ? 1 : 0;
    const withinSide = mover === 1 ? at : at - indexing.sideSize;
    const layer = (withinSide / indexing.layerSize) | 0;
    this.setUp(withinSide - layer * indexing.layerSize);
    for (let man = 0; man < pieces.length; man++) {
      if (colourOf(pieces[man]) !== mover || this.converts(man)) continue;
      const to = squares[man];
      for (let i = board.quietSquares(man, true, origins) - 1; i >= 0; i--) {
        if (
          indexing.layers > 1 &&
          this.layerAfter(man, origins[i] - to, at - layer * indexing.layerSize) !== layer
        )
          continue;
        squares[man] = origins[i];
        const index = indexing.indexOf(squares);
        for (let earlier = 0; index !== NO_INDEX && earlier < indexing.layers; earlier++)
          this.reach(mover, earlier, index, entry, man, to);
      }
      squares[man] = to;
    }
  }

  /** `man` has been moved back from `to`, in `squares` only. */
  private reach(
    side: number,
    layer: number,
    index: number,
    entry: number,
    man: number,
    to: number,
  ): void {
    const at = side * this.indexing.sideSize + layer * this.indexing.layerSize + index;
    const known = this.entries[at];
    if (!isWin(entry)) {
      if (known === DRAWN || (known > entry + 1 && known !== ILLEGAL)) this.enter(at, entry + 1);
    } else if (known === DRAWN && this.checkedIn[at] !== entry) {
      this.checkedIn[at] = entry;
      this.board.swapOccupants(to, this.board.squares[man]);
      this.checkLoss(at, side, layer, entry);
      this.board.swapOccupants(to, this.board.squares[man]);
    }
  }

  private checkLoss(at: number, side: number, layer: number, entry: number): void {
    if (this.quietMoves(side, entry) === Quiet.MayEscape) return;
    const exit = this.bestExit(side, layer);
    if (exit !== DRAWN) this.enter(at, betterOf(entry + 1, exit));
  }

  /** Only entries up to `final` count as wins for the other side. */
  private quietMoves(side: number, final: number): Quiet {
    const { board, indexing, entries, targets } = this;
    const { pieces, squares } = board;
    const replies = (side ^ 1) * indexing.sideSize;
    let found: Quiet = Quiet.None;
    for (let man = 0; man < pieces.length && found !== Quiet.MayEscape; man++) {
      if (colourOf(pieces[man]) !== side || this.converts(man)) continue;
      const from = squares[man];
      for (
        let i = board.quietSquares(man, false, targets) - 1;
        i >= 0 && found !== Quiet.MayEscape;
        i--
      ) {
        squares[man] = targets[i];
        const index = indexing.indexOf(squares);
        if (index === NO_INDEX) continue;
        const layer =
          indexing.layers > 1 ? this.layerAfter(man, targets[i] - from, replies + index) : 0;
        const reply = entries[replies + layer * indexing.layerSize + index];
        if (reply !== ILLEGAL)
          found = isWin(reply) && reply <= final ? Quiet.AllLose : Quiet.MayEscape;
      }
      squares[man] = from;
    }
    return found;
  }

  /** The layer that a move by so many squares leads into. `plain` is its position in layer 0. */
  private layerAfter(man: number, squares: number, plain: number): number {
    if (Math.abs(squares) !== 16 || typeOf(this.board.pieces[man]) !== PAWN) return 0;
    const layer = this.indexing.layerOf(man);
    return this.entries[plain + layer * this.indexing.layerSize] === ILLEGAL ? 0 : layer;
  }

  private converts(man: number): boolean {
    return this.mates !== undefined && typeOf(this.board.pieces[man]) === PAWN;
  }

  private bestExit(side: number, layer: number): number {
    let best = this.exits.best(side);
    if (layer > 0) best = betterOf(best, this.enPassantExit(side, layer));
    if (this.mates) best = betterOf(best, this.bestPush(side, this.mates));
    return this.table.metric === 'mate' ? best : converted(best);
  }

  private bestPush(side: number, mates: Table): number {
    const { board, indexing, targets } = this;
    const { pieces, squares } = board;
    let best = ILLEGAL;
    for (let man = 2; man < pieces.length; man++) {
      if (pieces[man] !== makePiece(side, PAWN)) continue;
      const from = squares[man];
      for (let i = board.quietSquares(man, false, targets) - 1; i >= 0; i--) {
        squares[man] = targets[i];
        const plain = (side ^ 1) * indexing.sideSize + indexing.indexOf(squares);
        const layer = indexing.layers > 1 ? this.layerAfter(man, targets[i] - from, plain) : 0;
        const reply = mates.entry(plain + layer * indexing.layerSize);
        if (reply !== ILLEGAL) best = betterOf(best, oneBack(reply));
      }
      squares[man] = from;
    }
    return best;
  }

  private enPassantExit(side: number, layer: number): number {
    const pawn = makePiece(side ^ 1, PAWN);
    const passer = this.indexing.men.indexOf(pawn) + layer - 1;
    return this.board.pieces[passer] === pawn ? this.exits.enPassant(passer) : ILLEGAL;
  }

  private setUp(index: number): boolean {
    this.board.clear();
    this.indexing.place(index, this.board.squares);
    return this.board.settle();
  }

  private enter(at: number, entry: number): void {
    this.entries[at] = entry;
    if (entry > this.longest) this.longest = entry;
  }
}
