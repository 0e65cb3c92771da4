import { narrationFor } from '../../../../engine/search/narrations';
import { type Convention, CONVENTIONS, type Conventions } from '../../../../engine/textbook/story';
import type { StepSearch } from '../../../../study/learn/stepper/step-search';
import { Select } from '../../../ui/controls';

const NAMES = { form: 'Form', cut: 'Cut', fail: 'Return', from: 'Direction' };
const LABELS = {
  minimax: 'Max and Min',
  negamax: 'Negamax',
  mover: 'Negamax, leaves typed for the mover',
  equal: 'When α ≥ β',
  strict: 'Only when α > β',
  soft: 'Fail-soft: the best value seen',
  hard: 'Fail-hard: held within α and β',
  left: 'Left to right',
  right: 'Right to left',
};

interface Props {
  search: StepSearch;
  onChange: (change: Conventions) => void;
}

/** The points on which textbooks differ, as far as the search has them. */
export function ConventionFields({ search, onChange }: Props) {
  const { conventions = [] } = narrationFor(search.algorithm);
  const offered = (Object.keys(NAMES) as Convention[]).filter(
    (name) => name === 'from' || conventions.includes(name),
  );
  return offered.map((name) => {
    const values: readonly (keyof typeof LABELS)[] = CONVENTIONS[name];
    return (
      <label key={name} className="field">
        {NAMES[name]}
        <Select
          value={search[name] ?? values[0]}
          values={values}
          text={(own) => LABELS[own]}
          onChange={(own) => onChange({ [name]: own === values[0] ? undefined : own })}
        />
      </label>
    );
  });
}
