/*
 * Retrograde analysis of an ending without pawns, 64 positions at a time. It finds what
 * `Retrograde` finds, and is fast enough for five men.
 *
 * A slab fetches from the frontier what concerns it, and writes only to itself. So the slabs of one
 * pass can be done in any order, by any thread, and mirror images need no care.
 */
import {
  bitOf,
  countBoth,
  fixedSet,
  halfOf,
  lowestSquare,
  withoutLowest,
} from '../../chess/bitboard';
import { BETWEEN, byPair, findReach, KING_ATTACKS, reach } from '../../chess/geometry';
import { colourOf, kingDistance, typeOf } from '../../chess/piece';
import { betterOf } from './exits';
import { FewMen } from './few-men';
import { IMAGES, type Indexing, NO_INDEX } from './indexing';
import { type Route, routeOf } from './material';
import type { Rows } from './rows';
import { converted, DRAWN, entryOf, ILLEGAL, isWin, oneBack } from './entry';
import type { Table } from './table';

/** By symmetry, rank and the bits of that rank: the set whose image they are. */
const SOURCES = new Int32Array(8 * 8 * 256 * 2);
IMAGES.forEach((image, at) => {
  const [symmetry, square] = [at >> 6, at & 63];
  for (let bits = 0; bits < 256; bits++) {
    if (bits & (1 << (image & 7)))
      SOURCES[2 * (256 * (8 * symmetry + (image >> 3)) + bits) + halfOf(square)] |= bitOf(square);
  }
});

/** Where a king's step leads: a slab of the other side to move, which shows the board turned. */
interface KingStep {
  slab: number;
  symmetry: number;
}

export class RowRetrograde {
  private readonly indexing: Indexing;
  /** All but the last man. */
  private readonly board: FewMen;
  private readonly last: number;
  /** By the man that is taken. */
  private readonly exits: { route: Route; table: Table }[] = [];
  /** By row of the slab in hand: positions one move before the frontier. */
  private readonly candidates: Int32Array;
  private readonly occupied = fixedSet();
  /** The set that the last call worked out. */
  private readonly set = fixedSet();
  private readonly targets = new Int32Array(27);
  private readonly squares: Int32Array;
  private readonly bestExits = new Uint8Array(64);

  constructor(
    private readonly table: Table,
    private readonly rows: Rows,
    smaller: ReadonlyMap<string, Table>,
  ) {
    const { men } = (this.indexing = table.indexing);
    this.last = men.length - 1;
    this.board = new FewMen(men.slice(0, -1));
    this.squares = new Int32Array(men.length);
    this.candidates = new Int32Array(2 * rows.perSlab);
    for (let victim = 2; victim < men.length; victim++) {
      const route = routeOf(men.with(victim, 0));
      const exit = smaller.get(route.ending);
      if (!exit) throw new Error(`${route.ending} must be solved first.`);
      this.exits[victim] = { route, table: exit };
    }
  }

  /** Pass 0 surveys the slab. Any later pass finds the positions whose entry is its number. */
  solve(slab: number, pass: number): void {
    const side = Number(slab >= this.indexing.kingPairs);
    this.indexing.place(64 * this.rows.perSlab * (slab % this.indexing.kingPairs), this.squares);
    this.board.clear();
    this.board.squares.set(this.squares.subarray(0, 2));
    if (pass === 0) for (let row = 0; row < this.rows.perSlab; row++) this.survey(slab, side, row);
    else this.spread(slab, side, pass);
  }

  /** Marks what is no position, and notes the captures and the checks. */
  private survey(slab: number, side: number, row: number): void {
    const { rows, set, bestExits, occupied } = this;
    const at = slab * rows.perSlab + row;
    rows.entries.fill(ILLEGAL, 64 * at, 64 * at + 64);
    rows.due[at] = ILLEGAL;
    if (!this.setUp(row)) return;
    this.findChecks(side ^ 1);
    for (let half = 0; half < 2; half++) rows.open[2 * at + half] = ~(set[half] | occupied[half]);
    rows.legal[slab] += countBoth(rows.open[2 * at], rows.open[2 * at + 1]);
    this.findExits(side, at);
    this.findChecks(side);
    for (let half = 0; half < 2; half++) {
      for (let left = rows.open[2 * at + half]; left !== 0; left = withoutLowest(left)) {
        const square = lowestSquare(left, half);
        let entry = bestExits[square];
        if (this.table.metric === 'conversion') entry = converted(entry);
        // A check may be mate: it is tried as if a capture lost at once.
        if (entry === ILLEGAL && set[half] & bitOf(square)) entry = entryOf(0);
        if (entry === ILLEGAL) rows.mayLose[2 * at + half] |= bitOf(square);
        rows.entries[64 * at + square] = entry === ILLEGAL ? DRAWN : entry;
        if (entry === ILLEGAL || entry === DRAWN) continue;
        if (entry < rows.due[at]) rows.due[at] = entry;
        if (entry > rows.lastDue[slab]) rows.lastDue[slab] = entry;
      }
    }
  }

