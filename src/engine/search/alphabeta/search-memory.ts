import { Evaluator } from '../../chess/evaluation/evaluator';
import { History } from './history';
import { DEFAULT_TABLE_MEGABYTES, TranspositionTable } from './transposition-table';

/** What a search learns. A job starts with a fresh one; a game keeps one from move to move. */
export class SearchMemory {
  readonly history = new History();
  readonly cachingEvaluator = new Evaluator();
  /** For the horizon and beyond. It is small enough to stay in the processor's cache. */
  readonly leafTable = new TranspositionTable(0.25);
  private made: TranspositionTable | null = null;

  constructor(private readonly tableMegabytes = DEFAULT_TABLE_MEGABYTES) {}

  /** Made on first use, as a search may have it switched off. */
  get table(): TranspositionTable {
    return (this.made ??= new TranspositionTable(this.tableMegabytes));
  }

  clear(): void {
    this.table.clear();
    this.leafTable.clear();
    this.history.clear();
  }
}
