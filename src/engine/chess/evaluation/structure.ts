// The part of the evaluation that depends on pawns and kings alone, and so can be cached.
import { bitOf, contains, lowestSquare, meet, tabulate, withoutLowest } from '../bitboard';
import type { Board } from '../board';
import { byColour, PAWN_ATTACKS } from '../geometry';
import { setOf } from '../men';
import { BLACK, KING, PAWN, WHITE } from '../piece';
import { fileOf, forward, kingDistance, rankOf, relativeSquare } from '../square';
import { KING_SHELTER, MATERIAL, PASSED_PAWNS, PAWN_STRUCTURE, PLACEMENT, signOf } from './terms';
import {
  CONNECTED_PAWN,
  DOUBLED_PAWN,
  ISOLATED_PAWN,
  PASSED_ESCORT,
  PASSED_PAWN,
  PIECE_VALUE,
  PLACEMENT_VALUE,
  SHELTER,
} from './weights';

// A structure record holds its terms at their own indexes, then these sets, then its key.
export const STRUCTURE_TERMS = 5;
export const PASSED_SET = 5;
export const guardedSet = (colour: number): number => 7 + colour * 2;
const KEY = 11;
const RECORD = 16;
const CACHED_RECORDS = 1 << 14;

const filesApart = (index: number, square: number): number =>
  Math.abs(fileOf(index) - fileOf(square));
const ranksAhead = (index: number, square: number): number =>
  (rankOf(square) - rankOf(index & 63)) * signOf(index >> 6);

const PATH = tabulate(128, (i, s) => filesApart(i, s) === 0 && ranksAhead(i, s) > 0);
const WIDE_PATH = tabulate(128, (i, s) => filesApart(i, s) <= 1 && ranksAhead(i, s) > 0);
const NEXT_FILES = tabulate(128, (i, s) => filesApart(i, s) === 1);
const PARTNERS = tabulate(
  128,
  (i, s) => filesApart(i, s) === 1 && [0, -1].includes(ranksAhead(i, s)),
);

export class StructureTable {
  readonly records: Int32Array;

  constructor(private readonly caching: boolean) {
    this.records = new Int32Array((caching ? CACHED_RECORDS : 1) * RECORD);
  }

  /** Where `records` holds this position's record. */
  find(board: Board): number {
    const { records, caching } = this;
    const { keys } = board;
    const at = caching ? (keys[2] & (CACHED_RECORDS - 1)) * RECORD : 0;
    if (caching && records[at + KEY] === keys[2] && records[at + KEY + 1] === keys[3]) return at;

    for (let i = 0; i < KEY; i++) records[at + i] = 0;
    records[at + KEY] = keys[2];
    records[at + KEY + 1] = keys[3];
    for (let colour = WHITE; colour <= BLACK; colour++) {
      this.addPawns(board, colour, at);
      this.addKing(board, colour, at);
    }
    return at;
  }

  private addPawns(board: Board, colour: number, at: number): void {
    const { records } = this;
    const { sets, kings } = board;
    const own = setOf(colour, PAWN);
    const sign = signOf(colour);
    for (let half = 0; half < 2; half++) {
      for (let pawns = sets[own + half]; pawns !== 0; pawns = withoutLowest(pawns)) {
        const square = lowestSquare(pawns, half);
        const seen = relativeSquare(colour, square);
        const entry = byColour(colour, square);
        records[at + MATERIAL] += sign * PIECE_VALUE[PAWN];
        records[at + PLACEMENT] += Math.imul(sign, PLACEMENT_VALUE[PAWN * 64 + seen]);
        records[at + guardedSet(colour)] |= PAWN_ATTACKS[entry];
        records[at + guardedSet(colour) + 1] |= PAWN_ATTACKS[entry + 1];

        const doubled = meet(PATH, entry, sets, own);
        if (doubled) records[at + PAWN_STRUCTURE] += sign * DOUBLED_PAWN;
        if (meet(PARTNERS, entry, sets, own)) records[at + PAWN_STRUCTURE] += sign * CONNECTED_PAWN;
        if (!meet(NEXT_FILES, entry, sets, own))
          records[at + PAWN_STRUCTURE] += sign * ISOLATED_PAWN;
        if (doubled || meet(WIDE_PATH, entry, sets, setOf(colour ^ 1, PAWN))) continue;

        const stop = square + forward(colour);
        const lead = kingDistance(kings[colour ^ 1], stop) - kingDistance(kings[colour], stop);
        const worth = PASSED_PAWN[rankOf(seen)] + Math.imul(lead, PASSED_ESCORT[rankOf(seen)]);
        records[at + PASSED_PAWNS] += Math.imul(sign, worth);
        records[at + PASSED_SET + half] |= bitOf(square);
      }
    }
  }

  private addKing(board: Board, colour: number, at: number): void {
    const king = relativeSquare(colour, board.kings[colour]);
    const middle = king - fileOf(king) + Math.min(6, Math.max(1, fileOf(king)));
    let shelter = 0;
    for (let base = middle - 1; base <= middle + 1; base++) {
      shelter += SHELTER[ranksToPawn(board, colour, base)];
    }
    this.records[at + KING_SHELTER] += Math.imul(signOf(colour), shelter);
    this.records[at + PLACEMENT] += Math.imul(signOf(colour), PLACEMENT_VALUE[KING * 64 + king]);
  }
}

function ranksToPawn({ sets }: Board, colour: number, base: number): number {
  for (let ranks = 1; ranks < SHELTER.length && base + ranks * 8 < 64; ranks++) {
    if (contains(sets, setOf(colour, PAWN), relativeSquare(colour, base + ranks * 8))) return ranks;
  }
  return 0;
}
