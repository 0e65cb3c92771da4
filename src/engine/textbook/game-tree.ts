// The tree that the stepper draws and searches, whether it was typed or unfolded from a position.
import type { Grid } from '../game/grid';
import { INFINITE, isMate, mateIn } from '../game/score';

export const MAX_PLIES = 40;
export const WIN = mateIn(0);
/** In place of a player's sign. */
export const CHANCE = 0;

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
  /** Who is to move, if that is stated. Otherwise it is the player who did not move last. */
  sign?: number;
  /** Under a chance node: its probability, and that as it was written. */
  odds?: { p: number; text: string };
  /** Whether its value is the unknown x, as that is now set. */
  isVariable?: boolean;
  /** Why it is a leaf although the search looks further: its moves are folded away, or drawn under a twin. */
  folded?: { plies: number } | { twin: string };
  /** Whether such a leaf's value rests on results alone. */
  isSolved?: boolean;
  /** Whether it was put in to keep the turns alternating. */
  isPass?: boolean;
  /** In a typed tree, where it was written. */
  place?: Place;
  /** In a chess tree, its position and the moves to it. */
  position?: { fen: string; line: string[] };
  /** In a small game's tree: its board, the moves to it, and its moves in the whole game, however deep. */
  board?: { grid: Grid; line: string[]; unfold: () => NodeSpec[] };
}

export interface GameNode extends NodeSpec {
  /** Its index in `nodes`. */
  id: number;
  ply: number;
  /** 1 where Max is to move, -1 where Min is, or `CHANCE`. */
  sign: number;
  parent: GameNode | null;
  children: GameNode[];
}

export interface TreeKind {
  /** In a chess tree, writes a value as a score. */
  chess: ((value: number) => string) | null;
  /** How many units make 1. */
  unit: number;
  /** Max's and Min's names in the game. */
  players?: readonly [string, string];
  /** The name of the rule that gave a small game's estimates. */
  evaluation?: string;
}

export interface GameTree extends TreeKind {
  root: GameNode;
  /** Each before its children, left to right. */
  nodes: GameNode[];
  height: number;
  /** The least and the greatest value or interval end, wins aside. */
  range: [number, number];
}

export function finishTree(draft: NodeSpec, rootSign: number, kind: TreeKind): GameTree {
  const { chess, unit, players, evaluation } = kind;
  const nodes: GameNode[] = [];
  const add = (own: NodeSpec, parent: GameNode | null, due: number): GameNode => {
    const [ply, sign] = [parent ? parent.ply + 1 : 0, own.sign ?? due];
    const node: GameNode = { ...own, id: nodes.length, ply, sign, parent, children: [] };
    nodes.push(node);
    node.children = own.children.map((child) => add(child, node, -sign || due));
    return node;
  };
  const root = add(draft, null, rootSign);
  const values = nodes
    .flatMap(({ value, interval = [] }) => (value === undefined ? interval : [value, ...interval]))
    .filter((value) => !isMate(value));
  const range: [number, number] =
    values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 0];
  const height = Math.max(...nodes.map(({ ply }) => ply));
  return { chess, unit, players, evaluation, root, nodes, range, height };
}

export function mapTree(tree: GameTree, change: (node: GameNode) => Partial<NodeSpec>): GameTree {
  const copy = (node: GameNode): NodeSpec => ({
    ...node,
    children: node.children.map(copy),
    ...change(node),
  });
  return finishTree(copy(tree.root), tree.root.sign, tree);
}

export const hasChance = ({ nodes }: GameTree): boolean =>
  nodes.some(({ sign }) => sign === CHANCE);

const movesAgain = ({ sign, parent, children }: GameNode): boolean =>
  sign === parent?.sign && children.length > 0;

/** For a search that needs the players to take turns: before a side moves again, the other passes. */
export function withPasses(tree: GameTree): GameTree {
  if (!tree.nodes.some(movesAgain)) return tree;
  const copy = (node: GameNode): NodeSpec => {
    const own = { ...node, sign: undefined, children: node.children.map(copy) };
    if (!movesAgain(node)) return own;
    const pass = { name: 'pass', title: `${node.title}’s pass`, isPass: true, place: undefined };
    return { ...own, children: [{ ...own, ...pass, capture: false }] };
  };
  return finishTree(copy(tree.root), tree.root.sign, tree);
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

export const sideName = ({ players = ['Max', 'Min'] }: TreeKind, sign: number): string =>
  sign === CHANCE ? 'Chance' : players[Number(sign < 0)];

/** An average may have more decimals than any leaf. */
export const numberText = (number: number): string =>
  String(Number(number.toFixed(3)) + 0).replace('-', '−');

export function valueText({ chess, unit }: TreeKind, value: number): string {
  if (Math.abs(value) >= INFINITE) return value > 0 ? '+∞' : '−∞';
  if (chess) return chess(value);
  if (isMate(value)) return value > 0 ? 'W' : 'L';
  return numberText(value / unit);
}

export const intervalText = (kind: TreeKind, [low, high]: readonly number[]): string =>
  `[${valueText(kind, low)}, ${valueText(kind, high)}]`;
