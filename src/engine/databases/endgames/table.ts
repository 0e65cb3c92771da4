import { ILLEGAL } from './distance';
import { Indexing, NO_INDEX } from './indexing';
import { MOST_MEN, menOf, type Route } from './material';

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
