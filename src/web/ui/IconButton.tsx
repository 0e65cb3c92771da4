import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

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
