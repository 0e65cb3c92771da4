import { useId, useRef, useState } from 'react';
import {
  THRESHOLD_IDS,
  THRESHOLDS,
  type Thresholds,
  thresholdsSchema,
} from '../../../study/fortress/thresholds';
import type { Parsed } from '../../../study/notation/parsed';
import { parseWith } from '../../../study/notation/schemas';

interface Props<Value> {
  name: string;
  purpose: string;
  value: number | undefined;
  placeholder: string;
  parse: (text: string) => Parsed<Value>;
  onChange: (value: Value) => void;
}

/** Takes effect as it is typed. Bad text restores the value from before, and not its own first digits. */
export function CountField<Value>(props: Props<Value>) {
  const { name, purpose, value, placeholder, parse, onChange } = props;
  const id = useId();
  const [text, setText] = useState(String(value ?? ''));
  const before = useRef(text);
  const parsed = parse(text.trim());
  return (
    <div className="field">
      <label htmlFor={id}>{name}</label>
      <input
        id={id}
        inputMode="numeric"
        value={text}
        placeholder={placeholder}
        aria-invalid={!parsed.ok}
        aria-describedby={`${id}-purpose`}
        onFocus={() => (before.current = String(value ?? ''))}
        onChange={({ target }) => {
          setText(target.value);
          const typed = parse(target.value.trim());
          const changed = typed.ok ? typed : parse(before.current);
          if (changed.ok) onChange(changed.value);
        }}
      />
      <small
        id={`${id}-purpose`}
        className={parsed.ok ? undefined : 'problem'}
        role={parsed.ok ? undefined : 'alert'}
      >
        {parsed.ok ? purpose : parsed.message}
      </small>
    </div>
  );
}

interface ThresholdProps {
  thresholds: Thresholds;
  onChange: (thresholds: Thresholds) => void;
}

/** The numbers by which a fortress is judged. */
export function ThresholdFields({ thresholds, onChange }: ThresholdProps) {
  return (
    <div className="settings-counts">
      {THRESHOLD_IDS.map((id) => (
        <CountField
          key={id}
          name={THRESHOLDS[id].name}
          purpose={THRESHOLDS[id].purpose}
          value={thresholds[id]}
          placeholder={String(THRESHOLDS[id].usual)}
          parse={(text) => parseWith(thresholdsSchema, { ...thresholds, [id]: text || undefined })}
          onChange={onChange}
        />
      ))}
    </div>
  );
}
