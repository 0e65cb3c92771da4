import { type Game, movesIn } from '../../game/game';
import { NO_SCORE } from '../../game/score';
import type { Proof } from '../core/search';

export function makeProof(move: number, replies: readonly Proof[]): Proof {
  return { move, replies, plies: Math.max(0, ...replies.map(({ plies }) => plies + 1)) };
}

/** The line in which the defender holds out longest. */
export function longestLine({ replies, plies }: Proof): number[] {
  const next = replies.find((reply) => reply.plies === plies - 1);
  return next ? [next.move, ...longestLine(next)] : [];
}

/** Checks a proof by replaying it. It shares nothing with the searches but the rules of the game. */
export function isSoundProof(game: Game, proof: Proof, attackerToMove: boolean, ply = 0): boolean {
  const score = game.terminalScore(ply);
  if (score !== NO_SCORE)
    return proof.replies.length === 0 && (attackerToMove ? score > 0 : score < 0);

  const legal = movesIn(game);
  const given = proof.replies.map(({ move }) => move);
  if (given.length !== (attackerToMove ? 1 : legal.length)) return false;
  if (given.length === 0 || !given.every((move) => legal.includes(move))) return false;
  if (!attackerToMove && !legal.every((move) => given.includes(move))) return false;

  return proof.replies.every((reply) => {
    game.play(reply.move);
    const sound = isSoundProof(game, reply, !attackerToMove, ply + 1);
    game.undo();
    return sound;
  });
}
