// The one loop that drives every search: in the page, on the command line, over UCI and in the API.
import { unlessTableMissing } from '../../databases/endgames/tablebase';
import { Effort, LimitReached, NODES_BETWEEN_CLOCK_CHECKS } from '../../game/effort';
import type { Conclusion, Pause, Search } from './search';

/** Milliseconds from any fixed moment. */
export type Clock = () => number;

/** The whole search's. Time is that of its own computing. */
export interface Limits {
  nodes?: number;
  time?: number;
}

/** How much one call may search. With no limit it runs to the end. */
export interface Slice {
  ms?: number;
  nodes?: number;
  /** Depths or expansions. */
  steps?: number;
}

export type Limit = LimitReached['limit'] | 'line-length';
export type Ending = Conclusion | Limit;

export const isLimit = (ending: Ending): ending is Limit =>
  ending === 'nodes' || ending === 'time' || ending === 'memory' || ending === 'line-length';

const RETRACING_MS = 20;

/** A search, run in slices. Their size never changes what it finds. */
export class Run {
  effort: Effort;
  search: Search;
  ending: Ending | null = null;
  private spent = 0;
  /** The clock's reading less `ms`, during a slice. */
  private zero: number | null = null;
  private pauses = 0;
  /** The pauses of an earlier start that this one has yet to pass. */
  private pausesToRetrace = 0;

  /** `start` is called again if a missing endgame table ends a search that is not resumable. */
  constructor(
    private readonly start: (effort: Effort) => Search,
    private limits: Limits = {},
    private readonly clock: Clock = () => 0,
  ) {
    this.effort = new Effort(limits.nodes, this.isOutOfTime);
    this.search = start(this.effort);
  }

  get ms(): number {
    return this.zero === null ? this.spent : this.clock() - this.zero;
  }

  get isRetracing(): boolean {
    return this.pauses < this.pausesToRetrace;
  }

  /** `onStep` is called at each step, and at a conclusion. False if a table is missing. */
  advance(slice: Slice = {}, onStep?: () => void): boolean {
    const wentOn = unlessTableMissing(() => {
      if (this.isRetracing) this.retrace(slice);
      else this.searchOn(slice, onStep);
      return true;
    });
    if (!wentOn && !this.search.resumable) {
      this.pausesToRetrace = Math.max(this.pauses, this.pausesToRetrace);
      this.pauses = 0;
      this.effort = new Effort(this.limits.nodes, this.isOutOfTime);
      this.search = this.start(this.effort);
    }
    return wentOn ?? false;
  }

  /** Lifts the limits of a resumable search with depths, which then goes on from where it ended. */
  deepenTo(depth: number | undefined): void {
    this.limits = {};
    this.effort.limit = Infinity;
    this.search.lastDepth = depth;
    this.ending = null;
  }

  private readonly isOutOfTime = (): boolean =>
    this.limits.time !== undefined && this.ms >= this.limits.time;

  private searchOn({ nodes, ms = Infinity, steps }: Slice, onStep?: () => void): void {
    const { effort, search } = this;
    const lastNode = effort.nodes + (nodes ?? Infinity);
    const lastStep = search.step + (steps ?? Infinity);
    const lastMs = this.spent + ms;
    this.zero = this.clock() - this.spent;
    try {
      // At the node limit a search is asked once more, for it may conclude without another node.
      for (
        let check = 0;
        !this.ending && (effort.nodes < lastNode || effort.nodes >= effort.limit);
      ) {
        const event = search.advance(Math.min(lastNode, effort.nodes + NODES_BETWEEN_CLOCK_CHECKS));
        this.pauses++;
        if (!isPause(event)) this.ending = event;
        if (event !== 'busy') onStep?.();
        if (this.ending || (event === 'step' && search.step >= lastStep)) break;
        // Some steps make no new position, so pauses count towards a look at the clock too.
        if (effort.nodes + this.pauses < check) continue;
        check = effort.nodes + this.pauses + NODES_BETWEEN_CLOCK_CHECKS;
        const now = this.ms;
        if (now >= (this.limits.time ?? Infinity)) this.ending = 'time';
        if (now >= lastMs) break;
      }
    } catch (error) {
      if (!(error instanceof LimitReached)) throw error;
      this.ending = error.limit;
    } finally {
      this.spent = this.ms;
      this.zero = null;
    }
  }

  /** Off the clock, so that whether a table was at hand changes no result. */
  private retrace({ ms = RETRACING_MS, nodes }: Slice): void {
    for (const end = this.clock() + ms; nodes !== 0 && this.isRetracing;) {
      this.search.advance(Infinity);
      if (++this.pauses % 64 === 0 && this.clock() > end) return;
    }
  }
}

const isPause = (event: Pause | Conclusion): event is Pause => event === 'step' || event === 'busy';
