// The built-in engine for one lane of an experiment.
import { SearchDesk } from '../../study/runs/search-desk';
import { supplier } from './supplier';
import { serve } from './watched-worker';

serve(new SearchDesk(() => performance.now(), supplier));
