import type { SearchApi } from './search.worker';
import { WatchedWorker } from './watched-worker';

/** Every call is a short slice, so this much silence means death. */
const PATIENCE_MS = 3000;

export class SearchWorker extends WatchedWorker<SearchApi> {
  constructor() {
    super(
      new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' }),
      PATIENCE_MS,
    );
  }
}
