// The evaluation of a form that has no contestants to choose it for.
import { EVALUATION_NAMES, evaluationOf } from '../../../../study/jobs/engines';
import { useUsualEvaluation } from '../state/runs';
import { useFields } from '../state/view';
import { ChoiceField } from './controls';

export function useEvaluation(): string {
  const usual = evaluationOf({ evaluation: useUsualEvaluation() });
  return useFields().evaluation ?? usual;
}

export const EvaluationField = () => (
  <ChoiceField
    labelled
    field="evaluation"
    name="Evaluation"
    value={useEvaluation()}
    options={EVALUATION_NAMES}
  />
);
