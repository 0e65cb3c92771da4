import { DEFAULT_TABLE_MEGABYTES, TranspositionTable } from './transposition-table';

/** What a search learns. A job starts with a fresh one; a game keeps one from move to move. */
export class SearchMemory {
  private made: TranspositionTable | null = null;
  readonly history = new Int32Array(16 * 64);

  constructor(private readonly tableMegabytes = DEFAULT_TABLE_MEGABYTES) {}

  /** Made on first use, as a search may have it switched off. */
  get table(): TranspositionTable {
    return (this.made ??= new TranspositionTable(this.tableMegabytes));
  }

  clear(): void {
    this.table.clear();
    this.history.fill(0);
  }
}
