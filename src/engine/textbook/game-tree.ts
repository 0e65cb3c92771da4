// The tree that the stepper draws and searches, whether it was typed or unfolded from a position.
import { INFINITE, isMate, mateIn } from '../game/score';

export const MAX_PLIES = 40;
export const WIN = mateIn(0);

/** A node's place: which child to take at each level. */
export type Place = readonly number[];

/** Values are Max's (in chess, White's), in whole units of the tree's last decimal. */
export interface NodeSpec {
  /** On its card. */
  name: string;
  /** In a sentence. */
  title: string;
  value?: number;
  interval?: [number, number];
  terminal: boolean;
  capture: boolean;
  /** Equal for nodes that are the same position. */
  key: number;
  children: NodeSpec[];
  /** In a typed tree, where it was written. */
  place?: Place;
  /** In a chess tree, its position and the moves to it. */
  position?: { fen: string; line: string[] };
}

export interface GameNode extends NodeSpec {
  /** Its index in `nodes`. */
  id: number;
  ply: number;
  /** 1 where Max is to move, and -1 where Min is. */
  sign: number;
  parent: GameNode | null;
  children: GameNode[];
}

export interface TreeKind {
  /** In a chess tree, writes a value as a score. */
  chess: ((value: number) => string) | null;
  /** How many units make 1. */
  unit: number;
}

export interface GameTree extends TreeKind {
  root: GameNode;
  /** Each before its children, left to right. */
  nodes: GameNode[];
  height: number;
  /** The least and the greatest value or interval end, wins aside. */
  range: [number, number];
}

export function finishTree(draft: NodeSpec, rootSign: number, { chess, unit }: TreeKind): GameTree {
  const nodes: GameNode[] = [];
  const add = (own: NodeSpec, parent: GameNode | null): GameNode => {
    const [ply, sign] = parent ? [parent.ply + 1, -parent.sign] : [0, rootSign];
    const node: GameNode = { ...own, id: nodes.length, ply, sign, parent, children: [] };
    nodes.push(node);
    node.children = own.children.map((child) => add(child, node));
    return node;
  };
  const root = add(draft, null);
  const values = nodes
    .flatMap(({ value, interval = [] }) => (value === undefined ? interval : [value, ...interval]))
    .filter((value) => !isMate(value));
  const range: [number, number] =
    values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 0];
  return { chess, unit, root, nodes, range, height: Math.max(...nodes.map(({ ply }) => ply)) };
}

export const isLeaf = (node: NodeSpec): boolean => node.children.length === 0;

export const subtreeNodes = (node: GameNode): GameNode[] => [
  node,
  ...node.children.flatMap(subtreeNodes),
];

export const pathTo = (node: GameNode): GameNode[] =>
  node.parent ? [...pathTo(node.parent), node] : [node];

/** Whether the tree says nothing of its value. */
export const isUnknown = ({ value, interval }: NodeSpec): boolean =>
  value === undefined && !interval;

/** A node with no value of its own counts as the middle of its interval, or of the tree's range. */
export function staticValue({ range }: GameTree, { value, interval = range }: NodeSpec): number {
  const [low, high] = interval.map((end, i) => (isMate(end) ? range[i] : end));
  return value ?? Math.min(interval[1], Math.max(interval[0], Math.round((low + high) / 2))) + 0;
}

export function sideName({ chess }: TreeKind, sign: number): string {
  if (chess) return sign > 0 ? 'White' : 'Black';
  return sign > 0 ? 'Max' : 'Min';
}

export function valueText({ chess, unit }: TreeKind, value: number): string {
  if (Math.abs(value) >= INFINITE) return value > 0 ? '+∞' : '−∞';
  if (chess) return chess(value);
  if (isMate(value)) return value > 0 ? 'W' : 'L';
  return String(value / unit).replace('-', '−');
}

export const intervalText = (kind: TreeKind, [low, high]: readonly number[]): string =>
  `[${valueText(kind, low)}, ${valueText(kind, high)}]`;
