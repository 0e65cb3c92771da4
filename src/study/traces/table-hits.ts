// Whether a transposition table's answers follow from the earlier searches of their positions.
import { NO_NODE, type SearchTrace, seenBy } from './trace';

/** A position that has been searched more often than this is taken on trust. */
const MOST_RECALLED = 50;

export class EarlierSearches {
  // By node, chained in a hash table: a Map of a million is slow.
  private readonly keys: Float64Array;
  private readonly before: Int32Array;
  private readonly last: Int32Array;

  /** `isPlain` says whether a node's value came from its children by the rules, and so may be a bound. */
  constructor(
    private readonly trace: SearchTrace,
    private readonly isStrict: boolean,
    private readonly isPlain: (node: number) => boolean,
  ) {
    this.keys = new Float64Array(trace.count);
    this.before = new Int32Array(trace.count);
    this.last = new Int32Array(2 ** Math.ceil(Math.log2(trace.count))).fill(NO_NODE);
  }

  add(key: number, node: number): void {
    const slot = key & (this.last.length - 1);
    this.keys[node] = key;
    this.before[node] = this.last[slot];
    this.last[slot] = node;
  }

  /** The search that found the hit's value only as a bound, if no search settles the hit's window. */
  boundBehind(key: number, hit: number): number | undefined {
    const { trace, isStrict } = this;
    const { window, value } = seenBy(trace, hit, hit);
    let [isAtLeast, isAtMost, left] = [value <= window[0], value >= window[1], MOST_RECALLED];
    let source: number | undefined;
    for (let at = this.last[key & (this.last.length - 1)]; at !== NO_NODE; at = this.before[at]) {
      if (this.keys[at] !== key) continue;
      const {
        window: [low, high],
        value: found,
      } = seenBy(trace, at, at);
      const isUpper = this.isPlain(at) && (found < low || (found === low && !isStrict));
      const isLower = this.isPlain(at) && (found > high || (found === high && !isStrict));
      isAtLeast ||= !isUpper && found >= value;
      isAtMost ||= !isLower && found <= value;
      if ((isAtLeast && isAtMost) || --left === 0) return undefined;
      if (found === value) source ??= at;
    }
    return source;
  }
}
