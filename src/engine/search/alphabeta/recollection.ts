// How a node uses the transposition tables.
import type { Board } from '../../chess/board';
import { NO_MOVE } from '../../game/game';
import { isMate, NO_SCORE } from '../../game/score';
import type { Frame } from './frame';
import type { SearchMemory } from './search-memory';
import { BY_ROTE, LOWER, MISS, type TranspositionTable, UPPER } from './transposition-table';

export class Recollection {
  private readonly inner: TranspositionTable;
  private readonly leaves: TranspositionTable;

  constructor(
    private readonly board: Board,
    memory: SearchMemory,
  ) {
    this.inner = memory.table;
    this.leaves = memory.leafTable;
  }

  age(): void {
    this.inner.age();
    this.leaves.age();
  }

  /**
   * Notes the stored move and evaluation. Returns the stored score if it settles the node.
   * On a main line only one learnt by rote does, for there it must change the move.
   */
  recall(node: Frame, isPrincipal: boolean): number {
    const table = node.depth > 0 ? this.inner : this.leaves;
    const entry = table.probe(this.board.keys);
    if (entry === MISS) return NO_SCORE;
    node.tableMove = table.moveAt(entry);
    node.staticScore = table.staticScoreAt(entry);
    node.inDanger = table.inDangerAt(entry);
    // Keys ignore the fifty-move counter, so scores are not trusted when it is about to matter.
    if (this.board.halfmoves >= 90) return NO_SCORE;
    const score = table.scoreAt(entry, node.ply);
    const corrects = (table.boundAt(entry) & (score > node.staticScore ? LOWER : UPPER)) !== 0;
    if (corrects && !isMate(score)) node.estimate = score;
    const depth = table.depthAt(entry);
    if (depth >= BY_ROTE + node.depth) return score;
    if (isPrincipal || depth < node.depth || depth >= BY_ROTE) return NO_SCORE;
    const needed = score >= node.beta ? LOWER : score <= node.alpha ? UPPER : 0;
    return (table.boundAt(entry) & needed) !== 0 ? score : NO_SCORE;
  }

  remember(node: Frame, score: number): void {
    const bound = (score > node.firstAlpha ? LOWER : 0) | (score < node.beta ? UPPER : 0);
    const move = bound === UPPER ? NO_MOVE : node.bestMove;
    (node.depth > 0 ? this.inner : this.leaves).store(this.board.keys, node, move, score, bound);
  }
}
