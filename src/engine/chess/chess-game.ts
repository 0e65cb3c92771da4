import type { Game } from '../game/game';
import { DRAW, matedIn, NO_SCORE } from '../game/score';
import type { Board } from './board';
import { Evaluator } from './evaluation/evaluator';
import { GameEnd, gameEnd } from './game-end';
import { generateMoves } from './movegen';

/** Chess, for the searches that know no game in particular. */
export class ChessGame implements Game {
  /** `knownScore` may give the exact score of a position in which the game goes on, or else `NO_SCORE`. */
  constructor(
    readonly board: Board,
    private readonly knownScore?: (ply: number) => number,
    private readonly evaluator = new Evaluator(),
  ) {}

  generateMoves(stack: Int32Array, start: number): number {
    return generateMoves(this.board, stack, start);
  }

  play(move: number): void {
    this.board.play(move);
  }

  undo(): void {
    this.board.undo();
  }

  evaluate(): number {
    return this.evaluator.evaluate(this.board);
  }

  terminalScore(ply: number): number {
    const end = gameEnd(this.board, this.board.inCheck(), ply);
    if (end === GameEnd.None) return this.knownScore?.(ply) ?? NO_SCORE;
    return end === GameEnd.Checkmate ? matedIn(ply) : DRAW;
  }
}
