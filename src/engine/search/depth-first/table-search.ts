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

/** Moves a win's distance by so many plies. */
const shifted = (score: number, plies: number): number =>
  isMate(score) ? score + Math.sign(score) * plies : score;

export class TableSearch {
  guesses = 0;
  /** The best line from the node last searched at each ply. */
  readonly lines: number[][] = [];
  private readonly moves = new Int32Array(MAX_MOVES * (MAX_PLY + 1));

  constructor(
    private readonly game: Game,
    private readonly table: PositionTable,
    private readonly effort: Effort,
  ) {}

  search(depth: number, alpha: number, beta: number, ply: number): number {
    const { game, table, moves, lines } = this;
    // 1. A finished game and a leaf need no search.
    lines[ply] = [];
    const exact = game.terminalScore(ply);
    if (exact !== NO_SCORE) return exact;
    if (depth === 0) {
      this.guesses++;
      return game.evaluate();
    }

    // 2. Nor does a position that the table settles. A main line is searched all the same, to come out whole.
    const known = table.recall();
    if (known && known.depth >= depth && beta === alpha + 1) {
      const score = shifted(known.score, -ply);
      if (known.bound !== (score >= beta ? 'upper' : 'lower')) {
        if (known.depth !== CERTAIN) this.guesses++;
        return score;
      }
    }

    // 3. The first move gets the whole window. Of the rest a scout asks only whether they are better.
    const first = ply * MAX_MOVES;
    const end = game.generateMoves(moves, first);
    const place = known ? moves.indexOf(known.move, first) : first;
    moves.copyWithin(first + 1, first, place);
    if (known) moves[first] = known.move;
    const earlier = this.guesses;
    let [best, bestMove] = [-INFINITE, NO_MOVE];
    for (let at = first; at < end && best < beta; at++) {
      const [floor, before] = [Math.max(alpha, best), this.guesses];
      this.effort.spend(ply + 1);
      game.play(moves[at]);
      const high = at === first ? beta : floor + 1;
      let score = negate(this.search(depth - 1, negate(high), negate(floor), ply + 1));
      if (score >= high && score < beta)
        score = negate(this.search(depth - 1, negate(beta), negate(floor), ply + 1));
      game.undo();
      if (score <= best) continue;
      [best, bestMove] = [score, moves[at]];
      if (beta > alpha + 1) lines[ply] = [bestMove, ...lines[ply + 1]];
      // A cut-off rests on this move alone.
      if (best >= beta) this.guesses -= before - earlier;
    }

    // 4. Remember what was learnt.
    table.store({
      depth: this.guesses === earlier ? CERTAIN : depth,
      score: shifted(best, ply),
      bound: boundOf(best, alpha, beta),
      move: bestMove,
    });
    return best;
  }
}
