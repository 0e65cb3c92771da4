// The built-in engine for one lane of an experiment.
import { SearchHost } from '../../study/runs/search-host';
import { helpers } from './helpers';
import { supplier } from './table-cache';
import { serve } from './watched-worker';

serve(new SearchHost(() => performance.now(), supplier, helpers));
