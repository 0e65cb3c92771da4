// Zobrist keys of 64 bits, each as two neighbouring entries.
import { seededRandom } from '../game/random';
import { MAX_PLY } from '../game/score';
import { halfOf, lowestSquare, withoutLowest } from './bitboard';
import { byColour, PAWN_ATTACKS } from './geometry';
import { Men, setOf } from './men';
import {
  CASTLING,
  destinationOf,
  DOUBLE_STEP,
  EN_PASSANT,
  kindOf,
  NULL_MOVE,
  originOf,
  PROMOTION,
  promotionOf,
  RIGHTS_KEPT,
  rookDestination,
  rookOrigin,
} from './move';
import { BLACK, EMPTY, fileOf, forward, KING, makePiece, NO_SQUARE, PAWN, typeOf } from './piece';

const random = seededRandom(1970);
const randomKeys = (count: number): Int32Array =>
  Int32Array.from({ length: count * 2 }, () => random.bits());

const pieceKeyAt = (piece: number, square: number): number => (piece * 64 + square) * 2;

const PIECE_KEYS = randomKeys(16 * 64);
/** Zero for all but pawns and kings, which alone decide pawn structure and king shelter. */
const STRUCTURE_KEYS = PIECE_KEYS.map((key, at) =>
  [PAWN, KING].includes(typeOf(at >> 7)) ? key : 0,
);
const CASTLING_KEYS = randomKeys(16);
const EN_PASSANT_KEYS = randomKeys(8);
const SIDE_KEY = randomKeys(1);

/** A position that can be played from: one king each, and the side not to move out of check. */
export interface Setup {
  squares: ArrayLike<number>;
  side: number;
  castling: number;
  enPassant: number;
  halfmoves: number;
  fullmoves: number;
}

// What is saved for each move played. The keys come first.
const KEYS = 4;
const MOVE = 4;
const CAPTURED = 5;
const RIGHTS = 6;
const EN_PASSANT_SQUARE = 7;
const HALFMOVES = 8;
const SAVED = 9;

/** A chess position, and the moves that led to it. */
export class Board extends Men {
  side = 0;
  castling = 0;
  /** Set only where the capture is legal, so that equal positions have equal keys. */
  enPassant = NO_SQUARE;
  /** Plies since the last capture or pawn move. */
  halfmoves = 0;
  fullmoves = 1;
  /** The position's key (0, 1), and the key of its pawns and kings (2, 3). */
  readonly keys = new Int32Array(KEYS);
  private played = 0;
  private history = new Int32Array(2 * MAX_PLY * SAVED);

  constructor(setup: Setup) {
    super();
    for (let square = 0; square < 64; square++) {
      if (setup.squares[square] !== EMPTY) this.add(setup.squares[square], square);
    }
    this.side = setup.side;
    if (setup.side === BLACK) this.hash(SIDE_KEY, 0);
    this.castling = setup.castling;
    this.hash(CASTLING_KEYS, setup.castling * 2);
    if (setup.enPassant !== NO_SQUARE) this.offerEnPassant(setup.enPassant);
    this.halfmoves = setup.halfmoves;
    this.fullmoves = setup.fullmoves;
  }

  inCheck(): boolean {
    return this.isAttacked(this.kings[this.side], this.side ^ 1);
  }

  /** The type of the man that `move` would take, or `EMPTY`. */
  victimOf(move: number): number {
    return kindOf(move) === EN_PASSANT ? PAWN : typeOf(this.squares[destinationOf(move)]);
  }

  /** Plays a legal move, or `NULL_MOVE` when not in check. */
  play(move: number): void {
    const saved = this.save(move);
    if (this.enPassant !== NO_SQUARE) this.hash(EN_PASSANT_KEYS, fileOf(this.enPassant) * 2);
    this.enPassant = NO_SQUARE;
    this.halfmoves++;
    if (move !== NULL_MOVE) this.history[saved + CAPTURED] = this.moveMen(move);
    this.fullmoves += this.side;
    this.side ^= 1;
    this.hash(SIDE_KEY, 0);
    if (kindOf(move) === DOUBLE_STEP) this.offerEnPassant(destinationOf(move) + forward(this.side));
  }

  undo(): void {
    const { history, keys } = this;
    const saved = --this.played * SAVED;
    this.side ^= 1;
    this.fullmoves -= this.side;
    this.castling = history[saved + RIGHTS];
    this.enPassant = history[saved + EN_PASSANT_SQUARE];
    this.halfmoves = history[saved + HALFMOVES];
    for (let i = 0; i < KEYS; i++) keys[i] = history[saved + i];
    const move = history[saved + MOVE];
    if (move !== NULL_MOVE) this.moveMenBack(move, history[saved + CAPTURED]);
  }