  /** The last man's squares with which `man` attacks `target`. Either may be the last man. */
  private findAttack(man: number, target: number): void {
    const { board, set, last, indexing } = this;
    if (man === last || target === last) {
      const from = board.squares[man === last ? target : man];
      if (man < 2) [reach[0], reach[1]] = [KING_ATTACKS[2 * from], KING_ATTACKS[2 * from + 1]];
      else findReach(typeOf(indexing.men[man]), from, this.occupied);
      set[0] = reach[0];
      set[1] = reach[1];
    } else {
      const between = byPair(board.squares[man], board.squares[target]);
      const attacks = board.attacks(man, board.squares[target]);
      set[0] = attacks ? ~BETWEEN[between] : 0;
      set[1] = attacks ? ~BETWEEN[between + 1] : 0;
    }
  }

  private findChecks(king: number): void {
    const { set } = this;
    let low = 0;
    let high = 0;
    for (let man = 2; man <= this.last; man++) {
      if (colourOf(this.indexing.men[man]) === king) continue;
      this.findAttack(man, king);
      low |= set[0];
      high |= set[1];
    }
    set[0] = low;
    set[1] = high;
  }

  private findExits(side: number, at: number): void {
    const { bestExits, squares, set, last } = this;
    const { men } = this.indexing;
    bestExits.fill(ILLEGAL);
    for (let man = 0; man < last; man++) squares[man] = this.board.squares[man];
    for (let man = 0; man <= last; man++) {
      if (colourOf(men[man]) !== side) continue;
      for (let victim = 2; victim <= last; victim++) {
        if (colourOf(men[victim]) === side) continue;
        const { route, table } = this.exits[victim];
        const from = squares[man];
        this.findAttack(man, victim);
        for (let half = 0; half < 2; half++) {
          const possible = set[half] & this.rows.open[2 * at + half];
          for (let left = possible; left !== 0; left = withoutLowest(left)) {
            const square = (squares[last] = lowestSquare(left, half));
            squares[man] = squares[victim];
            const reply = table.entryAt(route, squares, side ^ 1);
            if (reply !== ILLEGAL) bestExits[square] = betterOf(bestExits[square], oneBack(reply));
          }
        }
        squares[man] = from;
      }
    }
  }

  private spread(slab: number, side: number, entry: number): void {
    const { rows, candidates, set } = this;
    const { perSlab, open, mayLose, entries } = rows;
    const [before, frontier] = [rows.frontiers[~entry & 1], rows.frontiers[entry & 1]];
    const hasFrontier = (other: number) => rows.found[(entry - 1) * rows.slabs + other] > 0;
    const replies = (slab + this.indexing.kingPairs) % rows.slabs;
    const steps = this.kingSteps(side);
    candidates.fill(0);
    if (hasFrontier(replies)) this.takeBackMen(side, before, replies);
    for (const step of steps) if (hasFrontier(step.slab)) this.takeBackKing(step, before);

    const wins = isWin(entry);
    const undecided = wins ? open : mayLose;
    let found = 0;
    frontier.fill(0, 2 * slab * perSlab, 2 * (slab + 1) * perSlab);
    for (let row = 0; row < perSlab; row++) {
      const at = slab * perSlab + row;
      if (rows.due[at] === entry) this.admitExits(at, row, entry);
      set[0] = candidates[2 * row] & undecided[2 * at];
      set[1] = candidates[2 * row + 1] & undecided[2 * at + 1];
      if ((set[0] | set[1]) === 0) continue;
      if (!wins) this.keepLosses(side, row, replies, steps);
      found += countBoth(set[0], set[1]);
      for (let half = 0; half < 2; half++) {
        frontier[2 * at + half] = set[half];
        mayLose[2 * at + half] &= ~set[half];
        if (wins) open[2 * at + half] &= ~set[half];
        for (let left = set[half]; left !== 0; left = withoutLowest(left))
          entries[64 * at + lowestSquare(left, half)] = entry;
      }
    }
    rows.found[entry * rows.slabs + slab] = found;
  }

  /** A capture that wins at this distance decides now. One that loses stops being an escape. */
  private admitExits(at: number, row: number, entry: number): void {
    const { entries, mayLose, due } = this.rows;
    due[at] = ILLEGAL;
    for (let square = 0; square < 64; square++) {
      const own = entries[64 * at + square];
      if (own > entry && own < due[at]) due[at] = own;
      if (own !== entry) continue;
      entries[64 * at + square] = DRAWN;
      mayLose[2 * at + halfOf(square)] |= bitOf(square);
      this.candidates[2 * row + halfOf(square)] |= bitOf(square);
    }
  }

