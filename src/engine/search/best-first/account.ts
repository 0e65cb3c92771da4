// How a best-first search describes itself. An account reads the stored tree and nothing else.
import type { Probes } from '../../game/probes';
import type { BestFirst, Setting } from './best-first';

/** The game's own words for what a search holds as numbers. */
export interface Words {
  move(node: number): string;
  /** A value for Max, as the user sees scores. */
  value(value: number): string;
  /** Between two values, in the user's order. */
  interval(low: number, high: number): string;
  /** Who is to move at the node. */
  side(node: number): string;
}

export interface Fact {
  name: string;
  text: string;
}

/** Whether a node can still change: `won` and `lost` are settled for or against the question. */
export type NodeState = 'open' | 'final' | 'won' | 'lost';

export interface Account<Picture> {
  /** What the search is doing, or has found, in a sentence. */
  status(): string;
  picture(): Picture;
  label(node: number): string;
  facts(node: number): Fact[];
  stateOf(node: number): NodeState;
  /** Why the path to the next leaf goes through this child of its parent. */
  whyChosen(node: number): string;
  /** Nodes to point out in the tree. `focus` is what the user has chosen in the picture. */
  marked?(focus: number | undefined): number[];
}

/** What a user can set. Each search reads its own. */
export interface Options {
  /** The width of a conspiracy search's buckets. */
  grain?: number;
  /** The conspiracy threshold to stop at. */
  threshold?: number;
  /** Whether a proof search asks about a mate by the root's player. */
  rootAttacks: boolean;
  /** The longest line that a proof search may follow, in plies. */
  longestLine?: number;
}

export interface Started<Picture> {
  search: BestFirst;
  account: (words: Words) => Account<Picture>;
}

/** A best-first search, as the list of algorithms holds it. */
export interface Definition<Picture> {
  name: string;
  question: string;
  /** The plies of its probes on chess, unless the user says otherwise. Absent if it makes none. */
  probeDepth?: number;
  start(setting: Setting & { probes: Probes }, options: Options): Started<Picture>;
}
