import type { LucideIcon } from 'lucide-react';
import { useRef } from 'react';
import { IconButton } from '../../../ui/IconButton';

export function FileButton({
  icon,
  label,
  onFiles,
}: {
  icon: LucideIcon;
  label: string;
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
