// The table of one ending, and what it holds in sum.
import { DRAWN, entryOf, ILLEGAL, pliesOf } from './entry';
import { type Indexing, indexingOf, NO_INDEX } from './indexing';
import { type Metric, MOST_MEN, parseTableName, type Route } from './material';

const arranged = new Int32Array(MOST_MEN);

/** The distance of every position of one ending, wherever the entries are kept. */
export abstract class Table {
  readonly ending: string;
  readonly metric: Metric;
  readonly indexing: Indexing;

  constructor(readonly name: string) {
    ({ ending: this.ending, metric: this.metric } = parseTableName(name));
    this.indexing = indexingOf(name);
  }

  abstract entry(index: number): number;

  abstract summarise(): Summary;

  /** `squares` are those of the men that the route was made for. `passer` is the one that can be taken en passant. */
  entryAt({ order, flipped }: Route, squares: Int32Array, side: number, passer = -1): number {
    const { indexing } = this;
    for (let man = 0; man < order.length; man++)
      arranged[man] = squares[order[man]] ^ (flipped ? 56 : 0);
    const index = indexing.indexOf(arranged);
    if (index === NO_INDEX) return ILLEGAL;
    const layer = passer < 0 ? 0 : indexing.layerOf(order.indexOf(passer));
    return this.entry(
      (side ^ Number(flipped)) * indexing.sideSize + layer * indexing.layerSize + index,
    );
  }
}

/** The positions of one side to move, without en passant, and with every mirror image counted. */
export interface Census {
  legal: number;
  draws: number;
  /** By plies: wins where they are odd, and losses where they are even. */
  histogram: number[];
}

/** For White to move, and for Black. */
export type Summary = (Census & {
  /** With mirror images counted once. */
  distinct: { wins: number; draws: number; losses: number };
  /** By plies: the indices of up to three positions, from places spread over the table. */
  samples: number[][];
})[];

/** `counts` are by entry. */
export function censusFrom(counts: ArrayLike<number>): Census {
  const decided = Array.from(counts).slice(0, ILLEGAL);
  return {
    legal: decided.reduce((sum, count) => sum + count),
    draws: counts[DRAWN],
    histogram: decided.slice(1, 2 + pliesOf(decided.findLastIndex((count) => count > 0))),
  };
}

export function resultsIn({ draws, histogram }: Census) {
  const [losses, wins] = [0, 1].map((parity) =>
    histogram.reduce((sum, count, plies) => sum + (plies % 2 === parity ? count : 0), 0),
  );
  return { wins, draws, losses };
}

/** A table that lies whole in memory. */
export class EndgameTable extends Table {
  readonly entries: Uint8Array;

  /** With no entries, it is empty and waits to be solved. */
  constructor(name: string, entries?: Uint8Array) {
    super(name);
    this.entries = entries ?? new Uint8Array(this.indexing.size);
  }

  entry(index: number): number {
    return this.entries[index];
  }

  summarise(): Summary {
    return [0, 1].map((side) => this.summariseSide(side));
  }

  private summariseSide(side: number): Summary[number] {
    const { indexing } = this;
    const entries = this.entries.subarray(side * indexing.sideSize);
    const [all, distinct] = [new Float64Array(ILLEGAL + 1), new Float64Array(ILLEGAL + 1)];
    // By entry: one position from each pair of kings that has any.
    const found = Array.from(all, (): number[] => []);
    const squares = new Int32Array(indexing.men.length);
    const perPair = indexing.layerSize / indexing.kingPairs;
    for (let pair = 0; pair < indexing.kingPairs; pair++) {
      const varies = indexing.imagesOfPair(pair) < indexing.symmetries;
      const [counts, last] = [new Int32Array(ILLEGAL + 1), new Int32Array(ILLEGAL + 1)];
      for (let index = pair * perPair; index < (pair + 1) * perPair; index++) {
        const entry = entries[index];
        if (varies && entry !== ILLEGAL) {
          indexing.place(index, squares);
          if (indexing.indexOf(squares) !== index) continue;
          all[entry] -= indexing.symmetries - indexing.imagesOf(squares);
        }
        counts[entry]++;
        last[entry] = index;
      }
      counts.forEach((count, entry) => {
        distinct[entry] += count;
        all[entry] += count * indexing.symmetries;
        if (count > 0) found[entry].push(last[entry]);
      });
    }
    const census = censusFrom(all);
    const samples = census.histogram.map((_, plies) => {
      const own = found[entryOf(plies)];
      return own.filter((_, i) => i === 0 || i === own.length >> 1 || i === own.length - 1);
    });
    return { ...census, distinct: resultsIn(censusFrom(distinct)), samples };
  }
}
