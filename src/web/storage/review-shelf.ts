// Reviews in IndexedDB, by engine and game.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Review } from '../../study/review/review';

interface Shelf extends DBSchema {
  reviews: { key: string; value: Review };
}

const VERSION = 1;

async function withShelf<Answer>(act: (shelf: IDBPDatabase<Shelf>) => Promise<Answer>) {
  const shelf = await openDB<Shelf>('plyscope.reviews', VERSION, {
    upgrade: (database) => database.createObjectStore('reviews'),
  });
  return act(shelf).finally(() => shelf.close());
}

export const readReview = (key: string): Promise<Review | undefined> =>
  withShelf((shelf) => shelf.get('reviews', key));

export const keepReview = (key: string, review: Review): Promise<unknown> =>
  withShelf((shelf) => shelf.put('reviews', review, key));
