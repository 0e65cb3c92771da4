import type { LucideIcon } from 'lucide-react';
import { type ComponentProps, useRef } from 'react';

interface Props extends ComponentProps<'button'> {
  icon: LucideIcon;
  label: string;
  /** Shows the label beside the icon, where there is room. */
  labelled?: boolean;
}

export function IconButton({
  icon: Icon,
  label,
  labelled = false,
  className = '',
  ...rest
}: Props) {
  return (
    <button
      type="button"
      aria-label={label}
      title={labelled ? undefined : label}
      className={`${labelled ? 'button' : 'icon-button'} ${className}`}
      {...rest}
    >
      <Icon size={16} aria-hidden />
      {labelled && <span className="button-label">{label}</span>}
    </button>
  );
}

export function FileButton({
  icon,
  label,
  disabled,
  onFiles,
}: {
  icon: LucideIcon;
  label: string;
  disabled?: boolean;
  onFiles: (files: File[]) => unknown;
}) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <IconButton
        labelled
        className="keeps-label"
        icon={icon}
        label={label}
        disabled={disabled}
        onClick={() => input.current?.click()}
      />
      <input
        ref={input}
        type="file"
        multiple
        hidden
        aria-label={`${label}: files`}
        onChange={({ target }) => {
          const files = Array.from(target.files ?? []);
          target.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}
