/*
 * Minimax and fail-soft alpha-beta as the textbooks give them (Knuth and Moore, 1975), in negamax
 * form, for any game. With every technique off, the chess search visits these same nodes.
 */
import { type Game, MAX_MOVES } from '../../game/game';
import { INFINITE, negate, NO_SCORE } from '../../game/score';

function movesOf(game: Game): Int32Array {
  const moves = new Int32Array(MAX_MOVES);
  return moves.subarray(0, game.generateMoves(moves, 0));
}

export function minimax(game: Game, depth: number, ply = 0): number {
  const exact = game.terminalScore(ply);
  if (exact !== NO_SCORE) return exact;
  if (depth === 0) return game.evaluate();

  let best = -INFINITE;
  for (const move of movesOf(game)) {
    game.play(move);
    best = Math.max(best, negate(minimax(game, depth - 1, ply + 1)));
    game.undo();
  }
  return best;
}

export function alphaBeta(
  game: Game,
  depth: number,
  alpha = -INFINITE,
  beta = INFINITE,
  ply = 0,
): number {
  const exact = game.terminalScore(ply);
  if (exact !== NO_SCORE) return exact;
  if (depth === 0) return game.evaluate();

  let best = -INFINITE;
  for (const move of movesOf(game)) {
    game.play(move);
    const floor = Math.max(alpha, best);
    best = Math.max(best, negate(alphaBeta(game, depth - 1, -beta, -floor, ply + 1)));
    game.undo();
    if (best >= beta) break;
  }
  return best;
}
