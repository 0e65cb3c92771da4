/*
 * Where a position lies in a table. From the most significant digit down, an index is the side to
 * move, the en passant layer, the pair of kings, and one digit for each other man. Nothing here
 * depends on the number of men.
 *
 * Mirror images share an entry: there are 462 pairs of kings without pawns, and 1,806 with them.
 * Layer 0 holds positions with no capture en passant. In layer k, the kth pawn of the side that has
 * just moved can be taken so.
 */
import { colourOf, fileOf, kingDistance, PAWN, rankOf, typeOf } from '../../chess/piece';
import { menOf, parseTableName } from './material';

const [MIRROR_FILES, MIRROR_RANKS, TRANSPOSE] = [1, 2, 4];
export const NO_INDEX = -1;

/** By symmetry and square. */
export const IMAGES = Uint8Array.from({ length: 8 * 64 }, (_, at) => {
  const symmetry = at >> 6;
  const square = (at & 63) ^ (symmetry & MIRROR_FILES ? 7 : 0) ^ (symmetry & MIRROR_RANKS ? 56 : 0);
  return symmetry & TRANSPOSE ? 8 * fileOf(square) + rankOf(square) : square;
});

/** By the two kings' squares: their pair's number, and the one or two symmetries that give its least image. */
function kingPairsUnder(symmetries: number) {
  const numbers = new Int16Array(64 * 64).fill(NO_INDEX);
  const [first, second] = [new Uint8Array(64 * 64), new Uint8Array(64 * 64)];
  const squares: number[] = [];
  for (let kings = 0; kings < 64 * 64; kings++) {
    if (kingDistance(kings >> 6, kings & 63) <= 1) continue;
    const images = Array.from(
      { length: symmetries },
      (_, by) => 64 * IMAGES[64 * by + (kings >> 6)] + IMAGES[64 * by + (kings & 63)],
    );
    const least = Math.min(...images);
    numbers[kings] = least === kings ? squares.push(kings) - 1 : numbers[least];
    [first[kings], second[kings]] = [images.indexOf(least), images.lastIndexOf(least)];
  }
  return { symmetries, numbers, first, second, squares };
}

const kingPairs = new Map<number, ReturnType<typeof kingPairsUnder>>();

export class Indexing {
  /** The entries of one layer, of one side to move, and of the table. */
  readonly layerSize: number;
  readonly sideSize: number;
  readonly size: number;
  readonly layers: number;
  private readonly kings: ReturnType<typeof kingPairsUnder>;
  /** By man: how many ranks at each end it cannot stand on, in squares. */
  private readonly margins: Uint8Array;

  constructor(readonly men: readonly number[]) {
    const pawns = [0, 1].map(
      (colour) => men.filter((man) => typeOf(man) === PAWN && colourOf(man) === colour).length,
    );
    const symmetries = Math.max(...pawns) > 0 ? 2 : 8;
    this.kings = kingPairs.get(symmetries) ?? kingPairsUnder(symmetries);
    kingPairs.set(symmetries, this.kings);
    this.margins = Uint8Array.from(men, (man) => (typeOf(man) === PAWN ? 8 : 0));
    this.layers = Math.min(...pawns) > 0 ? 1 + Math.max(...pawns) : 1;
    this.layerSize = this.margins
      .slice(2)
      .reduce((size, margin) => size * (64 - 2 * margin), this.kings.squares.length);
    this.sideSize = this.layers * this.layerSize;
    this.size = 2 * this.sideSize;
  }

  get kingPairs(): number {
    return this.kings.squares.length;
  }

  get symmetries(): number {
    return this.kings.symmetries;
  }

  /** The pair that stands for two kings, or `NO_INDEX`, and a symmetry that takes them there. */
  pairOf(white: number, black: number): { pair: number; symmetry: number } {
    const kings = (white << 6) | black;
    return { pair: this.kings.numbers[kings], symmetry: this.kings.first[kings] };
  }

  /** How many placings of the kings a pair stands for. */
  imagesOfPair(pair: number): number {
    const { first, second, squares, symmetries } = this.kings;
    return first[squares[pair]] === second[squares[pair]] ? symmetries : symmetries / 2;
  }

  /** Within a layer. `NO_INDEX` if the kings touch. */
  indexOf(squares: Int32Array): number {
    const { numbers, first, second } = this.kings;
    const kings = (squares[0] << 6) | squares[1];
    const pair = numbers[kings];
    if (pair === NO_INDEX) return NO_INDEX;
    const index = this.imageIndex(pair, first[kings], squares);
    return first[kings] === second[kings]
      ? index
      : Math.min(index, this.imageIndex(pair, second[kings], squares));
  }

  /** The inverse of `indexOf`. Men may share a square, and the position may be a mirror image of another index's. */
  place(index: number, squares: Int32Array): void {
    const { margins } = this;
    let rest = index;
    for (let man = margins.length - 1; man >= 2; man--) {
      const radix = 64 - 2 * margins[man];
      const higher = (rest / radix) | 0;
      squares[man] = rest - higher * radix + margins[man];
      rest = higher;
    }
    const kings = this.kings.squares[rest];
    squares[0] = kings >> 6;
    squares[1] = kings & 63;
  }

  /** How many positions on the board share this one's entry. */
  imagesOf(squares: Int32Array): number {
    const { first, second, symmetries } = this.kings;
    const kings = (squares[0] << 6) | squares[1];
    const isOwnImage =
      first[kings] !== second[kings] &&
      this.imageIndex(0, first[kings], squares) === this.imageIndex(0, second[kings], squares);
    return isOwnImage ? symmetries / 2 : symmetries;
  }

  /** The layer in which this pawn has just made a double step. */
  layerOf(pawn: number): number {
    return 1 + pawn - this.men.indexOf(this.men[pawn]);
  }

  private imageIndex(pair: number, symmetry: number, squares: Int32Array): number {
    const { margins } = this;
    let index = pair;
    for (let man = 2; man < margins.length; man++)
      index =
        Math.imul(index, 64 - 2 * margins[man]) +
        IMAGES[(symmetry << 6) | squares[man]] -
        margins[man];
    return index;
  }
}

export const indexingOf = (name: string): Indexing =>
  new Indexing(menOf(parseTableName(name).ending));
