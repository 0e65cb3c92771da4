// A search of a small tree, told step by step.
import type { Grid } from '../game/grid';
import type { GameNode, GameTree } from './game-tree';

/** How a node is drawn. */
export interface Look {
  /** `won` and `lost` are settled for and against the question of a proof search. */
  state: 'unseen' | 'open' | 'done' | 'pruned' | 'won' | 'lost';
  /** Its value, bound, interval or pair of numbers. */
  text: string;
  /** Whether a finished game is drawn like any other, as that is being asked. */
  hidesEnd?: boolean;
  /** A second line, such as its window. */
  note?: string;
  /** From 0 to 1: how thick the branch to it is drawn. */
  weight?: number;
  /** Where its value may lie, and its window, each from 0 to 1 of the range of values. */
  gauge?: { bounds: number[]; window: number[] };
  /** Its conspiracy number for each value of the story's scale. */
  vector?: string[];
}

/** The node that a processor makes, or null if it is idle. */
export type LaneCell = { name: string; isUseful: boolean } | null;

export interface Step {
  kind:
    | 'start'
    | 'depth'
    | 'enter'
    | 'leaf'
    | 'cut'
    | 'return'
    | 'select'
    | 'expand'
    | 'simulate'
    | 'back-up'
    | 'end';
  /** One sentence. */
  text: string;
  node: GameNode;
  /** The ids of the lines of pseudocode that it carries out. */
  lines: string[];
  /** Leaves read, or nodes expanded, so far. */
  work: number;
  /** The ply below which a depth-limited search does not look. */
  horizon?: number;
  /** α and β on arrival. Like `value`, they are Max's, or in negamax the mover's. */
  window?: [number, number];
  /** What the node returned, or the first player's reward for a play-out. */
  value?: number;
  /** For each node on the way to a chosen leaf, by id: why its parent went there. */
  reasons?: Map<number, string>;
  /** The moves that it chose among, where those are not the leaves. */
  among?: GameNode[];
  /** The board that a play-out ended on. */
  playOut?: Grid;
  /** The transposition table's latest entries. */
  table?: string[];
  /** The head of a queue. */
  queue?: string[];
  /** What each processor does in each unit of time, and how much has passed. */
  lanes?: { cells: LaneCell[][]; time: number };
  /** The index in the scale of the value under attack. */
  attacked?: number;
}

export const AIDS = ['quiescence', 'deepening', 'table', 'scout', 'queue', 'stealing'] as const;
export type Aid = (typeof AIDS)[number];

/** Where textbooks differ. The first of each is the default. `mover` is negamax with values typed for the side to move. */
export const CONVENTIONS = {
  cut: ['equal', 'strict'],
  form: ['minimax', 'negamax', 'mover'],
  fail: ['soft', 'hard'],
  from: ['left', 'right'],
} as const;
export type Convention = keyof typeof CONVENTIONS;
export type Conventions = { [Name in Convention]?: (typeof CONVENTIONS)[Name][number] };

export const isNegamax = ({ form = 'minimax' }: Conventions): boolean => form !== 'minimax';

/** What the stepper sets for any search. A narration's own options stand beside these. */
export interface StorySettings extends Conventions {
  aids: Aid[];
  /** The horizon. By default there is none. */
  depth?: number;
  processors?: number;
}

/** A step names the lines of pseudocode that it carries out by their ids. */
export type CodeLine = [id: string, text: string];

export interface Story {
  /** If the search grew a tree of its own. A node of it is not drawn until it is reached. */
  grown?: GameTree;
  steps: Step[];
  /** By node: each look, from the step on which it began. */
  history: { from: number; look: Look }[][];
  /** The values that conspiracy numbers are counted for. */
  scale?: string[];
  /** The root's move that the search ends by preferring. */
  best: GameNode | null;
}

export function lookAt({ history }: Story, node: GameNode, step: number): Look {
  const looks = history[node.id];
  let [low, high] = [0, looks.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (looks[middle].from <= step) low = middle;
    else high = middle - 1;
  }
  return looks[low].look;
}

/** A search that has ended waits at its last step. */
export const stepAt = ({ steps }: Story, index: number): Step =>
  steps[Math.min(index, steps.length - 1)];

/** Cut-offs and expansions, which a viewer can jump between. */
export const isLandmark = ({ kind }: Step): boolean => kind === 'cut' || kind === 'expand';

/** Collects looks, and then the step that shows them. */
export class StoryWriter {
  readonly steps: Step[] = [];
  readonly history: Story['history'];

  /** `givenText` is what a node shows before the search has reached it. */
  constructor(
    tree: GameTree,
    private readonly givenText: (node: GameNode) => string,
  ) {
    this.history = tree.nodes.map((node) => [
      { from: 0, look: { state: 'unseen', text: givenText(node) } },
    ]);
  }

  nodeLook({ id }: GameNode): Look {
    return this.history[id][this.history[id].length - 1].look;
  }

  show(node: GameNode, look: Look): void {
    const looks = this.history[node.id];
    if (looks.at(-1)?.from === this.steps.length) looks.pop();
    looks.push({ from: this.steps.length, look });
  }

  /** Shows nodes as given, and not reached. */
  blank(nodes: GameNode[], state: 'unseen' | 'pruned'): void {
    for (const node of nodes) {
      if (this.nodeLook(node).state !== state)
        this.show(node, { state, text: this.givenText(node) });
    }
  }

  say(step: Step): void {
    // "the root" is the one title that may be capitalised: a move such as b4 may not.
    this.steps.push({ ...step, text: `${step.text.replace(/^the /, 'The ')}.` });
  }
}

export const percent = (chance: number): string => `${Math.round(100 * chance)}%`;

export const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

export const leavesText = (count: number): string => counted(count, 'leaf', 'leaves');
export const pliesText = (count: number): string => counted(count, 'ply', 'plies');

const LONGEST_LIST = 4;

/** `A, B and C`, or `A, B, C and 9 more`. */
export function listText(items: string[]): string {
  const shown =
    items.length > LONGEST_LIST
      ? [...items.slice(0, LONGEST_LIST - 1), `${items.length - LONGEST_LIST + 1} more`]
      : items;
  return shown.length < 2
    ? shown.join('')
    : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1) ?? ''}`;
}

/** A bound that favours the side: `at least` for Max, and `at most` for Min. */
export const atWorst = (sign: number): string => (sign > 0 ? 'at least' : 'at most');

/** The end of the window that the side moves. */
export const ownEnd = (sign: number): string => (sign > 0 ? 'α' : 'β');
