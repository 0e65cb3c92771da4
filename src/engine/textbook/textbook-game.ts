import type { Game } from '../game/game';
import { isMate, negate, NO_SCORE } from '../game/score';
import { type GameNode, type GameTree, isLeaf, staticValue } from './game-tree';

/** A tree as drawn on a whiteboard. Max moves at the root, and all values are Max's. */
export interface TextbookNode {
  name?: string;
  /** An estimate, or the exact value of a terminal. By default the middle of `interval`, or 0. */
  value?: number;
  interval?: [number, number];
  /** Who is to move: 1 for Max, −1 for Min and 0 for chance. By default they take turns. */
  turn?: number;
  /** Its probability, under a chance node. */
  odds?: number;
  /** The game ends here. */
  terminal?: boolean;
  /** A node that has none and is not terminal is a leaf that cannot be expanded. */
  children?: TextbookNode[];
}

/** An explicit tree as a game. A move is a child's place among its siblings, from 1. */
export class TextbookGame implements Game {
  private readonly path: TextbookNode[];

  constructor(root: TextbookNode) {
    this.path = [root];
  }

  get current(): TextbookNode {
    return this.path[this.path.length - 1];
  }

  private get maxToMove(): boolean {
    return this.turn() >= 0;
  }

  turn(): number {
    return this.current.turn ?? (this.path.length % 2 === 1 ? 1 : -1);
  }

  odds(move: number): number {
    return this.current.children?.[move - 1].odds ?? 1;
  }

  generateMoves(stack: Int32Array, start: number): number {
    const count = this.current.children?.length ?? 0;
    for (let i = 0; i < count; i++) stack[start + i] = i + 1;
    return start + count;
  }

  play(move: number): void {
    const child = this.current.children?.at(move - 1);
    if (!child) throw new Error(`The node has no child ${move}.`);
    this.path.push(child);
  }

  undo(): void {
    this.path.pop();
  }

  evaluate(): number {
    const { interval = [0, 0], value = Math.round((interval[0] + interval[1]) / 2) } = this.current;
    return this.maxToMove ? value : negate(value);
  }

  terminalScore(): number {
    return this.current.terminal ? this.evaluate() : NO_SCORE;
  }

  bounds(): [number, number] {
    const { interval } = this.current;
    if (!interval) return [this.evaluate(), this.evaluate()];
    return this.maxToMove ? interval : [negate(interval[1]), negate(interval[0])];
  }
}

export interface SearchedNode extends TextbookNode {
  node: GameNode;
  children: SearchedNode[];
}

/** What a search is told of a node, for Max. */
export type NodeValuer = (node: GameNode) => Pick<TextbookNode, 'value' | 'interval' | 'terminal'>;

/** The tree as the searches take it: with values for whoever moves first. */
export function textbookRoot(tree: GameTree, tell: NodeValuer = () => ({})): SearchedNode {
  const own = (value: number): number => Math.imul(tree.root.sign || 1, value);
  const convert = (node: GameNode): SearchedNode => {
    const { value = staticValue(tree, node), interval, terminal = node.terminal } = tell(node);
    const ends = interval?.map(own).sort((a, b) => a - b);
    return {
      node,
      value: own(value),
      interval: ends && [ends[0], ends[1]],
      terminal,
      turn: own(node.sign),
      odds: node.odds?.p,
      children: node.children.map(convert),
    };
  };
  return convert(tree.root);
}

/** A node that was given no interval may be worth anything in the tree, unless it is a leaf. */
export function intervalsIn(tree: GameTree): (node: GameNode) => [number, number] {
  const values = [...tree.range, ...tree.nodes.map(({ value = tree.range[0] }) => value)];
  const whole: [number, number] = [Math.min(...values), Math.max(...values)];
  return (node) => {
    const { interval, value } = node;
    const certain = value !== undefined && (isLeaf(node) || isMate(value));
    return interval ?? (certain ? [value, value] : whole);
  };
}

/** In the tree's units. With wins in the tree it is null, for a win; else the middle leaf's value. */
export function goalIn(tree: GameTree, typed?: number): number | null {
  if (typed !== undefined) return Math.round(typed * tree.unit);
  const values = tree.nodes.filter(isLeaf).flatMap(({ value }) => value ?? []);
  if (tree.chess || values.length === 0 || values.some(isMate)) return null;
  return values.sort((a, b) => a - b)[values.length >> 1];
}

export const hasResult = ({ terminal, isSolved = false }: GameNode): boolean =>
  terminal || isSolved;

/** Each leaf as a win or a loss for the first player, by whether it reaches the goal. */
export const resultsFor =
  ({ root: { sign } }: GameTree, goal: number | null): NodeValuer =>
  (node) => {
    const { value = 0 } = node;
    const reached = goal === null ? isMate(value) && sign * value > 0 : sign * (value - goal) >= 0;
    const terminal = goal === null ? hasResult(node) : isLeaf(node) && node.value !== undefined;
    return { terminal, value: reached ? sign : -sign };
  };
