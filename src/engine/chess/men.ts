import { contains, countBits, meet } from './bitboard';
import {
  byColour,
  DIAGONAL_RAYS,
  findDiagonalReach,
  findStraightReach,
  KING_ATTACKS,
  KNIGHT_ATTACKS,
  PAWN_ATTACKS,
  reach,
  STRAIGHT_RAYS,
} from './geometry';
import { BISHOP, colourOf, EMPTY, forward, KING, KNIGHT, PAWN, QUEEN, ROOK, typeOf } from './piece';

/** In place of a piece type: all of one colour's men. */
export const ALL = 0;

/** Where `Men.sets` keeps the squares of these men. */
export const setOf = (colour: number, type: number): number => (colour << 4) | (type << 1);

/** Where the men stand, by square and by kind, and what they attack. */
export class Men {
  readonly squares = new Uint8Array(64);
  readonly sets = new Int32Array(32);
  readonly occupied = new Int32Array(2);
  readonly kings = new Uint8Array(2);

  put(piece: number, square: number): void {
    this.squares[square] = piece;
    this.toggle(piece, square);
    if (typeOf(piece) === KING) this.kings[colourOf(piece)] = square;
  }

  lift(square: number): number {
    const piece = this.squares[square];
    this.squares[square] = EMPTY;
    this.toggle(piece, square);
    return piece;
  }

  private toggle(piece: number, square: number): void {
    const half = square >> 5;
    const bit = 1 << square;
    this.sets[(piece << 1) | half] ^= bit;
    this.sets[((piece & 8) << 1) | half] ^= bit;
    this.occupied[half] ^= bit;
  }

  count(colour: number, type: number): number {
    const at = setOf(colour, type);
    return countBits(this.sets[at]) + countBits(this.sets[at + 1]);
  }

  /** Whether `colour` has anything besides its king and pawns. */
  hasPieces(colour: number): boolean {
    const { sets } = this;
    const all = setOf(colour, ALL);
    const pawns = setOf(colour, PAWN);
    const king = setOf(colour, KING);
    return (
      sets[all] !== (sets[pawns] | sets[king]) ||
      sets[all + 1] !== (sets[pawns + 1] | sets[king + 1])
    );
  }

  isAttacked(square: number, by: number): boolean {
    const { sets } = this;
    return (
      meet(PAWN_ATTACKS, byColour(by ^ 1, square), sets, setOf(by, PAWN)) ||
      meet(KNIGHT_ATTACKS, square * 2, sets, setOf(by, KNIGHT)) ||
      contains(KING_ATTACKS, square * 2, this.kings[by]) ||
      this.isAttackedBySlider(square, by)
    );
  }

  private isAttackedBySlider(square: number, by: number): boolean {
    if (this.hasSliderOn(DIAGONAL_RAYS, square * 2, by, BISHOP)) {
      findDiagonalReach(square, this.occupied);
      if (this.hasSliderOn(reach, 0, by, BISHOP)) return true;
    }
    if (!this.hasSliderOn(STRAIGHT_RAYS, square * 2, by, ROOK)) return false;
    findStraightReach(square, this.occupied);
    return this.hasSliderOn(reach, 0, by, ROOK);
  }

  /** Whether a queen or a piece of `type` stands in the set at `lines[at]`. */
  private hasSliderOn(lines: Int32Array, at: number, colour: number, type: number): boolean {
    const { sets } = this;
    const own = setOf(colour, type);
    const queens = setOf(colour, QUEEN);
    const low = lines[at] & (sets[own] | sets[queens]);
    return (low | (lines[at + 1] & (sets[own + 1] | sets[queens + 1]))) !== 0;
  }

  /** Tried on the board, since two pawns leave a rank at once and no pin rule covers that. */
  isEnPassantLegal(from: number, to: number): boolean {
    const pawn = this.lift(from);
    const colour = colourOf(pawn);
    const victim = this.lift(to - forward(colour));
    this.put(pawn, to);
    const legal = !this.isAttacked(this.kings[colour], colour ^ 1);
    this.put(this.lift(to), from);
    this.put(victim, to - forward(colour));
    return legal;
  }
}
