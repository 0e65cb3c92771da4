import { ALGORITHM_IDS, ALGORITHMS, type OptionName } from '../../../engine/search/algorithms';
import { ENGINE_NAMES } from '../../../study/jobs/engines';
import {
  choiceOf,
  type SearchChoice,
  type SearchSettings,
  withSearch,
} from '../../../study/jobs/job';

interface Props {
  label: string;
  settings: SearchSettings;
  onChange: (settings: SearchSettings) => void;
}

/** One menu for engine and algorithm, so that no pair can be chosen that does not exist. */
export function AlgorithmSelect({ label, settings, onChange }: Props) {
  return (
    <select
      aria-label={label}
      title={ALGORITHMS[settings.algorithm].question}
      value={choiceOf(settings)}
      onChange={({ target }) => onChange(withSearch(settings, target.value as SearchChoice))}
    >
      <optgroup label={ENGINE_NAMES.builtin}>
        {ALGORITHM_IDS.map((id) => (
          <option key={id} value={id} title={ALGORITHMS[id].question}>
            {ALGORITHMS[id].name}
          </option>
        ))}
      </optgroup>
      <optgroup label="Another engine">
        <option value="stockfish" title="Its own alpha-beta search. A download of 1.8 MB.">
          {ENGINE_NAMES.stockfish}
        </option>
      </optgroup>
    </select>
  );
}

/** The menu of one of the search's own choices. */
export function OptionSelect({
  field,
  settings,
  onChange,
}: {
  field: OptionName;
  settings: SearchSettings;
  onChange: (change: Partial<SearchSettings>) => void;
}) {
  const option = ALGORITHMS[settings.algorithm].options[field];
  if (option.kind !== 'choice') return null;
  return (
    <select
      aria-label={option.name}
      value={String(settings[field] ?? '')}
      onChange={({ target }) => onChange({ [field]: target.value || undefined })}
    >
      {Object.entries(option.labels).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}
