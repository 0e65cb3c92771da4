import type { Board } from '../../chess/board';
import { NULL_MOVE } from '../../chess/move';
import type { DatabaseProbe } from '../../databases/endgames/tablebase';
import type { Effort } from '../../game/effort';
import type { Probes } from '../../game/probes';
import { isMate, negate, NO_SCORE } from '../../game/score';
import { NodeSearch } from './node-search';
import { switchesWithout, type Technique } from './techniques';

export const MAX_PROBE_DEPTH = 2;

/** Alpha-beta of up to two plies, with extensions and quiescence. All probes share its tables. */
export class ChessProbes implements Probes {
  private readonly search: NodeSearch;

  constructor(
    private readonly board: Board,
    private readonly effort: Effort,
    private readonly depth: number,
    databases: DatabaseProbe | null = null,
  ) {
    // Without the first four nothing is pruned unsoundly, so a mate that a probe finds is a mate.
    // Quiet checks are left to the search that the probes serve.
    const off: Technique[] = [
      'null-move',
      'reductions',
      'futility',
      'late-pruning',
      'quiescence-checks',
    ];
    // Quiescence alone meets too few positions twice to repay a look-up at every node.
    if (depth === 0) off.push('table');
    this.search = new NodeSearch(board, switchesWithout(off), effort);
    this.search.databases = databases;
    this.search.beginIteration(depth);
  }

  value(ply: number): number {
    const score = this.search.searchHere(this.depth, ply);
    return isMate(score) ? score - Math.sign(score) * ply : score;
  }

  valueAfterPass(ply: number): number {
    if (this.board.inCheck()) return NO_SCORE;
    this.effort.spend(ply + 1);
    this.board.play(NULL_MOVE);
    const score = negate(this.value(ply + 1));
    this.board.undo();
    return score;
  }
}
