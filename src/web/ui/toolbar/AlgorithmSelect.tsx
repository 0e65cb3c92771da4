import { type Algorithm, ALGORITHM_IDS, ALGORITHMS } from '../../../study/jobs/algorithms';

interface Props {
  label: string;
  value: Algorithm;
  onChange: (algorithm: Algorithm) => void;
}

export function AlgorithmSelect({ label, value, onChange }: Props) {
  return (
    <select
      aria-label={label}
      title={ALGORITHMS[value].question}
      value={value}
      onChange={({ target }) => onChange(target.value as Algorithm)}
    >
      {ALGORITHM_IDS.map((id) => (
        <option key={id} value={id} title={ALGORITHMS[id].question}>
          {ALGORITHMS[id].name}
        </option>
      ))}
    </select>
  );
}
