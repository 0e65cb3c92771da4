import { type Game, MAX_MOVES } from '../engine/game/game';
import { DRAW, isMate, matedIn, mateIn, NO_SCORE } from '../engine/game/score';
import type { Rules } from './types';

export const GREATEST_ESTIMATE = 10_000;

/** An engine's score, as a caller sees it. */
export const valueOf = (score: number): number => (isMate(score) ? score * Infinity : score);

const textOf = (value: unknown): string =>
  typeof value === 'string' ? JSON.stringify(value) : String(value);

/** A caller's rules as a game. A move is its place in the list of moves, from 1. */
export class RulesGame<Position, Move> implements Game {
  /** How many times a search has had to guess. */
  estimates = 0;
  private readonly path: { position: Position; moves?: readonly Move[] }[];

  constructor(
    private readonly rules: Rules<Position, Move>,
    root: Position,
    private readonly beforeMove?: (ply: number) => void,
  ) {
    for (const name of ['moves', 'play', 'result'] as const) {
      if (typeof (rules as Partial<typeof rules> | undefined)?.[name] !== 'function')
        throw new TypeError(`The rules have no function ${name}().`);
    }
    this.path = [{ position: root }];
  }

  private get position(): Position {
    return this.path[this.path.length - 1].position;
  }

  private movesAt(ply: number): readonly Move[] {
    const node = this.path[ply];
    if (node.moves) return node.moves;
    const given = this.rules.moves(node.position) as Iterable<Move> | null | undefined;
    if (!given?.[Symbol.iterator])
      throw new Error(`moves() gave ${textOf(given)}, which is not a list of moves.`);
    node.moves = Array.isArray(given) ? given : [...given];
    if (node.moves.length === 0)
      throw new Error('moves() gave no move in a position for which result() gave null.');
    if (node.moves.length > MAX_MOVES)
      throw new Error(`moves() gave ${node.moves.length} moves, and the most is ${MAX_MOVES}.`);
    return node.moves;
  }

  rootMove(move: number): Move {
    return this.movesAt(0)[move - 1];
  }

  generateMoves(stack: Int32Array, start: number): number {
    const count = this.rules.result(this.position) ? 0 : this.movesAt(this.path.length - 1).length;
    for (let i = 0; i < count; i++) stack[start + i] = i + 1;
    return start + count;
  }

  play(move: number): void {
    const ply = this.path.length - 1;
    this.beforeMove?.(ply + 1);
    this.path.push({ position: this.rules.play(this.position, this.movesAt(ply)[move - 1]) });
  }

  undo(): void {
    this.path.pop();
  }

  evaluate(): number {
    this.estimates++;
    const estimate = this.rules.evaluate ? this.rules.evaluate(this.position) : 0;
    if (typeof estimate !== 'number' || Number.isNaN(estimate))
      throw new Error(`evaluate() gave ${textOf(estimate)}, which is not a number.`);
    return Math.round(Math.max(-GREATEST_ESTIMATE, Math.min(GREATEST_ESTIMATE, estimate))) | 0;
  }

  terminalScore(ply: number): number {
    const result: unknown = this.rules.result(this.position);
    if (!result) return NO_SCORE;
    if (result === 'draw') return DRAW;
    if (result === 'win') return mateIn(ply);
    if (result === 'loss') return matedIn(ply);
    throw new Error(`result() gave ${textOf(result)}, not "win", "draw", "loss" or null.`);
  }
}
