import type { SearchView } from '../../../../study/jobs/search-view';
import type { Analysis } from '../state/use-analysis';

export interface SnapshotProps {
  analysis: Analysis;
  /** Null until the search has begun. */
  snapshot: SearchView | null;
}