  /** How often this position stood on the board in the last `plies` plies. */
  occurrencesWithin(plies: number): number {
    const { history, keys, played } = this;
    const furthest = Math.min(plies, this.halfmoves, played);
    let count = 0;
    for (let back = 2; back <= furthest; back += 2) {
      const saved = (played - back) * SAVED;
      // A position reached by passing repeats nothing from before the pass.
      if (history[saved + MOVE] === NULL_MOVE || history[saved + SAVED + MOVE] === NULL_MOVE) break;
      if (history[saved] === keys[0] && history[saved + 1] === keys[1]) count++;
    }
    return count;
  }

  private save(move: number): number {
    const saved = this.played++ * SAVED;
    if (saved === this.history.length) this.growHistory();
    const { history, keys } = this;
    for (let i = 0; i < KEYS; i++) history[saved + i] = keys[i];
    history[saved + MOVE] = move;
    history[saved + RIGHTS] = this.castling;
    history[saved + EN_PASSANT_SQUARE] = this.enPassant;
    history[saved + HALFMOVES] = this.halfmoves;
    return saved;
  }

  private growHistory(): void {
    const longer = new Int32Array(this.history.length * 2);
    longer.set(this.history);
    this.history = longer;
  }

  /** Returns the captured piece. */
  private moveMen(move: number): number {
    const from = originOf(move);
    const to = destinationOf(move);
    const kind = kindOf(move);
    const target = kind === EN_PASSANT ? to - forward(this.side) : to;
    const captured = this.squares[target] === EMPTY ? EMPTY : this.remove(target);
    const piece = this.remove(from);
    this.add(kind >= PROMOTION ? makePiece(this.side, promotionOf(move)) : piece, to);
    if (kind === CASTLING) this.add(this.remove(rookOrigin(from, to)), rookDestination(from, to));
    if (captured !== EMPTY || typeOf(piece) === PAWN) this.halfmoves = 0;

    const rights = this.castling & RIGHTS_KEPT[from] & RIGHTS_KEPT[to];
    if (rights !== this.castling) {
      this.hash(CASTLING_KEYS, this.castling * 2);
      this.hash(CASTLING_KEYS, rights * 2);
      this.castling = rights;
    }
    return captured;
  }

  private moveMenBack(move: number, captured: number): void {
    const from = originOf(move);
    const to = destinationOf(move);
    const kind = kindOf(move);
    const piece = this.lift(to);
    this.put(kind >= PROMOTION ? makePiece(this.side, PAWN) : piece, from);
    if (captured !== EMPTY) this.put(captured, kind === EN_PASSANT ? to - forward(this.side) : to);
    if (kind === CASTLING) this.put(this.lift(rookDestination(from, to)), rookOrigin(from, to));
  }

  private offerEnPassant(square: number): void {
    const half = halfOf(square);
    const neighbours = PAWN_ATTACKS[byColour(this.side ^ 1, square) + half];
    let takers = neighbours & this.sets[setOf(this.side, PAWN) + half];
    for (; takers !== 0; takers = withoutLowest(takers)) {
      if (!this.isEnPassantLegal(lowestSquare(takers, half), square)) continue;
      this.enPassant = square;
      this.hash(EN_PASSANT_KEYS, fileOf(square) * 2);
      return;
    }
  }

  private add(piece: number, square: number): void {
    this.put(piece, square);
    this.hashPiece(piece, square);
  }

  private remove(square: number): number {
    const piece = this.lift(square);
    this.hashPiece(piece, square);
    return piece;
  }

  private hashPiece(piece: number, square: number): void {
    const at = pieceKeyAt(piece, square);
    this.hash(PIECE_KEYS, at);
    this.keys[2] ^= STRUCTURE_KEYS[at];
    this.keys[3] ^= STRUCTURE_KEYS[at + 1];
  }

  private hash(table: Int32Array, at: number): void {
    this.keys[0] ^= table[at];
    this.keys[1] ^= table[at + 1];
  }
}

/** The board is put back even if `look` throws, as it does for a missing table. */
export function afterMove<Result>(board: Board, move: number, look: () => Result): Result {
  board.play(move);
  try {
    return look();
  } finally {
    board.undo();
  }
}
