import type { Game } from '../game/game';
import { DRAW, matedIn, NO_SCORE } from '../game/score';
import type { Board } from './board';
import { type Evaluation, Evaluator } from './evaluation/evaluator';
import { GameEnd, gameEnd } from './game-end';
import { generateMoves } from './movegen';

/** Chess, for the searches that know no game in particular. */
export class ChessGame implements Game {
  constructor(
    readonly board: Board,
    private readonly evaluation: Evaluation = new Evaluator(),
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
    return this.evaluation.evaluate(this.board);
  }

  terminalScore(ply: number): number {
    const end = gameEnd(this.board, this.board.inCheck(), ply);
    if (end === GameEnd.None) return NO_SCORE;
    return end === GameEnd.Checkmate ? matedIn(ply) : DRAW;
  }
}
