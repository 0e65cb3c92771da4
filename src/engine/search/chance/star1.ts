/*
 * Expectiminimax (Michie, 1966), and its pruning by Star1 (Ballard, 1983).
 *
 *   At a chance node:  F(p) = Σ odds(c) × F(c).     Elsewhere, minimax.
 *
 * Star1 knows that every value lies in [L, U]. For an outcome of probability p, with s the weighted sum
 * so far and r the probability still to come, the node stays within (α, β) only if the outcome is within
 *
 *   A = (α − s − rU) / p    and    B = (β − s − rL) / p.
 *
 * Invariant: as in `textbook.ts`. Departure: the paper returns α or β at a cut. This returns the bound
 * that it has, as fail-soft alpha-beta does.
 */
import { boundOf, INFINITE } from '../../game/score';
import { Ending } from '../../trace/events';
import { type Descent, ENDINGS, TextbookSearch } from '../depth-first/textbook';

/** Three thirds must make one, so that a tie is a tie. */
export const rounded = (value: number): number => Math.round(value * 1e9) / 1e9 + 0;

export class ChanceSearch extends TextbookSearch {
  /** L and U, for the root's player. */
  range = [-INFINITE, INFINITE];

  protected override *visit(
    moves: number[],
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
  ): Descent<[number, Ending]> {
    const { game, aids } = this;
    if (game.turn?.() !== 0) return yield* super.visit(moves, depth, alpha, beta, ply);
    const [least, most] = this.range;
    const odds = moves.map((move) => game.odds?.(move) ?? 1 / moves.length);
    let sum = 0;
    for (const [i, move] of moves.entries()) {
      const [p, rest] = [odds[i], odds.slice(i + 1).reduce((all, own) => all + own, 0)];
      const a = aids.cutoffs ? rounded((alpha - sum - rest * most) / p) : -INFINITE;
      const b = aids.cutoffs ? rounded((beta - sum - rest * least) / p) : INFINITE;
      const [from, to] = aids.cutoffs ? [Math.max(a, least), Math.min(b, most)] : [a, b];
      const value = yield* this.tryMove(move, depth, from, to, ply);
      sum += p * value;
      if (value <= a) return [Math.min(alpha, rounded(sum + rest * most)), Ending.FailLow];
      if (value >= b) return [Math.max(beta, rounded(sum + rest * least)), Ending.CutOff];
    }
    return [rounded(sum), ENDINGS[boundOf(sum, alpha, beta)]];
  }
}
