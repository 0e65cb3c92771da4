// Builds a five-man table when asked to: on several threads, and so that it can be stopped and carried on.
import { indexingOf } from '../../engine/databases/endgames/indexing';
import { tablesBefore } from '../../engine/databases/endgames/material';
import { RowAnalysis } from '../../engine/databases/endgames/row-analysis';
import { Rows } from '../../engine/databases/endgames/rows';
import { EndgameTable } from '../../engine/databases/endgames/table';
import { makeCountText } from '../notation/numbers';
import { BlockFile, type BlockStore, packBlocks } from './block-file';
import type { TableSupplier } from './supplier';

/** What a helper thread is given. */
export interface BuildOrder {
  name: string;
  buffer: ArrayBufferLike;
  smaller: [name: string, entries: Uint8Array][];
}

/** Blocks its thread until the analysis ends or is stopped. */
export function helpBuild({ name, buffer, smaller }: BuildOrder): void {
  const tables = new Map(smaller.map(([own, entries]) => [own, new EndgameTable(own, entries)]));
  new RowAnalysis(name, tables, buffer).help();
}

export interface BuildHost {
  supplier: TableSupplier;
  store: BlockStore;
  /** With more than one, memory must be able to be shared. */
  threads: number;
  /** Runs `helpBuild` on a new thread, and fails if that dies. */
  help: (order: BuildOrder) => Promise<void>;
  pause: () => Promise<void>;
}

/** Beyond this, memory is the limit and not the cores. */
export const MOST_BUILD_THREADS = 8;
/** In megabytes: the analysis with all that goes with it, and the largest packed table. */
export const BUILD_COST = { memory: 700, storage: 150 };
const SLICE_MS = 40;

export const stoppedName = (name: string): string => `${name}.stopped`;

export const describeCost = (name: string, threads: number): string =>
  `Building ${name} takes one to three minutes on ${threads === 1 ? 'one core' : `${threads} cores`}, about ${BUILD_COST.memory} MB of memory, and up to ${BUILD_COST.storage} MB of storage. It can be stopped and carried on.`;

export class FiveManBuild {
  analysis: RowAnalysis | null = null;
  private stage = 'Getting the smaller endings';
  /** Of the stage, where that can be known. */
  private fraction: number | null = null;
  private isStopping = false;
  private failure: Error | null = null;

  constructor(
    readonly name: string,
    private readonly host: BuildHost,
  ) {}

  get progress(): { text: string; fraction: number | null } {
    const { stage, fraction } = this;
    return {
      text: fraction === null ? stage : `${stage}: ${Math.floor(100 * fraction)}%`,
      fraction,
    };
  }

  /** What has been found is stored, and `run` ends. */
  stop(): void {
    this.isStopping = true;
  }

  async run(): Promise<'built' | 'stopped'> {
    const { name } = this;
    const { supplier, store, pause } = this.host;
    for (const own of tablesBefore(name)) {
      this.stage = `Getting the smaller ending ${own}`;
      await supplier.ask((tablebase) => tablebase.tableOf(own), pause);
      if (this.isStopping) return 'stopped';
    }
    const buffer = this.allocate();
    await this.restore(new Uint8Array(buffer));
    const analysis = new RowAnalysis(name, supplier.tablebase.tables, buffer);
    analysis.resume();
    this.analysis = analysis;
    this.enlistHelpers(buffer);
    const isWhole = await this.drive(this.solve(analysis));
    await this.drive(analysis.halt());
    this.stage = isWhole ? 'Counting and packing' : 'Saving what has been found';
    await pause();
    const packing = isWhole
      ? packBlocks({ name, summary: analysis.table.summarise() }, analysis.table.entries)
      : packBlocks({ name }, new Uint8Array(buffer));
    await store.write(isWhole ? name : stoppedName(name), await this.drive(packing));
    if (!isWhole) return 'stopped';
    await store.remove(stoppedName(name));
    supplier.lookAgain();
    return 'built';
  }

  private allocate(): ArrayBufferLike {
    const bytes = Rows.bytesFor(indexingOf(this.name));
    try {
      return this.host.threads > 1 ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes);
    } catch {
      throw new Error(
        `this device would not give the ${BUILD_COST.memory} MB of memory that it needs`,
      );
    }
  }

  private async restore(bytes: Uint8Array): Promise<void> {
    const { store, supplier } = this.host;
    const stored = await store.open(stoppedName(this.name));
    if (!stored) return;
    this.stage = 'Reading the stopped build';
    const file = BlockFile.open(stored);
    if (file?.head.name === this.name && (await this.drive(file.unpack(bytes)))) return;
    supplier.cache.warn?.(`The stopped build of ${this.name} is damaged, so it begins again.`);
    bytes.fill(0);
  }

  private enlistHelpers(buffer: ArrayBufferLike): void {
    const { name, host } = this;
    const smaller = tablesBefore(name).flatMap((own): BuildOrder['smaller'] => {
      const table = host.supplier.tablebase.tableOf(own);
      return table instanceof EndgameTable ? [[own, table.entries]] : [];
    });
    for (let helper = 1; helper < host.threads; helper++)
      host.help({ name, buffer, smaller }).catch((error: unknown) => {
        this.failure = new Error(`a helper thread died (${(error as Error).message})`);
      });
  }

  /** Returns whether it got to the end. */
  private *solve(analysis: RowAnalysis): Generator<number | undefined, boolean> {
    let told = -1;
    this.stage = 'Listing the positions and their captures';
    for (const steps = analysis.lead(); !steps.next().done;) {
      if (this.isStopping) return false;
      if (analysis.ply > told) {
        told = analysis.ply;
        const found = analysis
          .census()
          .reduce((sum, { histogram }) => sum + (histogram.at(told) ?? 0), 0);
        this.stage = `Ply ${told}: ${makeCountText(found)} positions in the frontier`;
      }
      yield told < 0 ? Math.min(1, analysis.passes) : undefined;
    }
    return true;
  }

  private async drive<Result>(steps: Generator<unknown, Result>): Promise<Result> {
    const { supplier, pause } = this.host;
    for (let due = 0; ;) {
      const { done, value } = steps.next();
      if (done) return value;
      this.fraction = typeof value === 'number' ? value : null;
      if (supplier.clock() < due) continue;
      await pause();
      if (this.failure) {
        this.analysis?.halt().next();
        throw this.failure;
      }
      due = supplier.clock() + SLICE_MS;
    }
  }
}
