import type { Game } from '../game/game';
import type { GivenBounds, Probes } from '../game/probes';
import { negate, NO_SCORE } from '../game/score';

/** A tree as drawn on a whiteboard. Max moves at the root, and all values are Max's. */
export interface TextbookNode {
  name?: string;
  /** An estimate, or the exact value of a terminal. By default the middle of `interval`, or 0. */
  value?: number;
  interval?: [number, number];
  /** The game ends here. */
  terminal?: boolean;
  /** A node that has none and is not terminal is a leaf that cannot be expanded. */
  children?: TextbookNode[];
}

/** An explicit tree as a game. A move is a child's place among its siblings, from 1. */
export class TextbookGame implements Game, Probes, GivenBounds {
  private readonly path: TextbookNode[];

  constructor(root: TextbookNode) {
    this.path = [root];
  }

  get current(): TextbookNode {
    return this.path[this.path.length - 1];
  }

  private get maxToMove(): boolean {
    return this.path.length % 2 === 1;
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

  value(): number {
    return this.evaluate();
  }

  /** The end of the interval that is worse for the side to move. */
  valueAfterPass(): number {
    return this.bounds()[0];
  }

  bounds(): [number, number] {
    const { interval } = this.current;
    if (!interval) return [this.evaluate(), this.evaluate()];
    return this.maxToMove ? interval : [negate(interval[1]), negate(interval[0])];
  }
}
