// What a run asks of a search. Values are for the root's player, and moves are the game's integers.
import type { Effort } from '../../game/effort';
import type { Game } from '../../game/game';
import type { Tracer } from '../../trace/events';

/** What a search is handed. The game brings its own resources, such as an evaluation and tables. */
export interface Setting {
  /** In the position to search, which is not over. It is the search's own from then on. */
  game: Game;
  effort: Effort;
  /** Who is to move: 0 for the first player, and 1 for the second. */
  side: number;
  /** Root moves that get an exact score however bad they are. */
  pinned?: readonly number[];
  /** The only root moves to search. All are legal. */
  only?: readonly number[];
  /** Hears of each node of a depth-first search. */
  tracer?: Tracer;
  /** Shared with the threads that help it, if any do. */
  signals?: Int32Array;
  /** Whether a stored tree keeps the history by which it can be wound back. */
  keepsHistory?: boolean;
}

/** `step` follows each depth and comes before each expansion. `busy` is any other place to pause. */
export type Pause = 'step' | 'busy';

/** Why a search stopped by itself. `satisfied` is that more thought was not worth its cost. `line-length` is no answer: the limit on lines hid it. */
export type Conclusion =
  'depth' | 'satisfied' | 'separated' | 'converged' | 'proved' | 'disproved' | 'line-length';

export interface Standing {
  /** The move that it would play, or `NO_MOVE`. */
  move: number;
  value: number | null;
  /** Whether no further search could change the value. */
  certain?: boolean;
  /** Where it thinks the value lies. */
  range?: [number, number];
  /** Proof and disproof numbers. */
  numbers?: [number, number];
}

export interface RootMove {
  move: number;
  /** An upper bound unless `exact`. */
  score: number;
  exact: boolean;
  /** Starts with `move`. */
  line: number[];
  nodes: number;
}

export interface Iteration {
  depth: number;
  /** Every legal move: exact scores first, best first. */
  moves: RootMove[];
}

/** One move where the attacker is to move, every move where the defender is, and a win at each end. */
export interface Proof {
  /** The move that leads here; 0 at the root. */
  move: number;
  replies: readonly Proof[];
  /** The length of its longest line, which at a database hit goes on to mate. */
  plies: number;
}

/** What a proof search may be asked in place of a win. */
export interface Goal {
  gain: number;
  plies: number;
  rootAttacks: boolean;
  /** The value to be reached, for the attacker. */
  target: number;
}

export interface Search {
  /** The depths or expansions completed. */
  readonly step: number;
  /** The last depth completed, if it has depths. */
  readonly iteration?: Iteration;
  /** The depth after which it concludes, if it has depths. It may be raised, and the search goes on. */
  lastDepth?: number;
  /** Whether it can go on after a missing endgame table has been thrown through it. */
  readonly resumable?: boolean;
  /** Searches to the next pause, if it can by the node count `until`. May throw `LimitReached`. */
  advance(until: number): Pause | Conclusion;
  standing(): Standing;
  /** The line that it recommends, if any. */
  mainLine(): number[];
  /** How far it got, as a result reports it. */
  extent(): { depth: number; expansions?: number; stored?: number; probeNodes?: number };
  /** The move to play at once, if work on an unfinished step can better `standing`. */
  bestSoFar?(): RootMove;
  readonly goal?: Goal;
  /** Once it has concluded `proved`. */
  proof?(): Proof;
}
