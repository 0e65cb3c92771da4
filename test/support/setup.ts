import { prepareEvaluation } from '../../src/study/jobs/evaluations';

await prepareEvaluation('learned');
