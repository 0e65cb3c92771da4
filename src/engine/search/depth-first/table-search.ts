/*
 * Alpha-beta for a game that brings a transposition table: principal variation search (Marsland and
 * Campbell, 1982), in negamax form, with each position's last best move tried first.
 *
 * Invariant: as in `textbook.ts`. Besides, `guesses` grows only if the returned bound rests on an
 * estimate. A bound that rests on none holds at any depth, so solved parts are never searched again.
 */
import type { Effort } from '../../game/effort';
import { type Game, MAX_MOVES, NO_MOVE } from '../../game/game';
import { CERTAIN, type PositionTable } from '../../game/position-table';
import { boundOf, INFINITE, isMate, MAX_PLY, negate, NO_SCORE } from '../../game/score';
import { Ending, Note, Reason, type Tracer } from '../../trace/events';
import { type Descent, ENDINGS, type MoveSearch } from './textbook';

/** Moves a win's distance by so many plies. */
const shifted = (score: number, plies: number): number =>
  isMate(score) ? score + Math.sign(score) * plies : score;

export class TableSearch implements MoveSearch {
  guesses = 0;
  readonly lines: number[][] = [];
  pauseAt = Infinity;
  private readonly moves = new Int32Array(MAX_MOVES * (MAX_PLY + 1));

  constructor(
    private readonly game: Game,
    private readonly table: PositionTable,
    private readonly effort: Effort,
    private readonly tracer?: Tracer,
  ) {}

  *tryMove(
    move: number,
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
    notes = 0,
  ): Descent<number> {
    if (this.effort.nodes >= this.pauseAt) yield;
    this.effort.spend(ply + 1);
    this.game.play(move);
    this.tracer?.enter(move, negate(beta), negate(alpha), depth - 1, notes);
    const [score, ending] =
      this.atOnce(depth - 1, negate(beta), negate(alpha), ply + 1) ??
      (yield* this.visit(depth - 1, negate(beta), negate(alpha), ply + 1));
    this.tracer?.leave(score, ending, notes);
    this.game.undo();
    return negate(score);
  }

  private atOnce(depth: number, alpha: number, beta: number, ply: number): [number, Ending] | null {
    // 1. A finished game and a leaf need no search.
    this.lines[ply] = [];
    const exact = this.game.terminalScore(ply);
    if (exact !== NO_SCORE) return [exact, Ending.GameOver];
    if (depth === 0) {
      this.guesses++;
      return [this.game.evaluate(), Ending.Horizon];
    }

    // 2. Nor does a position that the table settles. A main line is searched all the same, to come out whole.
    const known = beta === alpha + 1 ? this.table.recall() : undefined;
    if (!known || known.depth < depth) return null;
    const score = shifted(known.score, -ply);
    if (known.bound === (score >= beta ? 'upper' : 'lower')) return null;
    if (known.depth !== CERTAIN) this.guesses++;
    return [score, Ending.TableHit];
  }

  private *visit(
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
  ): Descent<[number, Ending]> {
    const { game, table, moves, lines } = this;
    // 3. The first move gets the whole window. Of the rest a scout asks only whether they are better.
    const known = table.recall();
    const first = ply * MAX_MOVES;
    const end = game.generateMoves(moves, first);
    const place = known ? moves.indexOf(known.move, first) : first;
    moves.copyWithin(first + 1, first, place);
    if (known) moves[first] = known.move;
    const earlier = this.guesses;
    let [best, bestMove] = [-INFINITE, NO_MOVE];
    for (let at = first; at < end && best < beta; at++) {
      const [floor, before] = [Math.max(alpha, best), this.guesses];
      const high = at === first ? beta : floor + 1;
      const notes = high < beta ? Note.Scout : known && at === first ? Reason.Table : 0;
      let score = yield* this.tryMove(moves[at], depth, floor, high, ply, notes);
      if (score >= high && score < beta)
        score = yield* this.tryMove(moves[at], depth, floor, beta, ply, Note.Research);
      if (score <= best) continue;
      [best, bestMove] = [score, moves[at]];
      if (beta > alpha + 1) lines[ply] = [bestMove, ...lines[ply + 1]];
      // A cut-off rests on this move alone.
      if (best >= beta) this.guesses -= before - earlier;
    }

    // 4. Remember what was learnt.
    const bound = boundOf(best, alpha, beta);
    const reach = this.guesses === earlier ? CERTAIN : depth;
    table.store({ depth: reach, score: shifted(best, ply), bound, move: bestMove });
    return [best, ENDINGS[bound]];
  }
}
