// Chess as the searches get it: with its resources, and with alpha-beta to judge others' leaves.
import type { Board } from '../../chess/board';
import { ChessGame } from '../../chess/chess-game';
import { NULL_MOVE } from '../../chess/move';
import type { Effort } from '../../game/effort';
import type { Probes, ProbeStyle } from '../../game/game';
import { INFINITE, isMate, negate, NO_SCORE } from '../../game/score';
import { NodeSearch, type ChessResources } from './node-search';
import { TUNINGS } from './selectivity';
import { switchesWithout, type Technique } from './techniques';

export class SearchedChess extends ChessGame {
  readonly hasCentipawns = true;

  constructor(
    board: Board,
    readonly resources: ChessResources,
    private readonly effort?: Effort,
  ) {
    super(board, resources.evaluation);
  }

  /** A database hit ends the game. The root is searched all the same, for its move. */
  override terminalScore(ply: number): number {
    const byRule = super.terminalScore(ply);
    const { databases } = this.resources;
    if (byRule !== NO_SCORE || !databases || ply === 0) return byRule;
    const known = databases.scoreOf(this.board, ply);
    if (known !== NO_SCORE && this.effort) this.effort.databaseHits++;
    return known;
  }

  probes(depth: number, effort: Effort, style: ProbeStyle): Probes {
    return new ChessProbes(this.board, effort, depth, this.resources, style);
  }
}

/** Alpha-beta of a few plies, with extensions and quiescence. All probes share its tables. */
class ChessProbes implements Probes {
  private readonly search: NodeSearch;

  constructor(
    private readonly board: Board,
    private readonly effort: Effort,
    private readonly depth: number,
    resources: ChessResources,
    style: ProbeStyle,
  ) {
    // Nothing is pruned until a way to avoid mate is known, so a mate that a probe finds is a mate.
    const off: Technique[] = ['null-move', 'reductions'];
    if (style !== 'pruned') off.push('futility', 'late-pruning');
    if (style !== 'checking') off.push('quiescence-checks');
    // Quiescence alone meets too few positions twice to repay a look-up at every node.
    if (depth === 0) off.push('table');
    // So shallow a search cannot afford bold guesses, whatever its evaluation.
    this.search = new NodeSearch(
      board,
      switchesWithout(off),
      effort,
      resources,
      TUNINGS.handwritten,
    );
    this.search.beginIteration(depth);
  }

  value(ply: number, alpha = -INFINITE, beta = INFINITE): number {
    const score = this.search.searchHere(this.depth, ply, alpha, beta);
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
