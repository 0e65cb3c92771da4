// How large a search to each depth would be without cut-offs, and with the most there can be.
import { type Game, MAX_MOVES } from '../../game/game';
import { seededRandom } from '../../game/random';
import { NO_SCORE } from '../../game/score';

export interface TreeSize {
  minimax: number;
  /** Alpha-beta with the best move always first (Knuth and Moore, 1975). */
  minimal: number;
}

/**
 * Nodes below the root for depths 1 to `maxDepth`, estimated from random lines (Knuth, 1975): the
 * product of the numbers of moves along a line is an unbiased estimate of the nodes at its ply.
 */
export function estimateTreeSizes(game: Game, maxDepth: number, samples: number): TreeSize[] {
  const random = seededRandom(1975);
  const moves = new Int32Array(MAX_MOVES);
  const levels = Array.from({ length: maxDepth }, () => ({ minimax: 0, minimal: 0 }));

  for (let sample = 0; sample < samples; sample++) {
    // In the minimal tree one side tries every move and the other only one; and the reverse.
    const choices = [1, 1];
    let ply = 0;
    for (; ply < maxDepth && game.terminalScore(ply) === NO_SCORE; ply++) {
      const count = game.generateMoves(moves, 0);
      choices[ply % 2] *= count;
      levels[ply].minimax += choices[0] * choices[1];
      levels[ply].minimal += choices[0] + choices[1] - 1;
      game.play(moves[random.below(count)]);
    }
    while (ply-- > 0) game.undo();
  }

  let total: TreeSize = { minimax: 0, minimal: 0 };
  return levels.map((level) => {
    total = { minimax: total.minimax + level.minimax, minimal: total.minimal + level.minimal };
    return { minimax: total.minimax / samples, minimal: total.minimal / samples };
  });
}
