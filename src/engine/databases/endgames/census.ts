import { DRAWN, ILLEGAL, pliesOf } from './distance';
import type { EndgameTable } from './table';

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
