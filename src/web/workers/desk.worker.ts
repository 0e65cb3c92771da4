// The built-in engine for one lane of an experiment.
import { expose } from 'comlink';
import { SearchDesk } from '../../study/runs/search-desk';
import { supplier } from './supplier';

expose(new SearchDesk(() => performance.now(), supplier));
