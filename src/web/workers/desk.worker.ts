// The built-in engine for one lane of an experiment.
import { expose } from 'comlink';
import { SearchDesk } from '../../study/runs/searcher';

expose(new SearchDesk(() => performance.now()));
