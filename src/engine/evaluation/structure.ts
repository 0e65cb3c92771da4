// The part of the evaluation that depends on pawns and kings alone, and so can be cached.
import {
  bitOf,
  contains,
  lowestSquare,
  meet,
  sideways,
  stepped,
  withoutLowest,
} from '../chess/bitboard';
import type { Board } from '../chess/board';
import { byColour } from '../chess/geometry';
import { setOf } from '../chess/men';
import {
  BLACK,
  fileOf,
  forward,
  KING,
  kingDistance,
  PAWN,
  rankOf,
  relativeSquare,
  WHITE,
} from '../chess/piece';
import {
  ABREAST,
  BACKWARD,
  DOUBLED,
  ISOLATED,
  PASSED,
  PASSED_ENEMY_KING,
  PASSED_OWN_KING,
  PIECE,
  SHELTER,
  SHELTER_OWN_FILE,
  SQUARE,
  SQUARE_INDEX,
  STORM,
  SUPPORTED,
  weigh,
} from './features';
import { NEXT_FILES_AHEAD, NEXT_FILES_BEHIND, passers, PATH } from './passers';
import {
  attacked,
  KING_SHELTER,
  MATERIAL,
  PASSED_PAWNS,
  PAWN_STRUCTURE,
  PLACEMENT,
  signOf,
  terms,
} from './terms';

// A record holds its terms at their own indexes, then the set of passed pawns, then its key.
const TERMS = 5;
const PASSERS = 5;
const KEY = 7;
const RECORD = 8;
const CACHED_RECORDS = 1 << 15;

export class StructureTable {
  private readonly records: Int32Array;

  constructor(private readonly caching: boolean) {
    this.records = new Int32Array(caching ? CACHED_RECORDS * RECORD : 0);
  }

  /** Starts `terms`, and fills `passers` and the pawns' part of `attacked`. */
  load(board: Board): void {
    const { keys } = board;
    const at = (keys[2] & (CACHED_RECORDS - 1)) * RECORD;
    findPawnAttacks(board, WHITE);
    findPawnAttacks(board, BLACK);
    if (this.caching && this.records[at + KEY] === keys[3]) this.recall(at);
    else {
      addStructure(board);
      if (this.caching) this.remember(at, keys);
    }
  }

  private recall(at: number): void {
    const { records } = this;
    passers[0] = records[at + PASSERS];
    passers[1] = records[at + PASSERS + 1];
    const sums = terms;
    for (let i = 0; i < TERMS; i++) sums[i] = records[at + i];
  }

  private remember(at: number, keys: Int32Array): void {
    const { records } = this;
    records[at + KEY] = keys[3];
    records[at + PASSERS] = passers[0];
    records[at + PASSERS + 1] = passers[1];
    for (let i = 0; i < TERMS; i++) records[at + i] = terms[i];
  }
}

function findPawnAttacks({ sets }: Board, colour: number): void {
  const pawns = setOf(colour, PAWN);
  attacked[pawns] = sideways(stepped(sets[pawns], sets[pawns + 1], colour, 0));
  attacked[pawns + 1] = sideways(stepped(sets[pawns], sets[pawns + 1], colour, 1));
}

function addStructure(board: Board): void {
  for (let i = 0; i < TERMS; i++) terms[i] = 0;
  passers[0] = passers[1] = 0;
  for (let colour = WHITE; colour <= BLACK; colour++) {
    addPawns(board, colour);
    addKing(board, colour);
  }
}

