// Runs in IndexedDB. A run is kept as the text of its file, in the parts in which it was added.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Fields } from '../../study/notation/query';

/** Enough to list a run without reading it. */
export interface RunCard {
  key: string;
  experiment: string;
  name: string;
  about: string;
  total: number;
  done: number;
  /** When it was first kept. */
  made: number;
  /** The fields of the form that made it, if it was made here. */
  form?: Fields;
}

interface Shelf extends DBSchema {
  cards: { key: string; value: RunCard };
  parts: { key: number; value: { run: string; text: string }; indexes: { run: string } };
}

const VERSION = 1;
let opening: Promise<IDBPDatabase<Shelf>> | null = null;

async function shelf(): Promise<IDBPDatabase<Shelf>> {
  const forget = (): void => void (opening = null);
  opening ??= openDB<Shelf>('plyscope.runs', VERSION, {
    upgrade(database) {
      database.createObjectStore('cards', { keyPath: 'key' });
      database.createObjectStore('parts', { autoIncrement: true }).createIndex('run', 'run');
    },
    blocking: () => void opening?.then((database) => database.close()).then(forget),
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
}

export const listRuns = async (): Promise<RunCard[]> => (await shelf()).getAll('cards');

/** Empty if there is no such run. */
export async function readRun(key: string): Promise<string> {
  const parts = await (await shelf()).getAllFromIndex('parts', 'run', key);
  return parts.map(({ text }) => text).join('');
}

/** Both are saved, or neither. */
export async function addToRun(card: RunCard, text: string): Promise<void> {
  const change = (await shelf()).transaction(['cards', 'parts'], 'readwrite');
  const write = async (): Promise<unknown> =>
    Promise.all([
      change.objectStore('parts').add({ run: card.key, text }),
      change.objectStore('cards').put(card),
    ]);
  await Promise.all([change.done, write()]);
}

export async function removeRun(key: string): Promise<void> {
  const change = (await shelf()).transaction(['cards', 'parts'], 'readwrite');
  const parts = change.objectStore('parts');
  for (const part of await parts.index('run').getAllKeys(key)) void parts.delete(part);
  await Promise.all([change.objectStore('cards').delete(key), change.done]);
}

export const whyNotStored = (error: unknown): string =>
  error instanceof DOMException && error.name === 'QuotaExceededError'
    ? 'The browser’s storage is full'
    : 'The browser’s storage is blocked or has failed';
