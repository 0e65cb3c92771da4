// How a best-first search describes itself. An account reads the stored tree and nothing else.
import type { BestFirst } from './best-first';
import { ROOT } from './stored-tree';

/** The game's own words for what a search holds as numbers. */
export interface Words {
  move(node: number): string;
  /** A value for Max, as the user sees scores. */
  value(value: number): string;
  /** The same, as a lower bound if `sign` is 1, and an upper one if it is −1. */
  bound(value: number, sign: number): string;
  /** A difference of values, with its unit. */
  amount(size: number): string;
  /** The moves from the root to the node. */
  line(node: number): string;
  /** Between two values, in the user's order. */
  interval(low: number, high: number): string;
  /** Who is to move at the node. */
  side(node: number): string;
  /** Such as `mate`. */
  win: string;
}

export interface Fact {
  name: string;
  text: string;
}

/** Whether a node can still change: `won` and `lost` are settled for or against the question. */
export type NodeState = 'open' | 'final' | 'won' | 'lost' | 'dropped';

export interface Account<Picture = unknown> {
  /** What the search is doing, or has found, in a sentence. */
  status(): string;
  /** The data for its chart. Its `kind` chooses the chart. */
  picture(): Picture;
  label(node: number): string;
  /** A second line for the stepper's card. */
  note?(node: number): string | undefined;
  facts(node: number): Fact[];
  stateOf(node: number): NodeState;
  /** Why the path to the next leaf goes through this child of its parent. */
  whyChosen(node: number): string;
  /** Nodes to point out in the tree. `focus` is what the user has chosen in the picture. */
  marked(focus: number | undefined): number[];
}

/** `sign` is 1 for a lower bound and −1 for an upper one, as the user sees values. */
export const withBound = (text: string, sign: number): string => ['≤ ', '', '≥ '][sign + 1] + text;

/** To three figures, and never with an exponent. */
export const amountText = (size: number): string =>
  size.toLocaleString('en', { maximumSignificantDigits: 3, useGrouping: false });

/** The picture of a search that has none of its own. */
export interface WorkPicture {
  kind: 'work';
  /** Most work first. */
  moves: { move: number; value: number | null; share: number }[];
}

/** What can be said of any best-first search. Its own account replaces any part of it. */
export function plainAccount(search: BestFirst, words: Words): Account<WorkPicture> {
  const { tree } = search;
  const label = (node: number): string => {
    const value = tree.isLeaf(ROOT) ? null : search.valueAt(node);
    return value === null ? '' : words.value(value);
  };
  return {
    status: () =>
      tree.isLeaf(ROOT)
        ? 'Each move is about to be judged.'
        : `The main line starts with ${words.move(search.mainChild(ROOT))}.`,
    picture: () => ({
      kind: 'work',
      moves: tree
        .childrenOf(ROOT)
        .map((node) => ({
          move: tree.moveOf(node),
          value: search.valueAt(node),
          share: tree.work.get(node) / tree.work.get(ROOT),
        }))
        .sort((a, b) => b.share - a.share),
    }),
    label,
    facts: (node) => (label(node) ? [{ name: 'Value', text: label(node) }] : []),
    stateOf: () => 'open',
    whyChosen: (node) => `The search went on through ${words.move(node)}.`,
    marked: () => [],
  };
}
