import type { LucideIcon } from 'lucide-react';
import { type ComponentProps, useRef } from 'react';

export function Button({ className = 'button', ...rest }: ComponentProps<'button'>) {
  return <button type="button" className={className} {...rest} />;
}

interface Props extends ComponentProps<'button'> {
  icon: LucideIcon;
  label: string;
  /** Shows the label beside the icon, where there is room. */
  labelled?: boolean;
}

export function IconButton({ icon: Icon, label, labelled, className = '', ...rest }: Props) {
  return (
    <Button
      aria-label={label}
      title={labelled ? undefined : label}
      className={`${labelled ? 'button' : 'icon-button'} ${className}`}
      {...rest}
    >
      <Icon size={16} aria-hidden />
      {labelled && <span className="button-label">{label}</span>}
    </Button>
  );
}

type IconButtonSpec = readonly [icon: LucideIcon, label: string, enabled: unknown, act: () => void];

/** A row of buttons that differ in nothing else. */
export const IconButtons = ({ buttons }: { buttons: readonly IconButtonSpec[] }) =>
  buttons.map(([icon, label, enabled, act]) => (
    <IconButton key={label} icon={icon} label={label} disabled={!enabled} onClick={act} />
  ));

interface FileProps extends Omit<Props, 'onClick'> {
  onFiles: (files: File[]) => unknown;
  /** Of the hidden input. */
  input?: ComponentProps<'input'>;
}

export function FileButton({ onFiles, input, ...button }: FileProps) {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <IconButton
        labelled
        className="keeps-label"
        {...button}
        onClick={() => chooser.current?.click()}
      />
      <input
        ref={chooser}
        type="file"
        multiple
        hidden
        {...(input ?? { 'aria-label': `${button.label}: files` })}
        onChange={({ target }) => {
          const files = Array.from(target.files ?? []);
          target.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}