  /** Without pawns, a move backwards is like one forwards. */
  private takeBackMen(side: number, frontier: Int32Array, slab: number): void {
    const { board, candidates, targets, last } = this;
    const { men } = this.indexing;
    for (let row = 0; row < this.rows.perSlab; row++) {
      const at = 2 * (slab * this.rows.perSlab + row);
      const low = frontier[at];
      const high = frontier[at + 1];
      if ((low | high) === 0) continue;
      this.setUp(row);
      for (let man = 2; man < last; man++) {
        if (colourOf(men[man]) !== side) continue;
        const to = board.squares[man];
        for (let i = board.quietSquares(man, true, targets) - 1; i >= 0; i--) {
          const earlier = 2 * (row + ((targets[i] - to) << (6 * (last - 1 - man))));
          const between = byPair(targets[i], to);
          candidates[earlier] |= low & ~BETWEEN[between];
          candidates[earlier + 1] |= high & ~BETWEEN[between + 1];
        }
      }
      if (colourOf(men[last]) !== side) continue;
      for (let half = 0; half < 2; half++) {
        for (let left = frontier[at + half]; left !== 0; left = withoutLowest(left)) {
          findReach(typeOf(men[last]), lowestSquare(left, half), this.occupied);
          candidates[2 * row] |= reach[0];
          candidates[2 * row + 1] |= reach[1];
        }
      }
    }
  }

  private takeBackKing(step: KingStep, frontier: Int32Array): void {
    const { candidates } = this;
    for (let row = 0; row < this.rows.perSlab; row++) {
      if (!this.fetch(frontier, step, row)) continue;
      candidates[2 * row] |= reach[0];
      candidates[2 * row + 1] |= reach[1];
    }
  }

  /** Takes out of `set` every position that has an escape. */
  private keepLosses(side: number, row: number, replies: number, steps: KingStep[]): void {
    const { board, set, targets, last } = this;
    const { open, perSlab } = this.rows;
    const { men } = this.indexing;
    for (let i = 0; i < steps.length && (set[0] | set[1]) !== 0; i++) {
      if (!this.fetch(open, steps[i], row)) continue;
      set[0] &= ~reach[0];
      set[1] &= ~reach[1];
    }
    if ((set[0] | set[1]) === 0) return;
    this.setUp(row);
    const at = replies * perSlab + row;
    for (let man = 2; man < last; man++) {
      if (colourOf(men[man]) !== side) continue;
      const from = board.squares[man];
      for (let i = board.quietSquares(man, false, targets) - 1; i >= 0; i--) {
        const later = 2 * (at + ((targets[i] - from) << (6 * (last - 1 - man))));
        const between = byPair(from, targets[i]);
        set[0] &= ~open[later] | BETWEEN[between];
        set[1] &= ~open[later + 1] | BETWEEN[between + 1];
      }
    }
    if (colourOf(men[last]) !== side) return;
    for (let half = 0; half < 2; half++) {
      for (let left = set[half]; left !== 0; left = withoutLowest(left)) {
        findReach(typeOf(men[last]), lowestSquare(left, half), this.occupied);
        if ((reach[0] & open[2 * at]) | (reach[1] & open[2 * at + 1])) set[half] ^= left & -left;
      }
    }
  }

  private kingSteps(side: number): KingStep[] {
    const kings = Array.from(this.board.squares.subarray(0, 2));
    const steps: KingStep[] = [];
    for (let to = 0; to < 64; to++) {
      if (kingDistance(kings[side], to) !== 1) continue;
      const [white, black] = kings.with(side, to);
      const { pair, symmetry } = this.indexing.pairOf(white, black);
      if (pair !== NO_INDEX)
        steps.push({ slab: pair + (side ^ 1) * this.indexing.kingPairs, symmetry });
    }
    return steps;
  }

  /** Leaves in `reach` what `sets` hold for this row after a king's step, turned back. False if nothing. */
  private fetch(sets: Int32Array, { slab, symmetry }: KingStep, row: number): boolean {
    let image = slab;
    for (let shift = 6 * (this.last - 3); shift >= 0; shift -= 6)
      image = (image << 6) | IMAGES[(symmetry << 6) | ((row >> shift) & 63)];
    const low = (reach[0] = sets[2 * image]);
    const high = (reach[1] = sets[2 * image + 1]);
    if ((low | high) === 0) return false;
    if (symmetry === 0) return true;
    reach[0] = reach[1] = 0;
    for (let rank = 0; rank < 8; rank++) {
      const bits = ((rank < 4 ? low : high) >> (8 * (rank & 3))) & 255;
      const source = 2 * (256 * (8 * symmetry + rank) + bits);
      reach[0] |= SOURCES[source];
      reach[1] |= SOURCES[source + 1];
    }
    return true;
  }

  /** The kings stay where they are. False if two men share a square. */
  private setUp(row: number): boolean {
    const { board, occupied, last } = this;
    board.clear();
    occupied[0] = occupied[1] = 0;
    for (let man = 0; man < last; man++) {
      if (man >= 2) board.squares[man] = (row >> (6 * (last - 1 - man))) & 63;
      occupied[halfOf(board.squares[man])] |= bitOf(board.squares[man]);
    }
    return board.settle();
  }
}
