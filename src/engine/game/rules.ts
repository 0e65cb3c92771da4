/** A game for two players who move in turn, in which one's gain is the other's loss. */
export interface Rules<Position, Move> {
  /** The legal moves: from 1 to 256 while the game goes on, and always in the same order. */
  moves(position: Position): readonly Move[];
  /** The position after the move. The given one must be left as it is. */
  play(position: Position, move: Move): Position;
  /** For the player to move, or null while the game goes on. */
  result(position: Position): 'win' | 'draw' | 'loss' | null;
  /** An estimate for the player to move, rounded and kept within ±10,000. Without it, 0. */
  evaluate?(position: Position): number;
}
import { type Game, MAX_MOVES, type Probes } from './game';
import { DRAW, matedIn, mateIn, NO_SCORE } from './score';

export const GREATEST_ESTIMATE = 10_000;

const textOf = (value: unknown): string =>
  typeof value === 'string' ? JSON.stringify(value) : String(value);

/** Rules as a game. A move is its place in the list of moves, from 1. */
export class RulesGame<Position, Move> implements Game {
  private readonly path: { position: Position; moves?: readonly Move[] }[];

  constructor(
    private readonly rules: Rules<Position, Move>,
    root: Position,
    /** How far an estimate may be out. */
    private readonly uncertainty = 0,
  ) {
    for (const name of ['moves', 'play', 'result'] as const) {
      if (typeof (rules as Partial<typeof rules> | undefined)?.[name] !== 'function')
        throw new TypeError(`The rules have no function ${name}().`);
    }
    this.path = [{ position: root }];
  }

  protected get position(): Position {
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

  /** A line from the root, in the rules' own moves. */
  ownMoves(line: readonly number[]): Move[] {
    let { position } = this.path[0];
    return line.map((move, ply) => {
      const own = (ply === 0 ? this.movesAt(0) : [...this.rules.moves(position)])[move - 1];
      if (ply + 1 < line.length) position = this.rules.play(position, own);
      return own;
    });
  }

  /** Not every game allows a pass, so a pass is taken to cost the estimate's uncertainty. */
  probes(): Probes {
    return {
      value: () => this.evaluate(),
      valueAfterPass: () => this.evaluate() - this.uncertainty,
    };
  }

  generateMoves(stack: Int32Array, start: number): number {
    const count = this.rules.result(this.position) ? 0 : this.movesAt(this.path.length - 1).length;
    for (let i = 0; i < count; i++) stack[start + i] = i + 1;
    return start + count;
  }

  play(move: number): void {
    const ply = this.path.length - 1;
    this.path.push({ position: this.rules.play(this.position, this.movesAt(ply)[move - 1]) });
  }

  undo(): void {
    this.path.pop();
  }

  evaluate(): number {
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
