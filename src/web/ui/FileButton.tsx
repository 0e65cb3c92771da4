import type { LucideIcon } from 'lucide-react';
import { useRef } from 'react';
import { IconButton } from './IconButton';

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
