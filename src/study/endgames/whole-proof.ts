import type { Board } from '../../engine/chess/board';
import type { Tablebase } from '../../engine/databases/endgames/tablebase';
import type { Proof } from '../../engine/search/core/search';
import { makeProof } from '../../engine/search/proof/proof';
import { matingLine, whyNotInTables } from './look-up';

/** Carries each line that ends in a database hit on to mate, by perfect play. Throws `MissingTable`. */
export function withMatingLines(proof: Proof, board: Board, tablebase: Tablebase): Proof {
  if (proof.replies.length === 0) {
    const line = whyNotInTables(board) ? [] : matingLine(tablebase, board);
    return makeProof(
      proof.move,
      line.reduceRight<Proof[]>((replies, move) => [makeProof(move, replies)], []),
    );
  }
  const replies = proof.replies.map((reply) => {
    board.play(reply.move);
    const whole = withMatingLines(reply, board, tablebase);
    board.undo();
    return whole;
  });
  return makeProof(proof.move, replies);
}
