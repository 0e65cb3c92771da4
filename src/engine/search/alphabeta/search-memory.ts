/*
 * How often a quiet move has caused cut-offs (Schaeffer's history heuristic): anywhere, in reply to
 * the last move, and as a sequel to the same side's move before that.
 */
import type { Board } from '../../chess/board';
import { destinationOf, originOf } from '../../chess/move';
import { NO_MOVE } from '../../game/game';
import { isMate, NO_SCORE } from '../../game/score';
import { Corrections } from './correction';
import type { Frame } from './frame';
import {
  BY_ROTE,
  DEFAULT_TABLE_MEGABYTES,
  LOWER,
  tableBytes,
  TranspositionTable,
  UPPER,
} from './transposition-table';

const ARRIVALS = 16 * 64;
const LIMIT_BITS = 13;
/** The arrival of no move, or of a pass. */
export const NO_ARRIVAL = 0;
/** No man is of type 7, so this row is free. */
const ANYWHERE = 7 * 64 * ARRIVALS;

/** The man that `move` is about to move, and where to. */
export const arrivalOf = (squares: Uint8Array, move: number): number =>
  (squares[originOf(move)] << 6) | destinationOf(move);

export class History {
  readonly corrections = new Corrections();
  private readonly counts = new Int16Array(ARRIVALS * ARRIVALS);

  clear(): void {
    this.counts.fill(0);
    this.corrections.clear();
  }

  /** Within ±24,576. `last` and `earlier` are the arrivals of the two moves before. */
  meritOf(arrival: number, last: number, earlier: number): number {
    const { counts } = this;
    return (
      counts[ANYWHERE + arrival] +
      counts[(last << 10) + arrival] +
      counts[(earlier << 10) + arrival]
    );
  }

  adjust(arrival: number, last: number, earlier: number, change: number): void {
    this.nudge(ANYWHERE + arrival, change);
    if (last !== NO_ARRIVAL) this.nudge((last << 10) + arrival, change);
    if (earlier !== NO_ARRIVAL) this.nudge((earlier << 10) + arrival, change);
  }

  /** Each change also pulls the count towards zero, so a long search cannot overload it. */
  private nudge(at: number, change: number): void {
    const { counts } = this;
    counts[at] += change - (Math.imul(counts[at], Math.abs(change)) >> LIMIT_BITS);
  }
}

const LEAF_MEGABYTES = 0.25;

const makeTable = (megabytes = LEAF_MEGABYTES): TranspositionTable =>
  new TranspositionTable(new ArrayBuffer(tableBytes(megabytes)));

/** What a search learns. Processors that share a search may have some of it in common. */
export interface Memory extends Pick<SearchMemory, 'history' | 'leafTable' | 'table'> {
  /** Whether the table is another search's, which alone ages it. */
  isGuest?: boolean;
}

export const memoryWith = (table: TranspositionTable, isGuest = false): Memory => ({
  table,
  isGuest,
  history: new History(),
  leafTable: makeTable(),
});

/** A job starts with a fresh one; a game keeps one from move to move. */
export class SearchMemory {
  readonly history = new History();
  /** For the horizon and beyond. It is small enough to stay in the processor's cache. */
  readonly leafTable = makeTable();
  private made: TranspositionTable | null = null;

  constructor(private readonly tableMegabytes = DEFAULT_TABLE_MEGABYTES) {}

  /** Made on first use, as a search may have it switched off. */
  get table(): TranspositionTable {
    return (this.made ??= makeTable(this.tableMegabytes));
  }

  /** Moves the table, with what it holds, to memory that other threads can reach. */
  share(): ArrayBufferLike {
    if (!this.made?.isShared) {
      const buffer = new SharedArrayBuffer(tableBytes(this.tableMegabytes));
      if (this.made) new Uint8Array(buffer).set(new Uint8Array(this.made.buffer));
      this.made = new TranspositionTable(buffer);
    }
    return this.made.buffer;
  }

  clear(): void {
    this.table.clear();
    this.leafTable.clear();
    this.history.clear();
  }
}

/** How a node uses the transposition tables. */
export class TableLookup {
  private readonly inner: TranspositionTable;
  private readonly leaves: TranspositionTable;

  constructor(
    private readonly board: Board,
    private readonly memory: Memory,
  ) {
    this.inner = memory.table;
    this.leaves = memory.leafTable;
  }

  age(): void {
    if (!this.memory.isGuest) this.inner.age();
    this.leaves.age();
  }

  /**
   * Notes the stored move and evaluation. Returns the stored score if it settles the node.
   * On a main line only one learnt by rote does, for there it must change the move.
   */
  recall(node: Frame, isPrincipal: boolean): number {
    const table = node.depth > 0 ? this.inner : this.leaves;
    if (!table.probe(this.board.keys)) return NO_SCORE;
    node.tableMove = table.move;
    node.staticScore = table.staticScore;
    node.inDanger = table.inDanger;
    // Keys ignore the fifty-move counter, so scores are not trusted when it is about to matter.
    if (this.board.halfmoves >= 90) return NO_SCORE;
    const score = table.scoreAt(node.ply);
    const corrects = (table.bound & (score > node.staticScore ? LOWER : UPPER)) !== 0;
    if (corrects && !isMate(score)) node.estimate = score;
    const { depth } = table;
    if (depth >= BY_ROTE + node.depth) return score;
    if (isPrincipal || depth < node.depth || depth >= BY_ROTE) return NO_SCORE;
    const needed = score >= node.beta ? LOWER : score <= node.alpha ? UPPER : 0;
    return (table.bound & needed) !== 0 ? score : NO_SCORE;
  }

  remember(node: Frame, score: number): void {
    const bound = (score > node.firstAlpha ? LOWER : 0) | (score < node.beta ? UPPER : 0);
    const move = bound === UPPER ? NO_MOVE : node.bestMove;
    (node.depth > 0 ? this.inner : this.leaves).store(this.board.keys, node, move, score, bound);
  }
}
