import { type SearchSettings, SIDES } from '../../../study/jobs/job';

type Attacker = SearchSettings['attacker'];

export function AttackerSelect({
  value,
  onChange,
}: {
  value: Attacker;
  onChange: (attacker: Attacker) => void;
}) {
  return (
    <select
      aria-label="Whose mate"
      value={value ?? ''}
      onChange={({ target }) => onChange(SIDES.find((side) => side === target.value))}
    >
      <option value="">Side to move mates?</option>
      <option value="white">White mates?</option>
      <option value="black">Black mates?</option>
    </select>
  );
}
