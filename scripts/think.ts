import type { Board } from '../src/engine/chess/board';
import type { SearchMemory } from '../src/engine/search/alphabeta/search-memory';
import type { RootMove } from '../src/engine/search/core/search';
import { alphaBetaRun } from '../src/study/games/chess';

/** The best move at the first depth that passes `nodes`. */
export function think(board: Board, nodes: number, memory: SearchMemory): RootMove {
  const run = alphaBetaRun(board, {}, { memory });
  for (;;) {
    run.advance({ steps: 1 });
    const { iteration } = run.search;
    if (iteration && (run.effort.nodes >= nodes || run.ending)) return iteration.moves[0];
  }
}
