// The browser's own controls, with typed values.
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { IconButton } from './buttons';

interface SelectProps<Value> {
  /** Not needed inside a `<label>`. */
  label?: string;
  value: Value;
  values: readonly Value[];
  text: (value: Value) => string;
  /** The heading that a value stands under. Those of one group must be side by side. */
  group?: (value: Value) => string;
  onChange: (value: Value) => void;
}

export function Select<Value extends string | number | undefined>(props: SelectProps<Value>) {
  const { label, value, values, text, group, onChange } = props;
  const options = (some: readonly Value[]) =>
    some.map((own) => (
      <option key={own ?? ''} value={own ?? ''}>
        {text(own)}
      </option>
    ));
  return (
    <select
      aria-label={label}
      value={value ?? ''}
      onChange={({ target }) => onChange(values[target.selectedIndex])}
    >
      {group
        ? [...new Set(values.map(group))].map((name) => (
            <optgroup key={name} label={name}>
              {options(values.filter((own) => group(own) === name))}
            </optgroup>
          ))
        : options(values)}
    </select>
  );
}

interface CheckboxProps extends Omit<ComponentProps<'label'>, 'onChange'> {
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Checkbox({ on, onChange, children, ...label }: CheckboxProps) {
  return (
    <label {...label}>
      <input type="checkbox" checked={on} onChange={({ target }) => onChange(target.checked)} />
      {children}
    </label>
  );
}

/** A button that shows its label even on a phone. */
export function LabelledButton({ className = '', ...rest }: ComponentProps<typeof IconButton>) {
  return <IconButton labelled className={`keeps-label ${className}`} {...rest} />;
}

interface LinkProps extends ComponentProps<'a'> {
  icon: LucideIcon;
  label: string;
}

/** A link that looks like a labelled `IconButton`. */
export function LinkButton({ icon: Icon, label, className = '', ...rest }: LinkProps) {
  return (
    <a className={`button ${className}`} aria-label={label} {...rest}>
      <Icon size={16} aria-hidden />
      <span className="button-label">{label}</span>
    </a>
  );
}

/** Why something was refused, if it was. */
export function Problem({ children }: { children: ReactNode }) {
  if (!children) return null;
  return (
    <p role="alert" className="problem">
      {children}
    </p>
  );
}
