/*
 * What each processor did, and when. A node is useful if one processor alone makes the same position
 * at the same depth of the deepening, and nobody has yet made it that often. Any other is wasted.
 */

interface Clockwork {
  now: number;
  current: { id: number };
}

/** One move and what lies below it, as far as one processor searched it without a break. */
export interface Stretch {
  /** Its first node, in its lane. */
  first: number;
  path: number[];
  /** The depth of the deepening. */
  depth: number;
  /** A `Reason` and `Note`s. */
  notes: number;
}

export interface Mark {
  /** `line` is a change of the principal variation below the root, and `best` one at the root. */
  kind: 'split' | 'line' | 'best' | 'depth' | 'veto' | 'win';
  time: number;
  processor: number;
  /** The moves to a split point, or the move that is meant. */
  path: number[];
  depth?: number;
}

const USEFUL = 1 << 23;
export const loggedMove = (node: number): number => node & 0xffff;
export const loggedPly = (node: number): number => (node >> 16) & 127;
export const isUseful = (node: number): boolean => node >= USEFUL;

export class Lane {
  /** Each node in the order made, and the time at which it was done. */
  readonly nodes: number[] = [];
  readonly times: number[] = [];
  /** The start and the end of each wait for a message. */
  readonly waits: number[] = [];
  readonly stretches: Stretch[] = [];
  /** A node at this ply or above begins a new stretch. */
  topPly = Infinity;
}

export class Timeline {
  readonly lanes: Lane[] = [];
  readonly marks: Mark[] = [];
  /** How often each position was made at each depth. With a serial search to go by, how often it still may be. */
  readonly visits: Map<number, number>;
  /** The root whose changes of mind are marked. */
  watched: object | undefined;
  private machine: Clockwork = { now: 0, current: { id: 0 } };
  private best: number | undefined;

  constructor(private readonly serial?: Timeline) {
    this.visits = new Map(serial?.visits);
  }

  follow(machine: Clockwork & { processors: unknown[] }): void {
    this.machine = machine;
    this.lanes.push(...machine.processors.map(() => new Lane()));
  }

  node(
    strand: { path(): number[] },
    move: number,
    ply: number,
    key: number,
    depth: number,
    notes: number,
  ): void {
    const { now, current } = this.machine;
    const lane = this.lanes[current.id];
    if (ply <= lane.topPly) {
      lane.stretches.push({ first: lane.nodes.length, path: strand.path(), depth, notes });
      lane.topPly = ply;
    }
    // Thirty bits, so that a map holds it without a box.
    const place = (key + Math.imul(depth, 0x9e3779b9)) >> 2;
    const count = this.visits.get(place) ?? 0;
    if (!this.serial) this.visits.set(place, count + 1);
    else if (count > 0) this.visits.set(place, count - 1);
    lane.nodes.push(move | (ply << 16) | (count > 0 || !this.serial ? USEFUL : 0));
    lane.times.push(now);
  }

  wait(processor: number, from: number, to: number): void {
    this.lanes[processor].waits.push(from, to);
  }

  beginStretch(processor: number): void {
    this.lanes[processor].topPly = Infinity;
  }

  mark(kind: Mark['kind'], path: number[], depth?: number): void {
    const { now: time, current } = this.machine;
    this.marks.push({ kind, time, processor: current.id, path, depth });
  }

  lead(root: { depth: number; bestSoFar(): { move: number } }): void {
    if (root === this.watched) this.noteBest(root.bestSoFar().move, root.depth);
  }

  noteBest(move: number, depth: number): void {
    if (move !== this.best && depth > 1) this.mark('best', [move], depth);
    this.best = move;
  }
}