function addPawns(board: Board, colour: number): void {
  const { sets } = board;
  const own = setOf(colour, PAWN);
  let count = 0;
  let placement = 0;
  let structure = 0;
  for (let half = 0; half < 2; half++) {
    const abreast = sideways(sets[own + half]);
    for (let pawns = sets[own + half]; pawns !== 0; pawns = withoutLowest(pawns)) {
      const square = lowestSquare(pawns, half);
      const place = SQUARE_INDEX[(colour << 6) | square];
      const advance = (place >> 2) - 1;
      count++;
      placement += weigh(SQUARE + PAWN * 32 + place, colour, 1);
      if ((attacked[own + half] & bitOf(square)) !== 0)
        structure += weigh(SUPPORTED + advance, colour, 1);
      if ((abreast & bitOf(square)) !== 0) structure += weigh(ABREAST + advance, colour, 1);
      structure += faultsOf(board, colour, square);
    }
  }
  const sign = signOf(colour);
  terms[MATERIAL] += Math.imul(sign, weigh(PIECE + PAWN, colour, count));
  terms[PLACEMENT] += Math.imul(sign, placement);
  terms[PAWN_STRUCTURE] += Math.imul(sign, structure);
}

/** Also notes the pawn if it is passed. */
function faultsOf(board: Board, colour: number, square: number): number {
  const { sets } = board;
  const own = setOf(colour, PAWN);
  const enemy = setOf(colour ^ 1, PAWN);
  const entry = byColour(colour, square);
  if (meet(PATH, entry, sets, own)) return weigh(DOUBLED, colour, 1);
  const unopposed = meet(PATH, entry, sets, enemy) ? 0 : 1;
  if (unopposed === 1 && !meet(NEXT_FILES_AHEAD, entry, sets, enemy))
    addPasser(board, colour, square);
  if (meet(NEXT_FILES_BEHIND, entry, sets, own)) return 0;
  if (!meet(NEXT_FILES_AHEAD, entry, sets, own)) return weigh(ISOLATED + unopposed, colour, 1);
  return contains(attacked, enemy, square + forward(colour))
    ? weigh(BACKWARD + unopposed, colour, 1)
    : 0;
}

function addPasser({ kings }: Board, colour: number, square: number): void {
  const advance = rankOf(relativeSquare(colour, square)) - 1;
  const stop = square + forward(colour);
  const worth =
    weigh(PASSED + advance, colour, 1) +
    weigh(PASSED_OWN_KING + advance, colour, Math.min(5, kingDistance(kings[colour], stop)) - 3) +
    weigh(
      PASSED_ENEMY_KING + advance,
      colour,
      Math.min(5, kingDistance(kings[colour ^ 1], stop)) - 3,
    );
  terms[PASSED_PAWNS] += Math.imul(signOf(colour), worth);
  passers[square >> 5] |= bitOf(square);
}

function addKing(board: Board, colour: number): void {
  const king = board.kings[colour];
  const middle = king - fileOf(king) + Math.min(6, Math.max(1, fileOf(king)));
  let shelter = 0;
  for (let base = middle - 1; base <= middle + 1; base++) {
    const cover = base === king ? SHELTER_OWN_FILE : SHELTER;
    shelter += weigh(cover + ranksToPawn(board, colour, colour, base), colour, 1);
    shelter += weigh(STORM + ranksToPawn(board, colour, colour ^ 1, base), colour, 1);
  }
  const placement = weigh(SQUARE + KING * 32 + SQUARE_INDEX[(colour << 6) | king], colour, 1);
  terms[KING_SHELTER] += Math.imul(signOf(colour), shelter);
  terms[PLACEMENT] += Math.imul(signOf(colour), placement);
}

/** Forwards from `base` for `colour`, to the nearest pawn of `owner`'s: 1 to 4, or else 0. */
function ranksToPawn({ sets }: Board, colour: number, owner: number, base: number): number {
  const path = byColour(colour, base);
  const low = PATH[path] & sets[setOf(owner, PAWN)];
  const high = PATH[path + 1] & sets[setOf(owner, PAWN) + 1];
  if ((low | high) === 0) return 0;
  const lowest = low !== 0 ? lowestSquare(low, 0) : lowestSquare(high, 1);
  const highest = high !== 0 ? 63 - Math.clz32(high) : 31 - Math.clz32(low);
  const ranks = (colour === WHITE ? lowest - base : base - highest) >> 3;
  return ranks > 4 ? 0 : ranks;
}
