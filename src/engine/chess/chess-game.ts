import type { Game } from '../game/game';
import { DRAW, matedIn, NO_SCORE } from '../game/score';
import type { Board } from './board';
import { GameEnd, gameEnd } from './game-end';
import { generateMoves } from './movegen';

/** What a search asks of an evaluation. */
export interface Evaluation {
  readonly name: 'handwritten' | 'learned';
  /** In centipawns, for the side to move. */
  evaluate(board: Board): number;
  /** How hard that side's king is attacked. `board` is the position evaluated last. */
  dangerTo(side: number, board: Board): number;
  /** The same evaluation, remembering nothing from one position to the next. */
  uncached(): Evaluation;
}

/** Chess, for the searches that know no game in particular. */
export class ChessGame implements Game {
  constructor(
    readonly board: Board,
    private readonly evaluation: Evaluation,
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

  inCheck(): boolean {
    return this.board.inCheck();
  }

  terminalScore(ply: number): number {
    const end = gameEnd(this.board, this.board.inCheck(), ply);
    if (end === GameEnd.None) return NO_SCORE;
    return end === GameEnd.Checkmate ? matedIn(ply) : DRAW;
  }
}
