// Endgame tables in IndexedDB. Each carries its own version and checksum.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { type TableCache, TableSupplier } from '../../study/endgames/supplier';

interface Tables extends DBSchema {
  tables: { key: string; value: Uint8Array };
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

const CACHE: TableCache = {
  warn: (text) => cacheWarnings.push(text),
  read: (ending) =>
    withTables(async (database) => {
      const stored: unknown = await database.get('tables', ending);
      return stored instanceof Uint8Array ? stored : null;
    }),
  write: (ending, file) =>
    withTables(async (database) => {
      await database.put('tables', file, ending);
    }),
};

export const storedEndings = (): Promise<string[]> =>
  withTables((database) => database.getAllKeys('tables'));
export const forgetTables = (): Promise<void> => withTables((database) => database.clear('tables'));

/** A worker's own tables. */
export const supplier = new TableSupplier(CACHE, () => performance.now());
export const resources = { clock: () => performance.now(), tablebase: supplier.tablebase };
