// What a search in a worker tells the page.
import type { Batch } from '../../study/jobs/reports';

export interface SearchListener {
  onBatch(batch: Batch): void;
  /** The job is lost, as this sentence explains. The next job gets a new worker. */
  onDeath(message: string): void;
}

/** A search's batches so far, as one. Its trees grow in place, and are kept apart. */
export type Progress = Omit<Batch, 'trees'>;

export const NO_PROGRESS: Progress = {
  nodes: 0,
  ms: 0,
  depths: [],
  moments: [],
  shape: [],
  result: null,
  proof: undefined,
  building: undefined,
};

/** A list that gains nothing stays the same object, so that it is not drawn again. */
const extended = <Item>(list: Item[], more: Item[]): Item[] =>
  more.length > 0 ? [...list, ...more] : list;

export const withBatch = (before: Progress, batch: Batch): Progress => {
  const { nodes, ms, shape, result, proof, building } = batch;
  const depths = extended(before.depths, batch.depths);
  const moments = extended(before.moments, batch.moments);
  return { nodes, ms, depths, moments, shape, result, proof, building };
};
