// Simulates one position's processors, and keeps all that they did for the page to look into.
import { type LanesJob, LanesStudy } from '../../study/parallel/lanes';
import { serve } from './watched-worker';

export type LanesApi = Pick<LanesStudy, 'view' | 'activity'> & {
  run(job: LanesJob): ReturnType<LanesStudy['run']>;
};

let study: LanesStudy;

const api: LanesApi = {
  run: (job) => (study = new LanesStudy(job)).run(),
  view: (...question) => study.view(...question),
  activity: (...question) => study.activity(...question),
};
serve(api);
