// Controls that read and write one field of the link.
import { type ReactNode, useId, useState } from 'react';
import { setFields, useFields } from '../state/view';

/** A list as people type it. */
export const listIn = (text: string): string[] => text.split(/[,;\s]+/).filter(Boolean);

interface FieldProps {
  field: string;
  name: string;
  /** What it is when the link does not say. */
  usual?: string | number;
  /** The word that the link holds when the box is emptied, and that the box then shows in grey. A space by default. */
  empty?: string;
  purpose?: string;
}

export function NumberField({ field, name, usual, empty = ' ', purpose }: FieldProps) {
  const id = useId();
  const text = useFields()[field] ?? String(usual ?? '');
  return (
    <div className="field" title={purpose}>
      <label htmlFor={id}>{name}</label>
      <input
        id={id}
        inputMode={String(usual).includes(',') ? 'text' : 'numeric'}
        autoComplete="off"
        value={text === empty ? '' : text}
        placeholder={empty}
        onChange={({ target }) => setFields({ [field]: target.value.trim() || empty })}
      />
    </div>
  );
}

interface ChoiceProps {
  field: string;
  name: string;
  value: string;
  options: Record<string, string>;
  /** Whether the name is written above it. */
  labelled?: boolean;
}

export function ChoiceField({ field, name, value, options, labelled }: ChoiceProps) {
  const select = (
    <select
      aria-label={name}
      value={value}
      onChange={({ target }) =>
        setFields({
          [field]: target.value,
          cases: undefined,
          ...(field === 'engine' && { options: undefined }),
        })
      }
    >
      {Object.entries(options).map(([id, text]) => (
        <option key={id} value={id}>
          {text}
        </option>
      ))}
    </select>
  );
  return labelled ? (
    <label className="field">
      {name}
      {select}
    </label>
  ) : (
    select
  );
}

interface TickProps {
  name: string;
  'aria-label'?: string;
  on: boolean;
  set: (on: boolean) => void;
}

export const Tick = ({ name, on, set, ...label }: TickProps) => (
  <label className="tick">
    <input type="checkbox" {...label} checked={on} onChange={() => set(!on)} />
    {name}
  </label>
);

export function TickField({ field, name, usual }: { field: string; name: string; usual?: true }) {
  const on = (useFields()[field] ?? (usual ? '1' : '0')) === '1';
  return <Tick name={name} on={on} set={(now) => setFields({ [field]: now ? '1' : '0' })} />;
}

/** Settings that few runs need. They are on show from the start if the link sets one of these `fields`. */
export function MoreSettings({ fields, children }: { fields: string[]; children: ReactNode }) {
  const given = useFields();
  const [open] = useState(fields.some((field) => given[field] !== undefined));
  return (
    <details className="more-settings" open={open}>
      <summary>More settings</summary>
      <div className="stack">{children}</div>
    </details>
  );
}
