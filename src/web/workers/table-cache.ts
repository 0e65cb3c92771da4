// Endgame tables in IndexedDB. Each carries its own version and checksum.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { BlockStore, StoredFile } from '../../study/endgames/block-file';
import { type TableCache, TableSupplier } from '../../study/endgames/supplier';

interface Tables extends DBSchema {
  tables: { key: string; value: Uint8Array | Blob };
}

async function withTables<Result>(
  act: (database: IDBPDatabase<Tables>) => Promise<Result>,
): Promise<Result> {
  const database = await openDB<Tables>('plyscope.tables', 1, {
    upgrade: (own) => own.createObjectStore('tables'),
  });
  try {
    return await act(database);
  } finally {
    database.close();
  }
}

/** What has gone wrong with the cache, for whoever cares to say. */
export const cacheWarnings: string[] = [];

/** Only a worker can read a blob without waiting. The page's types leave this out. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

const fileOfBlob = (blob: Blob): StoredFile => ({
  size: blob.size,
  read: (from, to) => new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob.slice(from, to))),
});

export const keepTable = (name: string, file: Uint8Array | Blob): Promise<void> =>
  withTables(async (database) => {
    await database.put('tables', file, name);
  });

/** A blob stays on the disk until a part of it is read. */
export const BLOCKS: BlockStore = {
  open: (name) =>
    withTables(async (database) => {
      const stored: unknown = await database.get('tables', name);
      return stored instanceof Blob ? fileOfBlob(stored) : null;
    }),
  write: (name, parts) => keepTable(name, new Blob(parts as BlobPart[])),
  remove: (name) => withTables((database) => database.delete('tables', name)),
};

const CACHE: TableCache = {
  blocks: BLOCKS,
  warn: (text) => cacheWarnings.push(text),
  read: (ending) =>
    withTables(async (database) => {
      const stored: unknown = await database.get('tables', ending);
      return stored instanceof Uint8Array ? stored : null;
    }),
  write: keepTable,
};

export const storedTables = (): Promise<string[]> =>
  withTables((database) => database.getAllKeys('tables'));
export const forgetTables = (): Promise<void> => withTables((database) => database.clear('tables'));

/** A worker's own tables. */
export const supplier = new TableSupplier(CACHE, () => performance.now());
export const resources = { clock: () => performance.now(), tablebase: supplier.tablebase };
