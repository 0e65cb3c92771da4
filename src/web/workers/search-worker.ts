import type { SearchApi } from './search.worker';
import { WatchedWorker } from './watched-worker';

export class SearchWorker extends WatchedWorker<SearchApi> {
  constructor() {
    super(new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' }));
  }
}
