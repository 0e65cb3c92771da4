// A worker's endgame tables.
import { TableSupplier } from '../../study/endgames/supplier';
import { TABLE_CACHE } from '../storage/table-cache';

/** What has gone wrong with the cache, for whoever cares to say. */
export const cacheWarnings: string[] = [];

export const supplier = new TableSupplier(
  { ...TABLE_CACHE, warn: (text) => cacheWarnings.push(text) },
  () => performance.now(),
);
