// Compare's list of positions and its report, in IndexedDB. A row is added as each position ends.
import { type DBSchema, openDB } from 'idb';
import type { Compared } from '../../study/compare/compare';
import type { Comparison } from '../../study/views/comparison';

export interface PositionList {
  name: string;
  /** Whether its file goes on. */
  isCut: boolean;
  positions: { title: string; fen: string }[];
}

export interface ReportPlan {
  /** Tells it from a report that another tab has begun since. */
  id: number;
  wanted: { title: string; comparison: Comparison }[];
}

/** Raise it when `Compared`, with the searches' pictures, can no longer be read as it was kept. */
const VERSION = 1;

interface Shelf extends DBSchema {
  list: { key: 0; value: PositionList & { version: number } };
  plan: { key: 0; value: ReportPlan & { version: number } };
  rows: { key: number; value: Compared };
}

/** One transaction, so that a plan and its rows always belong together. */
async function begin() {
  const stores = ['list', 'plan', 'rows'] as const;
  const database = await openDB<Shelf>('plyscope.report', 1, {
    upgrade: (own) => stores.forEach((store) => own.createObjectStore(store)),
  });
  const change = database.transaction(stores, 'readwrite');
  // It closes once the transaction has ended.
  database.close();
  return change;
}

/** What another version kept is not read, and is left as it is. */
export async function readShelf() {
  const change = await begin();
  const [list, plan, rows] = await Promise.all([
    change.objectStore('list').get(0),
    change.objectStore('plan').get(0),
    change.objectStore('rows').getAll(),
    change.done,
  ]);
  return {
    list: list?.version === VERSION ? list : null,
    ...(plan?.version === VERSION ? { plan, done: rows } : { plan: null, done: [] }),
    isForeign: plan !== undefined && plan.version !== VERSION,
  };
}

export async function keepList(list: PositionList | null): Promise<void> {
  const change = await begin();
  const store = change.objectStore('list');
  await Promise.all([
    list ? store.put({ ...list, version: VERSION }, 0) : store.clear(),
    change.done,
  ]);
}

/** It takes the place of the last report, rows and all. */
export async function keepPlan(plan: ReportPlan | null): Promise<void> {
  const change = await begin();
  const store = change.objectStore('plan');
  await Promise.all([
    plan ? store.put({ ...plan, version: VERSION }, 0) : store.clear(),
    change.objectStore('rows').clear(),
    change.done,
  ]);
}

/** False if the shelf holds another report, or lacks an earlier row. */
export async function keepRow({ id }: ReportPlan, index: number, row: Compared): Promise<boolean> {
  const change = await begin();
  const rows = change.objectStore('rows');
  const write = async (): Promise<boolean> => {
    const fits =
      (await change.objectStore('plan').get(0))?.id === id && (await rows.count()) >= index;
    if (fits) await rows.put(row, index);
    return fits;
  };
  return (await Promise.all([write(), change.done]))[0];
}
