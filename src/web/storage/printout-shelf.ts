// The logs, traces and damaged games opened last, in IndexedDB, so that their pages survive a reload.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

export interface KeptPrintout {
  name: string;
  /** As UTF-8. */
  text: Blob;
}

interface Shelf extends DBSchema {
  printouts: { key: string; value: KeptPrintout };
}

const VERSION = 1;
export const MOST_KEPT = 8;

/** Those that the browser has not stored yet, or will not. */
const inHand = new Map<string, KeptPrintout>();

async function withShelf<Answer>(act: (shelf: IDBPDatabase<Shelf>) => Promise<Answer>) {
  const shelf = await openDB<Shelf>('plyscope.printouts', VERSION, {
    upgrade: (database) => database.createObjectStore('printouts'),
  });
  return act(shelf).finally(() => shelf.close());
}

export const readPrintout = async (id: string): Promise<KeptPrintout | undefined> =>
  inHand.get(id) ?? withShelf((shelf) => shelf.get('printouts', id));

let lastId = 0;

/** Ids sort by age. `kept` fails if the browser's storage does. */
export function keepPrintout(printout: KeptPrintout): { id: string; kept: Promise<void> } {
  const id = (lastId = Math.max(Date.now(), lastId + 1)).toString(36);
  inHand.set(id, printout);
  for (const old of [...inHand.keys()].slice(0, -MOST_KEPT)) inHand.delete(old);
  const kept = withShelf(async (shelf) => {
    await shelf.put('printouts', printout, id);
    // A program may write its file again, and the stored copy stays as it was.
    inHand.delete(id);
    for (const old of (await shelf.getAllKeys('printouts')).slice(0, -MOST_KEPT))
      await shelf.delete('printouts', old);
  });
  return { id, kept };
}
