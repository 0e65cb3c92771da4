// A table's entry is one byte: a draw, no position at all, or 1 + the plies to mate.
// The side to move wins if the plies are odd, and loses if they are even.
import { Indexing, NO_INDEX } from './indexing';
import { menOf, MOST_MEN, type Route } from './material';

export const DRAWN = 0;
export const ILLEGAL = 255;

export const entryOf = (plies: number): number => plies + 1;
export const pliesOf = (entry: number): number => entry - 1;
export const isWin = (entry: number): boolean => entry !== DRAWN && (entry & 1) === 0;

/** The entry of a position whose move leads to one with `entry`. */
export const oneBack = (entry: number): number => (entry === DRAWN ? DRAWN : entry + 1);

/** Higher is better for the side to move: a quick win, a slow one, a draw, a slow loss, a quick one. */
export const meritOf = (entry: number): number =>
  entry === DRAWN ? 0 : isWin(entry) ? ILLEGAL - entry : entry - ILLEGAL;

const arranged = new Int32Array(MOST_MEN + 1);

/** Distance to mate for every position of one ending. */
export class EndgameTable {
  readonly indexing: Indexing;
  readonly entries: Uint8Array;

  /** With no entries, it is empty and waits to be solved. */
  constructor(
    readonly ending: string,
    entries?: Uint8Array,
  ) {
    this.indexing = new Indexing(menOf(ending));
    this.entries = entries ?? new Uint8Array(this.indexing.size);
  }

  /** `squares` are those of the men that the route was made for. `passer` is the one that can be taken en passant. */
  entryAt({ order, flipped }: Route, squares: Int32Array, side: number, passer = -1): number {
    const { indexing } = this;
    for (let man = 0; man < order.length; man++)
      arranged[man] = squares[order[man]] ^ (flipped ? 56 : 0);
    const index = indexing.indexOf(arranged);
    if (index === NO_INDEX) return ILLEGAL;
    const layer = passer < 0 ? 0 : indexing.layerOf(order.indexOf(passer));
    return this.entries[
      (side ^ Number(flipped)) * indexing.sideSize + layer * indexing.layerSize + index
    ];
  }
}

/** The positions of one side to move, without en passant, and with every mirror image counted. */
export interface Census {
  legal: number;
  draws: number;
  /** By plies to mate: wins where they are odd, and losses where they are even. */
  histogram: number[];
}

export function censusOf({ indexing, entries }: EndgameTable, side: number): Census {
  const counts = new Float64Array(ILLEGAL + 1);
  const squares = new Int32Array(indexing.men.length);
  const perPair = indexing.layerSize / indexing.kingPairs;
  for (let first = 0; first < indexing.layerSize; first += perPair) {
    // The first position of a pair has all other men on one corner, so it is its own image if any is.
    indexing.place(first, squares);
    const varies = indexing.imagesOf(squares) < indexing.symmetries;
    for (let index = first; index < first + perPair; index++) {
      if (varies) indexing.place(index, squares);
      counts[entries[side * indexing.sideSize + index]] += varies
        ? indexing.imagesOf(squares)
        : indexing.symmetries;
    }
  }
  const decided = Array.from(counts.subarray(0, ILLEGAL));
  return {
    legal: decided.reduce((sum, count) => sum + count),
    draws: counts[DRAWN],
    histogram: decided.slice(1, 2 + pliesOf(decided.findLastIndex((count) => count > 0))),
  };
}
