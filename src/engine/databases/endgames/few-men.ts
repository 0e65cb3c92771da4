// A board for a handful of men, which can also move backwards. It is far cheaper to set up than `Board`.
import {
  BISHOP,
  colourOf,
  fileOf,
  forward,
  KING,
  KNIGHT,
  PAWN,
  QUEEN,
  rankOf,
  ROOK,
  typeOf,
  WHITE,
} from '../../chess/piece';

export const NOBODY = -1;
const OFF = -1;

/** Files and ranks: four straight steps, four diagonal ones, and a knight's eight. */
const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
  [1, 2],
  [2, 1],
  [-1, 2],
  [-2, 1],
  [1, -2],
  [2, -1],
  [-1, -2],
  [-2, -1],
];
// By piece type: its first step, and the one after its last.
const FIRST_STEP = Uint8Array.from([0, 0, 8, 4, 0, 0, 0]);
const END_STEP = Uint8Array.from([0, 0, 16, 8, 4, 8, 8]);

/** By step and square. */
const NEXT = Int8Array.from({ length: 16 * 64 }, (_, at) => {
  const [files, ranks] = STEPS[at >> 6];
  const [file, rank] = [fileOf(at & 63) + files, rankOf(at & 63) + ranks];
  return (file | rank) & ~7 ? OFF : 8 * rank + file;
});

/** By two squares: the step that leads from one to the other, or `OFF`. */
const STEP_TOWARDS = new Int8Array(64 * 64).fill(OFF);
for (let at = 0; at < 16 * 64; at++) {
  const step = at >> 6;
  for (let to = NEXT[at]; to !== OFF; to = step < 8 ? NEXT[(step << 6) | to] : OFF)
    STEP_TOWARDS[((at & 63) << 6) | to] = step;
}

const slides = (type: number): boolean => type === BISHOP || type === ROOK || type === QUEEN;

export class FewMen {
  readonly squares: Int32Array;
  /** By square: the index of the man on it. */
  readonly occupant = new Int8Array(64).fill(NOBODY);
  readonly pieces: Uint8Array;

  /** The kings come first, White's and then Black's. */
  constructor(men: readonly number[]) {
    this.pieces = Uint8Array.from(men);
    this.squares = new Int32Array(men.length);
  }

  /** Call it before `squares` is written to from outside. */
  clear(): void {
    const { squares, occupant } = this;
    for (let man = 0; man < squares.length; man++) occupant[squares[man]] = NOBODY;
  }

  /** Call it after. False if two men share a square. */
  settle(): boolean {
    const { squares, occupant } = this;
    for (let man = 0; man < squares.length; man++) {
      if (occupant[squares[man]] !== NOBODY) return false;
      occupant[squares[man]] = man;
    }
    return true;
  }

  swapOccupants(a: number, b: number): void {
    const { occupant } = this;
    const first = occupant[a];
    occupant[a] = occupant[b];
    occupant[b] = first;
  }

  /** Whether the man attacks a square. */
  attacks(man: number, target: number): boolean {
    const from = this.squares[man];
    const type = typeOf(this.pieces[man]);
    const step = STEP_TOWARDS[(from << 6) | target];
    if (step === OFF) return false;
    let at = NEXT[(step << 6) | from];
    if (type === PAWN) return at === target && step >> 1 === 2 + colourOf(this.pieces[man]);
    if (step < FIRST_STEP[type] || step >= END_STEP[type]) return false;
    if (type === KING || type === KNIGHT) return at === target;
    while (at !== target && this.occupant[at] === NOBODY) at = NEXT[(step << 6) | at];
    return at === target;
  }

  /** By any man but the other king, which the indexing keeps away. */
  inCheck(colour: number): boolean {
    const { pieces } = this;
    for (let man = 2; man < pieces.length; man++) {
      if (colourOf(pieces[man]) !== colour && this.attacks(man, this.squares[colour])) return true;
    }
    return false;
  }

  /** Writes the empty squares that the man can move to, or else have come from. Promotions are left out. */
  quietSquares(man: number, backwards: boolean, list: Int32Array): number {
    const { occupant } = this;
    const from = this.squares[man];
    const type = typeOf(this.pieces[man]);
    if (type === PAWN) return this.pawnSquares(from, colourOf(this.pieces[man]), backwards, list);
    const far = slides(type);
    let count = 0;
    for (let step = FIRST_STEP[type]; step < END_STEP[type]; step++) {
      for (
        let to = NEXT[(step << 6) | from];
        to !== OFF && occupant[to] === NOBODY;
        to = far ? NEXT[(step << 6) | to] : OFF
      )
        list[count++] = to;
    }
    return count;
  }

  private pawnSquares(from: number, colour: number, backwards: boolean, list: Int32Array): number {
    const step = backwards ? -forward(colour) : forward(colour);
    const to = from + step;
    if (to < 8 || to >= 56 || this.occupant[to] !== NOBODY) return 0;
    list[0] = to;
    list[1] = to + step;
    const passesThirdRank = rankOf(to) === (colour === WHITE ? 2 : 5);
    return passesThirdRank && this.occupant[to + step] === NOBODY ? 2 : 1;
  }
}
