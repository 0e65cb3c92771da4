// Checks a proof by replaying it. It shares nothing with the searches but the rules of the game.
import { type Game, MAX_MOVES } from '../../game/game';
import { NO_SCORE } from '../../game/score';
import type { Proof } from './proof';

export function isSoundProof(game: Game, proof: Proof, attackerToMove: boolean, ply = 0): boolean {
  const score = game.terminalScore(ply);
  if (score !== NO_SCORE)
    return proof.replies.length === 0 && (attackerToMove ? score > 0 : score < 0);

  const buffer = new Int32Array(MAX_MOVES);
  const legal = Array.from(buffer.subarray(0, game.generateMoves(buffer, 0)));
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
