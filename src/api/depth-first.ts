import { Effort, LimitReached } from '../engine/game/effort';
import { MAX_MOVES, MAX_PLY } from '../engine/game/game';
import { INFINITE, isMate, negate } from '../engine/game/score';
import { TextbookSearch } from '../engine/search/alphabeta/textbook';
import { RulesGame, valueOf } from './rules-game';
import type { Options, Progress, Result, Rules } from './types';

/** Deepens until the depth asked for, or with none until the value is certain. */
export function searchDepthFirst<Position, Move>(
  rules: Rules<Position, Move>,
  root: Position,
  { algorithm, depth: lastDepth, nodes, onStep }: Options<Move>,
): Result<Move> {
  const effort = new Effort(nodes);
  const game = new RulesGame(rules, root, (ply) => effort.spend(ply));
  const search = new TextbookSearch(game, { cutoffs: algorithm === 'alphabeta' });
  const count = game.generateMoves(new Int32Array(MAX_MOVES), 0);
  let progress: Progress<Move> = { move: null, value: null, step: 0, nodes: 0 };
  try {
    for (let depth = 1; depth <= (lastDepth ?? MAX_PLY); depth++) {
      let [best, alpha] = [1, -INFINITE];
      game.estimates = 0;
      for (let move = 1; move <= count; move++) {
        game.play(move);
        const score = negate(search.search(depth - 1, -INFINITE, negate(alpha), 1));
        game.undo();
        if (score > alpha) [best, alpha] = [move, score];
      }
      const move = game.rootMove(best);
      progress = { move, value: valueOf(alpha), step: depth, nodes: effort.nodes };
      onStep?.(progress);
      if (depth === lastDepth) return { ...progress, outcome: 'depth' };
      if (!lastDepth && (isMate(alpha) || game.estimates === 0))
        return { ...progress, outcome: 'converged' };
    }
  } catch (error) {
    if (!(error instanceof LimitReached)) throw error;
  }
  return { ...progress, nodes: effort.nodes, outcome: 'budget' };
}
