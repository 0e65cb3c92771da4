// Alpha-beta with the memory that null-window passes need: both bounds of each node of one depth's tree.
import { INFINITE } from '../../game/score';
import { Ending } from '../../trace/events';
import { type Descent, TextbookSearch } from '../depth-first/textbook';

interface Known {
  low: number;
  high: number;
  /** The move that gave the lower bound, or else the last best. */
  best?: number;
  children?: Map<number, Known>;
}

/** Further nodes are searched again in every pass. */
const MOST_NODES = 300_000;

const unknown = (): Known => ({ low: -INFINITE, high: INFINITE });

export class MemorySearch extends TextbookSearch {
  private readonly path = [unknown()];
  private count = 0;

  begin(): void {
    this.path[0] = unknown();
    this.count = 0;
  }

  override *descend(
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
    move: number,
    notes: number,
  ): Descent<number> {
    const known = (this.path[ply] = this.recall(this.path[ply - 1], move));
    let score = known.low >= beta ? known.low : known.high;
    if (known.low >= beta || known.high <= alpha) {
      this.aids.tracer?.enter(move, alpha, beta, depth, notes);
      this.aids.tracer?.leave(score, Ending.TableHit, notes);
    } else {
      score = yield* super.descend(depth, alpha, beta, ply, move, notes);
      const first = this.lines[ply].at(0);
      // A leaf has no line, and its value is exact.
      if (score >= beta || first === undefined) [known.low, known.best] = [score, first];
      if (score <= alpha || first === undefined) known.high = score;
      known.best ??= first;
    }
    this.lines[ply] = lineFrom(known);
    return score;
  }

  private recall(parent: Known, move: number): Known {
    const known = parent.children?.get(move);
    if (known) return known;
    const fresh = unknown();
    if (this.count++ < MOST_NODES) (parent.children ??= new Map()).set(move, fresh);
    return fresh;
  }
}

const lineFrom = (known: Known | undefined): number[] =>
  known?.best === undefined ? [] : [known.best, ...lineFrom(known.children?.get(known.best))];
