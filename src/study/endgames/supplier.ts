// Gets the table that a search or a look-up is waiting for: from the cache, or by building it.
// A five-man table is only ever looked for.
import { isFiveMan, tablesBefore } from '../../engine/databases/endgames/material';
import { Retrograde } from '../../engine/databases/endgames/retrograde';
import { EndgameTable } from '../../engine/databases/endgames/table';
import { Tablebase, unlessTableMissing } from '../../engine/databases/endgames/tablebase';
import type { Clock, Slice } from '../../engine/search/core/run';
import { BlockFile, type BlockStore, StoredTable } from './block-file';
import type { BuildProgress } from './build-progress';
import { makeTableFile, parseTableFile } from './table-file';

/** Where a host keeps tables. A failure of either call costs only a rebuilding. */
export interface TableCache {
  read(ending: string): Promise<Uint8Array | null>;
  write(ending: string, file: Uint8Array): Promise<void>;
  /** Told, in a sentence, of a table that is damaged or could not be kept. */
  warn?(text: string): void;
  blocks?: BlockStore;
}

/** Yields a promise where it must wait, and nothing where it may be paused. */
type Steps<Result = void> = Generator<Promise<unknown> | undefined, Result>;

const ASKING_SLICE_MS = 20;

export class TableSupplier {
  readonly tablebase = new Tablebase();
  /** The analysis under way. Its table may be looked at between calls. */
  building: Retrograde | null = null;
  private task: { ending: string; steps: Steps } | null = null;
  private waiting: Promise<unknown> | null = null;
  private progress: BuildProgress | null = null;
  private spentMs = 0;
  private readonly damaged = new Set<string>();

  constructor(
    readonly cache: TableCache,
    readonly clock: Clock,
  ) {}

  /** Works on the wanted table for about `ms`. Null if none was wanted, so that the search can go on. */
  work(ms: number): BuildProgress | null {
    const ending = this.tablebase.wanted;
    if (ending === null) return null;
    if (this.task?.ending !== ending) {
      this.task = { ending, steps: this.supply(ending) };
      this.progress = { ending, number: 0, count: 0, fraction: 0, msLeft: null };
      [this.building, this.spentMs] = [null, 0];
    }
    const began = this.clock();
    const { steps } = this.task;
    while (!this.waiting && this.clock() - began < ms) {
      const { done, value } = steps.next();
      if (done) {
        this.cancel();
        break;
      }
      if (value) this.waiting = value.finally(() => (this.waiting = null));
    }
    this.spentMs += this.clock() - began;
    return this.progress;
  }

  /** Resolves when `work` can go on. */
  async ready(): Promise<void> {
    await this.waiting;
  }

  /** Asks until the tables that it needs are there. `pause` lets the host get on with other things. */
  async ask<Answer>(
    question: (tablebase: Tablebase) => Answer,
    pause: (building: BuildProgress | null) => Promise<void>,
  ): Promise<Answer> {
    for (;;) {
      const answer = unlessTableMissing(() => question(this.tablebase));
      if (answer !== undefined) return answer;
      for (
        let building = this.work(ASKING_SLICE_MS);
        building;
        building = this.work(ASKING_SLICE_MS)
      ) {
        await this.ready();
        await pause(building);
      }
      await pause(null);
    }
  }

  /** A half-built table is dropped. */
  cancel(): void {
    this.tablebase.wanted = this.task = this.building = null;
  }

  /** Five-man tables may have been built since they were last looked for. */
  lookAgain(): void {
    this.tablebase.unbuilt.clear();
  }

  private async openFiveMan(name: string): Promise<void> {
    const { tablebase, cache } = this;
    const stored = await cache.blocks?.open(name).catch(() => null);
    const file = stored && !this.damaged.delete(name) && BlockFile.open(stored);
    if (file && file.head.name === name && file.head.summary) {
      const onDamage = (): never => {
        this.damaged.add(name);
        return tablebase.discard(name);
      };
      tablebase.tables.set(name, new StoredTable(file, file.head.summary, onDamage));
      return;
    }
    tablebase.unbuilt.add(name);
    if (!stored) return;
    cache.warn?.(`The stored table of ${name} is damaged or out of date, and must be built again.`);
    await cache.blocks?.remove(name).catch(() => undefined);
  }

  private *supply(name: string): Steps {
    if (isFiveMan(name)) {
      yield this.openFiveMan(name);
      return;
    }
    if (yield* this.load(name)) return;
    const tables: EndgameTable[] = [];
    for (const own of tablesBefore(name)) {
      if (!(yield* this.load(own))) tables.push(new EndgameTable(own));
    }
    tables.push(new EndgameTable(name));
    const total = tables.reduce((sum, { indexing }) => sum + indexing.size, 0);
    let done = 0;
    for (const [i, table] of tables.entries()) {
      const analysis = (this.building = new Retrograde(table, this.tablebase.tables));
      for (const steps = analysis.run(); !steps.next().done;) {
        const fraction = (done + analysis.progress * table.indexing.size) / total;
        const msLeft = fraction > 0.05 ? (this.spentMs * (1 - fraction)) / fraction : null;
        this.progress = {
          ending: table.name,
          number: i + 1,
          count: tables.length,
          fraction,
          msLeft,
        };
        yield;
      }
      done += table.indexing.size;
      this.tablebase.tables.set(table.name, table);
      yield this.cache.write(table.name, makeTableFile(table)).catch((error: unknown) => {
        this.cache.warn?.(
          `${table.name} could not be kept, and will be built again next time: ${(error as Error).message}`,
        );
      });
    }
  }

  private *load(ending: string): Steps<boolean> {
    const { tables } = this.tablebase;
    if (tables.has(ending)) return true;
    yield this.cache.read(ending).then(
      (file) => {
        const table = file && parseTableFile(ending, file);
        if (table) tables.set(ending, table);
        else if (file)
          this.cache.warn?.(
            `The stored table of ${ending} is damaged or out of date, and is built again.`,
          );
      },
      () => undefined,
    );
    return tables.has(ending);
  }
}

const BUILD_SLICE_MS = 60;

/** While a table is awaited, a slice goes to getting it, and the run stands still. */
export function advanceWithTables<News>(
  run: { advance(slice: Slice): News },
  slice: Slice,
  supplier: TableSupplier,
): News & { building?: BuildProgress } {
  const building = supplier.work(slice.ms ?? BUILD_SLICE_MS) ?? undefined;
  return { ...run.advance(building ? { nodes: 0 } : slice), building };
}
