// A search as its program printed it: see docs/formats.md.
import { makeCountText } from '../notation/numbers';
import { printable } from '../notation/parsed';

export const TRACE_VERSION = 1;
export const NO_NODE = -1;

export interface TraceHeader {
  /** In negamax each node's numbers are its mover's. In minimax all are Max's. */
  form: 'negamax' | 'minimax';
  /** Whether it cuts when α ≥ β, or only when α > β. The checker finds that out if it is not said. */
  cut?: 'equal' | 'strict';
  name?: string;
}

/** One search: a node with no parent. */
export interface TraceRoot {
  node: number;
  fen?: string;
}

/** The nodes are columns, in the order entered. A number that was not given is NaN. */
export function allocateNodes(count: number) {
  return {
    alpha: new Float64Array(count),
    beta: new Float64Array(count),
    depth: new Float32Array(count),
    /** NaN if the trace ends inside the node. */
    value: new Float64Array(count),
    /** How many legal moves it has. */
    moves: new Float32Array(count),
    /** 1 where Max is to move, and -1 where Min is. */
    sign: new Int8Array(count),
    // Places in `words`, where 0 is the empty word.
    move: new Uint32Array(count),
    entering: new Uint32Array(count),
    leaving: new Uint32Array(count),
    /** Equal for one position, and 0 if not given. */
    key: new Uint32Array(count),
    parent: new Int32Array(count),
    /** The node and all below it. Its next sibling is so many on. */
    span: new Uint32Array(count),
    /** Plies down to the deepest node below it. */
    height: new Uint8Array(count),
    /** Of its `enter` in the file. */
    line: new Uint32Array(count),
  };
}

export interface SearchTrace extends TraceHeader, ReturnType<typeof allocateNodes> {
  count: number;
  words: string[];
  roots: TraceRoot[];
  /** Whether every node that was entered was left. */
  isComplete: boolean;
  /** Sentences on how the file was read. */
  remarks: string[];
}

export function childrenOf({ span }: SearchTrace, node: number): number[] {
  const children = [];
  for (let child = node + 1; child < node + span[node]; child += span[child]) children.push(child);
  return children;
}

/** From its root down to the node. */
export function pathTo({ parent }: SearchTrace, node: number): number[] {
  const path = [];
  for (let at = node; at !== NO_NODE; at = parent[at]) path.push(at);
  return path.reverse();
}

export const rootOf = ({ roots }: SearchTrace, node: number): number =>
  roots.findLastIndex((root) => root.node <= node);

export const isOpen = ({ value }: SearchTrace, node: number): boolean => Number.isNaN(value[node]);

/** What the node's printed numbers are multiplied by, to be those of the player with this sign. */
export const viewOf = ({ form, sign }: SearchTrace, node: number, viewer: number): number =>
  form === 'minimax' ? viewer : viewer * sign[node];

export type Window = [low: number, high: number];

/** A window as the other player has it, if `view` is -1. */
export const turned = ([low, high]: Window, view: number): Window =>
  view > 0 ? [low, high] : [-high, -low];

export const windowOf = ({ alpha, beta }: SearchTrace, node: number): Window => [
  alpha[node],
  beta[node],
];

/** A node's numbers as the mover at some node has them. */
export interface Result {
  node: number;
  window: Window;
  value: number;
}

export function seenBy(trace: SearchTrace, viewer: number, node: number): Result {
  const view = viewOf(trace, node, trace.sign[viewer]);
  return { node, window: turned(windowOf(trace, node), view), value: view * trace.value[node] };
}

// In words. Numbers are given as the program printed them.

export const numberText = (number: number): string =>
  String(number + 0)
    .replace(/^Infinity/, '+∞')
    .replace('Infinity', '∞')
    .replace(/^-/, '−');

export const windowText = (window: Window): string =>
  Number.isNaN(window[0]) ? '' : `(${window.map(numberText).join(', ')})`;

export const wordOf = ({ words }: SearchTrace, word: number): string =>
  printable(words[word].slice(0, 60));

export function moveText(trace: SearchTrace, node: number): string {
  const parent = trace.parent[node];
  if (parent === NO_NODE) return 'the root';
  if (trace.move[node] > 0) return wordOf(trace, trace.move[node]);
  if (trace.roots[rootOf(trace, node)].fen) return 'the same position';
  return `child ${childrenOf(trace, parent).indexOf(node) + 1}`;
}

export const movesTo = (trace: SearchTrace, node: number): string[] =>
  pathTo(trace, node)
    .slice(1)
    .map((own) => moveText(trace, own));

/** `After e4 e5 (search 3, line 1,204)`. */
export function placeText(trace: SearchTrace, node: number): string {
  const moves = movesTo(trace, node).join(' ');
  const search = trace.roots.length > 1 ? `search ${rootOf(trace, node) + 1}, ` : '';
  return `${moves ? `After ${moves}` : 'At the root'} (${search}line ${makeCountText(trace.line[node])})`;
}

/** By the node's own window. A leaf's value is no bound, wherever that lies. */
export function valueText(trace: SearchTrace, node: number): string {
  if (isOpen(trace, node)) return '…';
  const value = trace.value[node];
  const isLeaf = trace.span[node] === 1;
  const sign = isLeaf
    ? ''
    : value >= trace.beta[node]
      ? '≥ '
      : value <= trace.alpha[node]
        ? '≤ '
        : '';
  return sign + numberText(value);
}

/** Whether the node's value is so good for its mover that the opponent would avoid it. */
export function failsHigh(trace: SearchTrace, node: number): boolean {
  const { value, window } = seenBy(trace, node, node);
  return trace.span[node] > 1 && value >= window[1];
}
